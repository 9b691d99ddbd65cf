import { useMemo } from 'preact/hooks';
import { exportModel, Machine, type MachineDocument, modelReport } from 'wheelwork';
import { MakePanel } from '../shell/make/make-panel';
import { inPlainWords } from '../shell/refusal';
import { save } from '../shell/save';
import type { Keeper } from './keeper';
import { hasOwnModel } from './nodes';
import { once } from './once';

function OwnModel({ document }: { document: MachineDocument }) {
  const download = () => save('clock.glb', new Blob([exportModel(document)], { type: 'model/gltf-binary' }));
  return (
    <p class="footnote">
      These are the parts of the same train between two plates, which the picture shows once an allowance is set.{' '}
      <button type="button" onClick={once(download)}>
        Save the skeleton clock as drawn
      </button>
    </p>
  );
}

/** The clock's files, and its allowances for making them. `shown` is the document of the picture. */
export function Make({ keeper, shown }: { keeper: Keeper; shown: MachineDocument }) {
  const { document, report } = keeper.design;
  const notes = useMemo(() => (hasOwnModel(shown) ? [] : modelReport(shown).notes), [shown]);
  const store = (setting: string, value: string | undefined) => {
    if (!keeper.setAllowance(setting, value)) throw new Error(keeper.refusal?.text);
  };
  return (
    <figure class="chart clock-make">
      <figcaption>
        Make <span>files for a printer, a laser cutter or Blender</span>
      </figcaption>
      <MakePanel
        core={{ Machine }}
        name={document.name ?? 'Clock'}
        shown={shown}
        source={async () => keeper.design.document}
        allowanceOf={(setting) => (report.settings?.make as Record<string, number> | undefined)?.[setting]}
        onAllowance={store}
      />
      {hasOwnModel(document) && <OwnModel document={document} />}
      {notes.map((note) => (
        <p key={note} class="footnote">
          {inPlainWords(note)}
        </p>
      ))}
    </figure>
  );
}
