import { isSignal, type Schema } from '../schema';
import { typeset } from '../units';
import { wholeOf } from './definitions';
import { FUNCTIONS, isFormula, namesIn, OPERATORS, writtenName } from './formulas';
import { kindsByName } from './names';
import { parameterIn, parameterNames } from './parameters';
import { sourceOf } from './references';
import { schemaOfElement } from './schemas';
import { membersOf, valueAt } from './values';

export interface Suggestion {
  /** Without backquotes. */
  name: string;
  insert: string;
  detail: string;
}

/** What may take the place of a part of a formula. */
export interface Suggestions {
  from: number;
  to: number;
  options: Suggestion[];
}

const MOST_OPTIONS = 60;

/** Only these formulas may read the time and the state. */
export const readsState = (schema: Schema): boolean => isSignal(schema) || schema['x-type'] === 'formula';

function* statePaths(scope: unknown): Generator<Suggestion> {
  for (const [element, kind] of kindsByName(scope)) {
    if (kind === 'assembly') continue;
    for (const { name: output, unit } of schemaOfElement(scope, element)?.['x-state'] ?? []) {
      const name = `${sourceOf(element)}.${output}`;
      yield { name, insert: writtenName(name.split('.')), detail: unit === '*' ? '' : typeset(unit) };
    }
  }
  yield { name: 'time', insert: 'time', detail: 's' };
  for (const name of ['energy.input', 'energy.stored', 'energy.lost']) yield { name, insert: name, detail: 'J' };
}

function* allNames(scope: unknown, withState: boolean): Generator<Suggestion> {
  const whole = wholeOf(scope);
  const own = parameterNames(scope);
  for (const name of new Set([...own, ...parameterNames(whole)])) {
    const { value = '' } = parameterIn(own.includes(name) ? scope : whole, name);
    yield { name, insert: writtenName([name]), detail: typeset(String(value)) };
  }
  if (withState) yield* statePaths(scope);
  for (const [name, map] of Object.entries(membersOf(valueAt(whole, ['maps']))))
    yield { name, insert: `${writtenName([name])}(`, detail: Array.isArray(valueAt(map, ['y'])) ? '(x, y)' : '(x)' };
  for (const [name, takes] of Object.entries(FUNCTIONS)) yield { name, insert: `${name}(`, detail: `(${takes})` };
  yield { name: 'pi', insert: 'pi', detail: '3.14159' };
}

/**
 * The names that fit what is typed up to `caret`: first those that start so, then those with a step or a word that does.
 * Where no name has been begun, they are offered only at the start of the formula, or if they are asked for.
 */
export function suggestionsAt(
  scope: unknown,
  formula: string,
  caret: number,
  { withState, isAsked }: { withState: boolean; isAsked: boolean },
): Suggestions | undefined {
  if (!isFormula(formula) || caret === 0) return undefined;
  const begun = namesIn(formula).find(({ from, to }) => from < caret && caret <= to);
  if (!begun && !isAsked && formula !== '=') return undefined;
  const { from = caret, to = caret, isCalled = false } = begun ?? {};
  const typed = formula.slice(from, caret).replaceAll('`', '').toLowerCase();
  // After a value, these letters are the start of "and" or "or".
  if (!isAsked && /[\w)\]`]\s+$/.test(formula.slice(0, from)) && OPERATORS.some((word) => word.startsWith(typed)))
    return undefined;
  const [starting, others]: [Suggestion[], Suggestion[]] = [[], []];
  for (const option of allNames(scope, withState)) {
    const name = option.name.toLowerCase();
    const fitted = isCalled ? { ...option, insert: option.insert.replace(/\($/, '') } : option;
    if (name.startsWith(typed)) starting.push(fitted);
    else if ([...'._ '].some((gap) => name.includes(gap + typed))) others.push(fitted);
    if (starting.length === MOST_OPTIONS) break;
  }
  const options = [...starting, ...others].slice(0, MOST_OPTIONS);
  const isComplete = options.every(({ insert }) => insert === formula.slice(from, to));
  return isComplete ? undefined : { from, to, options };
}
