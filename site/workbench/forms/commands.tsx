import type { ComponentType } from 'preact';
import { commandableNames, commandsTo } from '../document/commands';
import { parameterIn, parameterNames } from '../document/parameters';
import { itemsOf, type Members, membersOf, type Path, textOf, valueAt } from '../document/values';
import { Remove, Select } from '../parts/inputs';
import { ANY_NUMBER, type Schema } from '../schema';
import { splitQuantity } from '../units';
import { type ControlProps, type FieldProps, liesUnder, useForm } from './form';
import { QuantityInput } from './quantity';
import { Remarks } from './remarks';
import { startingValue } from './starting-value';

/** Stands among the elements that a command may go to. None has this name, since it starts with a dot. */
const PARAMETERS = '.parameters';

export const targetsIn = (document: unknown): string[] => [
  ...commandableNames(document),
  ...(parameterNames(document).length > 0 ? [PARAMETERS] : []),
];

/** What a command to this target may set, each with a value to begin with. */
function settingsOf(document: unknown, target: string): Record<string, Schema & { start: unknown }> {
  const ofParameter = (name: string) => {
    const { value, about } = parameterIn(document, name);
    return [
      name,
      { ...ANY_NUMBER, description: textOf(about), preferredUnit: splitQuantity(value).unit, start: value },
    ];
  };
  return Object.fromEntries(
    target === PARAMETERS
      ? parameterNames(document).map(ofParameter)
      : Object.entries(commandsTo(document, target)).map(([name, one]) => [
          name,
          { ...one, start: startingValue(one) },
        ]),
  );
}

function firstCommandTo(document: unknown, target: string): Members {
  const [first] = Object.entries(settingsOf(document, target));
  const command = first ? { [first[0]]: first[1].start } : {};
  return target === PARAMETERS ? { parameters: command } : { element: target, command };
}

/** A command to the `chosen` element if that takes one. Nothing if there is nothing to command. */
export function likelyCommand(document: unknown, chosen?: string): Members | undefined {
  const targets = targetsIn(document);
  // Any shaft takes a blow, but a clutch or a torque is more often meant.
  const likely = targets.find((name) => !commandsTo(document, name).impulse) ?? targets[0];
  const target = targets.find((name) => name === chosen) ?? likely;
  return target === undefined ? undefined : firstCommandTo(document, target);
}

interface Props {
  /** Ends in its place in its list. */
  path: Path;
  entry: unknown;
  /** Draws one setting, which may lead to a list of commands again. */
  Field: ComponentType<FieldProps>;
}

/** One command of the script, with its time, or of a rule. */
export function CommandEntry({ path, entry, Field }: Props) {
  const { document, problems, set } = useForm();
  const title = `command ${Number(path.at(-1)) + 1}`;
  const { element, command, parameters, ...rest } = membersOf(entry);
  const target = parameters === undefined ? textOf(element) : PARAMETERS;
  const inner = [...path, target === PARAMETERS ? 'parameters' : 'command'];
  const known = settingsOf(document, target);
  const given = membersOf(parameters ?? command);
  const names = Object.keys(given);
  const others = Object.keys(known).filter((name) => !names.includes(name));
  const ofWhole = problems.filter((problem) => liesUnder(problem, path) && problem.path.length <= inner.length);

  const retarget = (next: string) => {
    const fits = ![target, next].includes(PARAMETERS) && names.every((name) => commandsTo(document, next)[name]);
    if (fits) set([...path, 'element'], next);
    else set(path, { ...rest, ...firstCommandTo(document, next) });
  };
  return (
    <li>
      <fieldset aria-label={title}>
        <div class="entry-head">
          {path[0] === 'script' && (
            <>
              <span aria-hidden="true">At</span>
              <QuantityInput
                label="Time"
                title="time"
                si="s"
                path={[...path, 'at']}
                value={rest.at}
                onChange={(at) => set([...path, 'at'], at ?? 0)}
              />
            </>
          )}
          <Select
            label="Element"
            options={targetsIn(document)}
            chosen={target}
            titleOf={(name) => (name === PARAMETERS ? 'Parameters' : name)}
            onChange={retarget}
          />
          <Remove label={`Remove ${title}`} onClick={() => set(path, undefined)} />
        </div>
        <Remarks problems={ofWhole} evident={path.length} />
        {names.map((name) => (
          <Field
            key={name}
            name={name}
            schema={valueAt(known, [name]) ?? {}}
            path={[...inner, name]}
            value={given[name]}
            required={names.length === 1}
          />
        ))}
        {others.length > 0 && (
          <Select
            label="Also set"
            options={others}
            chosen=""
            titleOf={(name) => name || 'Also set…'}
            onChange={(name) => set([...inner, name], known[name]?.start)}
          />
        )}
      </fieldset>
    </li>
  );
}

/** A rule's commands. */
export function CommandsControl({ path, value, Field }: ControlProps & Pick<Props, 'Field'>) {
  const { document, set } = useForm();
  const entries = itemsOf(value);
  const next = likelyCommand(document);
  const add = () => (Array.isArray(value) ? set([...path, entries.length], next) : set(path, [next]));
  return (
    <div class="commands" tabIndex={-1}>
      <ul class="script">
        {entries.map((entry, index) => (
          <CommandEntry key={index} path={[...path, index]} {...{ entry, Field }} />
        ))}
      </ul>
      <button type="button" class="plain" disabled={!next} onClick={add}>
        Add a command
      </button>
    </div>
  );
}
