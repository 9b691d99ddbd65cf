import type { ComponentChildren } from 'preact';
import { KeptDesignButtons } from '../../shell/kept-design-buttons';
import { KeyHint } from '../../shell/key-hint';
import { Switch } from '../../shell/switch';
import type { Board } from '../board';
import { exampleOf, originOf } from '../catalogue';
import { EXAMPLES } from '../examples';
import { BLANK } from '../model/building';
import { contactsIn } from '../model/contacts';
import { constantOf, ofKind, USUAL_GRAVITY } from '../model/elements';
import { MotorSpeed } from './fitting-values';
import { Gallery } from './gallery';
import { Inspector } from './inspector';
import { Value } from './value';

export function Panel({ board, view }: { board: Board; view: ComponentChildren }) {
  const { kept, options, simulation } = board;
  const { document } = board.design;
  const example = exampleOf(document);
  const origin = originOf(document);
  const motors = ofKind(document, 'drive').map(([name]) => name);
  const startFrom = (id?: string) => {
    const hadOwn = kept.showsOwn;
    kept.startFrom(EXAMPLES.find((each) => each.id === id)?.document ?? BLANK);
    if (hadOwn) board.say({ text: `${simulation.notice.text} “My design” brings yours back.`, tone: 'news' });
    simulation.changed();
  };
  return (
    <section class="controls" aria-label="Controls">
      <div class="picker">
        <select
          aria-label="Example"
          value={example?.id ?? ''}
          onChange={({ currentTarget }) => startFrom(currentTarget.value)}
        >
          {!example && <option value="">{origin ? `${origin.title}, changed` : (document.name ?? 'Linkage')}</option>}
          {EXAMPLES.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
        <button type="button" onClick={() => startFrom()}>
          New
        </button>
      </div>
      {view}
      <hr />
      <Inspector board={board} />
      <hr />
      <div class="values">
        {motors.map((name) => (
          <MotorSpeed key={name} board={board} name={name} label={motors.length > 1 ? `Speed of ${name}` : undefined} />
        ))}
        <Value
          board={board}
          label="Gravity"
          unit="m/s²"
          value={constantOf(document, document.gravity ?? USUAL_GRAVITY, 'm/s^2')}
          step={1}
          range="0 or more"
          edit={(sketch, gravity) => ({ ...sketch.document, gravity })}
        />
        <Switch
          label="Forces in the joints"
          hint={<KeyHint keys={['F']} />}
          on={options.forces}
          onChange={(forces) => board.setOptions({ forces })}
        />
        {contactsIn(document).length > 0 && (
          <Switch
            label="Contact forces"
            hint={<KeyHint keys={['C']} />}
            on={options.contacts}
            onChange={(contacts) => board.setOptions({ contacts })}
          />
        )}
        <Switch
          label="Snap to the grid"
          hint={<KeyHint keys={['G']} />}
          on={options.snaps}
          onChange={(snaps) => board.setOptions({ snaps })}
        />
      </div>
      <Gallery chosen={example} onChoose={startFrom} />
      <KeptDesignButtons kept={kept} simulation={simulation} builtIn={origin?.document} />
    </section>
  );
}
