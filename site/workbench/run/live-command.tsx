import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../shell/format';
import { Slider } from '../../shell/slider';
import { resultOf } from '../document/evaluation';
import { isFormula } from '../document/formulas';
import { outlineOf } from '../document/outline';
import { locate, type Problem } from '../document/problems';
import { remarkOn } from '../document/remarks';
import { type Path, valueAt, withValue } from '../document/values';
import { stateOf } from '../elements';
import { Field } from '../forms/field';
import { type Form, FormContext, liesUnder } from '../forms/form';
import { meaningOf, type Schema } from '../schema';
import { digits, siValueOf } from '../units';
import { Ended } from './channel';
import type { Player } from './player';
import type { Run } from './run';
import { describe } from './sentences';

/** The commands that go from 0 to 1, with the kinds in which they do. */
const PEDALS: Record<string, string[]> = { engagement: ['clutch', 'brake'], value: ['pedal'], throttle: ['engine'] };

/** What the element was last told, by a hand, the script, a rule or its own setting. */
function valueInForce({ document, report, commands, ruled, time }: Run, element: string, name: string): unknown {
  const timeOf = (at: unknown) => (isFormula(at) ? resultOf(document, at)?.value : siValueOf(at, 's')) ?? 0;
  const told = [...(document.script ?? []), ...commands, ...ruled.values()]
    .flat()
    .filter((one) => valueAt(one, ['element']) === element)
    .map((one) => ({ value: valueAt(one, ['command', name]), at: timeOf(one.at) }))
    .filter(({ value, at }) => value !== undefined && at <= time);
  // Within an assembly only the report has the full names that a formula needs here.
  const settings = valueAt(document.elements, [element]) ?? report.elements[element]?.settings;
  const setting = (key: string) => valueAt(settings, [key]);
  const latest = told.sort((one, other) => one.at - other.at).at(-1)?.value ?? setting(name);
  return latest ?? (name === 'targets' ? setting('angles') : undefined);
}

function valueShown(run: Run, element: string, name: string): unknown {
  if (name === 'gear') return valueAt(run.state.models, [...element.split('.'), 'target']) || 'N';
  return name === 'mode' ? stateOf(run.state, element)?.[name] : valueInForce(run, element, name);
}

/** A gearbox takes any request, and tells only later that it grinds or will not shift. */
function complaintOf({ events, report }: Run, element: string): string | undefined {
  const latest = events.findLast((event) => event.element === element);
  const notice = latest && describe(latest, report);
  return notice?.tone === 'warning' ? notice.text : undefined;
}

function problemOf(message: string, path: Path, value: unknown): Problem {
  const text = JSON.stringify(withValue({}, path, value));
  const problem = locate(message, 'error', text, outlineOf(text));
  return liesUnder(problem, path) ? problem : { ...problem, path: path.map(String) };
}

interface Props {
  player: Player;
  run: Run;
  element: string;
  name: string;
  schema: Schema;
}

/** The control for one command. A refusal stands beside it, since on a phone the machine's sentence is out of sight. */
export function LiveCommand({ player, run, element, name, schema }: Props) {
  const path = ['elements', element, name];
  const isBlow = name === 'impulse';
  // A blow is typed first and given by a button, since the same one may be given again.
  const [blow, setBlow] = useState<unknown>(schema.prefixItems ? [0, 1, 0] : 1);
  const [refused, setRefused] = useState<{ value: unknown; problem: Problem }>();
  useEffect(() => setRefused(undefined), [run]);
  const complaint = name === 'gear' ? complaintOf(run, element) : undefined;

  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A refusal by the script's doing must not move the page.
    if (refused || (complaint && host.current?.matches(':focus-within')))
      host.current?.scrollIntoView({ block: 'nearest' });
  }, [refused, complaint]);

  const send = async (value: unknown) => {
    // An engine cannot be made to hold a speed without being told which.
    const speed =
      name === 'mode' && value === 'speed' ? { speed: valueInForce(run, element, 'speed') ?? '1000 rpm' } : {};
    try {
      await player.send({ element, command: { [name]: value, ...speed } });
      setRefused(undefined);
    } catch (error) {
      if (error instanceof Ended) return;
      const problem = problemOf(messageOf(error), path, value);
      setRefused({ value, problem });
      player.say({ text: `At ${digits(run.time)} s a command was refused. ${remarkOn(problem)}`, tone: 'warning' });
    }
  };

  const value = isBlow ? blow : (refused?.value ?? valueShown(run, element, name));
  const form: Form = {
    document: run.document,
    problems: refused ? [refused.problem] : [],
    set(place, given) {
      const whole = withValue(value, place.slice(path.length), given);
      if (isBlow) setBlow(whole);
      if (isBlow || whole === undefined) setRefused(undefined);
      else send(whole);
    },
  };
  const present = stateOf(run.state, element)?.[name] ?? value;
  // A formula is not given up for a touch of a slider.
  const isPedal =
    PEDALS[name]?.includes(run.report.elements[element]?.kind ?? '') &&
    typeof present === 'number' &&
    !isFormula(value);
  const isFlag = schema['x-type'] === 'flag';
  const remark = (isPedal || isFlag) && refused ? remarkOn(refused.problem, 2) : complaint;
  return (
    <div class="command" ref={host}>
      {isPedal && <Slider label={name} value={present} max={1} step={0.05} text={digits(present, 2)} onChange={send} />}
      {isFlag && (
        <button type="button" class="plain" title={meaningOf(schema)} onClick={() => send(true)}>
          {name}
        </button>
      )}
      {!isPedal && !isFlag && (
        <FormContext.Provider value={form}>
          <Field {...{ name, schema, path, value }} required />
        </FormContext.Provider>
      )}
      {isBlow && (
        <button type="button" class="plain" onClick={() => send(blow ?? 0)}>
          Strike
        </button>
      )}
      {remark && <p class="remark">{remark}</p>}
    </div>
  );
}
