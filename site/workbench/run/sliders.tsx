import { useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../shell/format';
import { Slider } from '../../shell/slider';
import type { Bench } from '../bench';
import { isFormula } from '../document/formulas';
import { parameterIn, parameterNames } from '../document/parameters';
import { READABLE_MS, useChanges } from '../observable';
import { usePaging } from '../parts/use-paging';
import { digits, fromSi, numberIn, splitQuantity, typeset } from '../units';
import { Ended } from './channel';
import { type Dial, dialsOf, rounded, writtenOn } from './dials';
import type { Run } from './run';

const presentOf = ({ state }: Run, { name, unit }: Dial): number =>
  rounded(fromSi(state.parameters?.[name] ?? 0, unit));

/** What the text gives, which the machine lacks if it was refused. */
function writtenOf({ editor }: Bench, { name, unit }: Dial): number | undefined {
  const written = splitQuantity(parameterIn(editor.outline?.value, name).value);
  return written.unit === unit.unit ? numberIn(written.amount) : undefined;
}

async function turn(bench: Bench, dial: Dial, shown: number): Promise<void> {
  const { player } = bench;
  const value = writtenOn(dial, shown);
  if (!dial.isLive) return bench.retune(dial.name, value);
  try {
    // A machine that is catching up has yet to be given the earlier commands.
    await bench.arrival;
    await player.send({ parameters: { [dial.name]: value } });
  } catch (error) {
    if (!(error instanceof Ended))
      player.say({ text: `${dial.label} was not changed. ${messageOf(error)}`, tone: 'warning' });
  }
}

function DialSlider({ bench, run, dial }: { bench: Bench; run: Run; dial: Dial }) {
  // The thumb follows the hand at once. The machine is given the latest place whenever it is done with the last.
  const [held, setHeld] = useState<number>();
  const wanted = useRef<number>(undefined);
  const move = async (shown: number) => {
    const isBusy = wanted.current !== undefined;
    wanted.current = shown;
    setHeld(shown);
    if (isBusy) return;
    for (let given: number | undefined; given !== wanted.current; ) {
      given = wanted.current;
      await turn(bench, dial, given);
    }
    wanted.current = undefined;
    setHeld(undefined);
  };
  const { name, label, min, max, step, unit, isLive } = dial;
  const value = held ?? (isLive ? undefined : writtenOf(bench, dial)) ?? presentOf(run, dial);
  const isStuck = dial.isDerived || (!isLive && !parameterNames(bench.editor.outline?.value).includes(name));
  const note = isLive ? '' : dial.isDerived ? 'by its formula' : 'rebuilds';
  return (
    <fieldset disabled={isStuck} title={name}>
      <Slider
        {...{ label, value, min, max, step }}
        hint={note && <small>{note}</small>}
        text={`${digits(value, 6)}\u00a0${typeset(unit.unit)}`.trimEnd()}
        onChange={move}
      />
    </fieldset>
  );
}

/** A slider for each parameter that has a range. */
export function Sliders({ bench }: { bench: Bench }) {
  useChanges(bench.player, READABLE_MS);
  const { run } = bench.player;
  const dials = useMemo(() => (run ? dialsOf(run.document, run.report) : []), [run]);
  const { shown, more } = usePaging(dials);
  if (!run || dials.length === 0) return null;
  const document = bench.editor.outline?.value;
  const commanded = new Set(run.commands.flatMap(({ parameters = {} }) => Object.keys(parameters)));
  const moved = dials.filter(
    ({ name }) =>
      commanded.has(name) && parameterNames(document).includes(name) && !isFormula(parameterIn(document, name).value),
  );
  const keep = () => bench.startWith(new Map(moved.map((dial) => [dial.name, writtenOn(dial, presentOf(run, dial))])));
  return (
    <section class="sliders" aria-label="Parameters">
      {shown.map((dial) => (
        <DialSlider key={dial.name} {...{ bench, run, dial }} />
      ))}
      {more}
      {dials.some(({ isLive }) => isLive) && (
        <button type="button" class="plain" disabled={moved.length === 0} onClick={keep}>
          Start with these values
        </button>
      )}
    </section>
  );
}
