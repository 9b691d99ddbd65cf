import { useState } from 'preact/hooks';
import { Machine } from 'wheelwork';
import { MakePanel } from '../../shell/make/make-panel';
import type { Board } from '../board';
import { constantOf } from '../model/elements';

/** The design's files, and its allowances for making them. */
export function Make({ board }: { board: Board }) {
  const [isOpen, setOpen] = useState(false);
  const { document, refusal } = board.settled;
  const store = (setting: string, value: string | undefined) =>
    board.set(({ document: { make, ...rest } }) => {
      const kept = Object.entries({ ...make, [setting]: value }).filter(([, each]) => each !== undefined);
      return kept.length > 0 ? { ...rest, make: Object.fromEntries(kept) } : rest;
    });
  const source = async () => {
    if (refusal) throw new Error('The linkage does not run as it is drawn. The sentence under the board says why.');
    return document;
  };
  return (
    <details class="board-make" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        Make <span>files for a printer, a laser cutter or Blender</span>
      </summary>
      {isOpen && (
        <MakePanel
          core={{ Machine }}
          name={document.name ?? 'Linkage'}
          shown={document}
          source={source}
          allowanceOf={(setting) => constantOf(document, document.make?.[setting], 'm')}
          onAllowance={store}
        />
      )}
    </details>
  );
}
