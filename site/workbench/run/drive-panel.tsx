import { useState } from 'preact/hooks';
import { Slider } from '../../shell/slider';
import type { Bench } from '../bench';
import { commandableNames, kindsByName } from '../document/references';
import { itemsOf, valueAt, withValue } from '../document/values';
import { Field } from '../forms/field';
import { type Form, FormContext } from '../forms/form';
import { READABLE_MS, useChanges } from '../observable';
import { Select } from '../parts/inputs';
import { usePaging } from '../parts/use-paging';
import { commandsOf, meaningOf, resolved, type Schema } from '../schema';
import { counted, digits, siValueOf } from '../units';
import type { Player } from './player';
import type { Run } from './run';

const PEDALS = ['engagement', 'value'];

/** What the element was last told, by a hand, the script or its own setting. */
function valueInForce({ document, commands, time }: Run, element: string, name: string): unknown {
  const told = [...(document.script ?? []), ...commands]
    .filter((one) => one.element === element && name in one.command)
    .map((one) => ({ ...one, at: siValueOf(one.at, 's') ?? 0 }))
    .filter(({ at }) => at <= time);
  return (
    told.sort((one, other) => one.at - other.at).at(-1)?.command[name] ?? valueAt(document.elements, [element, name])
  );
}

interface CommandProps {
  player: Player;
  run: Run;
  element: string;
  name: string;
  schema: Schema;
}

/** A blow is typed first and given by a button, since the same one may be given again. */
function Blow({ player, run, element, name, schema }: CommandProps) {
  const [size, setSize] = useState<unknown>(schema.prefixItems ? [0, 1, 0] : 1);
  const form: Form = {
    document: run.document,
    problems: [],
    set: (path, value) => setSize(withValue(size, path.slice(1), value)),
  };
  return (
    <FormContext.Provider value={form}>
      <Field name={name} schema={schema} path={[name]} value={size} required />
      <button type="button" class="plain" onClick={() => player.send({ element, command: { [name]: size ?? 0 } })}>
        Strike
      </button>
    </FormContext.Provider>
  );
}

function LiveCommand(props: CommandProps) {
  const { player, run, element, name, schema } = props;
  const send = (value: unknown) => {
    // An engine cannot be made to hold a speed without being told which.
    const speed =
      name === 'mode' && value === 'speed' ? { speed: valueInForce(run, element, 'speed') ?? '1000 rpm' } : {};
    player.send({ element, command: { [name]: value, ...speed } });
  };
  const present = valueAt(run.state.elements, [element, name]);
  if (name === 'impulse') return <Blow {...props} />;
  if (PEDALS.includes(name) && typeof present === 'number') {
    return <Slider label={name} value={present} max={1} step={0.05} text={digits(present, 2)} onChange={send} />;
  }
  if (schema['x-type'] === 'flag') {
    return (
      <button type="button" class="plain" title={meaningOf(schema)} onClick={() => send(true)}>
        {name}
      </button>
    );
  }
  const asked =
    name === 'gear' ? valueAt(run.state.models, [element, 'target']) : name === 'mode' ? present : undefined;
  const value = (asked === 0 ? 'N' : asked) ?? valueInForce(run, element, name);
  const joints = itemsOf(valueAt(run.document.elements, [element, 'links'])).length;
  const set: Form['set'] = (path, given) => {
    const whole = withValue(value, path.slice(1), given);
    if (whole !== undefined) send(whole);
  };
  return (
    <FormContext.Provider value={{ document: run.document, problems: [], set }}>
      <Field
        name={name}
        schema={joints ? { ...schema, minItems: joints, maxItems: joints } : schema}
        path={[name]}
        value={value}
        required
      />
    </FormContext.Provider>
  );
}

function Commands({ player, run, element }: Pick<CommandProps, 'player' | 'run' | 'element'>) {
  const commands = Object.entries(commandsOf(kindsByName(run.document).get(element)));
  return commands.map(([name, schema]) => (
    <LiveCommand key={name} {...{ player, run, element, name }} schema={resolved(schema)} />
  ));
}

function Record({ bench, run }: { bench: Bench; run: Run }) {
  const commands = bench.looseCommands;
  const whose = run.commands.length > 0 ? 'recorded, which Share includes' : 'from an earlier run';
  return (
    <div class="panel-head">
      <button
        type="button"
        class="plain"
        disabled={commands.length === 0 || !bench.editor.outline}
        onClick={() => bench.keepCommands()}
      >
        Keep in the script
      </button>
      <p>
        {commands.length > 0
          ? `${counted(commands.length, 'command')} ${whose}.`
          : 'What you do here acts at once, and is recorded.'}
      </p>
    </div>
  );
}

/** Commands to the running machine. */
export function DrivePanel({ bench }: { bench: Bench }) {
  const { player, selected } = bench;
  const { run } = player;
  useChanges(player, 2 * READABLE_MS);
  const names = commandableNames(run?.document);
  const takesBlows = (name: string) => 'impulse' in commandsOf(kindsByName(run?.document).get(name));
  const { shown, more } = usePaging(names.filter((name) => !takesBlows(name)));
  const strikable = names.filter(takesBlows);
  const struck = strikable.find((name) => name === selected) ?? strikable[0];
  if (!run || names.length === 0) return <p class="nothing">This machine has nothing to command yet.</p>;
  return (
    <>
      <Record bench={bench} run={run} />
      {shown.map((element) => (
        <fieldset key={element} class="drive">
          <legend>{element}</legend>
          <Commands {...{ player, run, element }} />
        </fieldset>
      ))}
      {more}
      {struck !== undefined && (
        <fieldset class="drive">
          <legend>A blow</legend>
          <Select
            label="Element to strike"
            options={strikable}
            chosen={struck}
            onChange={(name) => bench.select(name)}
          />
          <Commands key={struck} player={player} run={run} element={struck} />
        </fieldset>
      )}
    </>
  );
}
