import { kindNamed } from '../schema';
import { definitionNames, definitionOf, useOf, wholeOf } from './definitions';
import { isFormula, namesIn, RESERVED, writtenName } from './formulas';
import { parametersOf } from './parameters';
import { elementsOf, itemsOf, kindNameOf, membersOf, type Path, scriptOf, textOf, valueAt } from './values';

/** The parts of a document whose members are referred to by name. */
export type Collection = 'elements' | 'parameters' | 'maps';

/** A place that names something: "wheel", the frame "arm.link_2", a curve's "wheel.speed", or a name in a formula. */
export interface Reference {
  path: Path;
  among: Collection;
  /** The name, and what follows it, such as an output. */
  steps: string[];
  /** The name is the last step of `path`, and not in the text there. */
  isKey?: boolean;
  /** The text at `path` with other steps in place of these. */
  rewritten(text: string, steps: string[]): string;
  /** What means nothing without it: the element or the command in which it stands, or its own setting alone. */
  dependant?: Path;
}

/** What a path of the state starts with, if not with an element's name. */
export const HEADS = ['time', 'energy', 'models', 'elements', 'parameters'];

/** What a path starts with for this element. */
export const sourceOf = (element: string): string =>
  HEADS.includes(element.split('.')[0] ?? '') ? `elements.${element}` : element;

function referenceAt(path: Path, text: string, dependant?: Path): Reference {
  const steps = text.split('.');
  const head = steps.splice(0, Number(steps.length > 2 && steps[0] === 'elements'));
  return { path, among: 'elements', steps, dependant, rewritten: (_, others) => [...head, ...others].join('.') };
}

function collectionOf([first = '', ...rest]: string[], isCalled: boolean): Collection | undefined {
  if (rest.length === 0) return isCalled ? 'maps' : 'parameters';
  if (first === 'energy') return undefined;
  return first === 'parameters' ? first : 'elements';
}

/** The last comes first, so that rewriting one leaves the places of the others as they are. */
function* namedBy(formula: string, path: Path): Generator<Reference> {
  for (const { from, to, steps, isCalled } of namesIn(formula).reverse()) {
    const among = collectionOf(steps, isCalled);
    if (!among || RESERVED.includes(formula.slice(from, to))) continue;
    const head = steps.splice(0, Number(steps.length > 1 && HEADS.includes(steps[0] ?? '')));
    const headOf = ([first = '']: string[]) =>
      head.length === 0 && among === 'elements' && HEADS.includes(first) ? ['elements'] : head;
    const rewritten = (text: string, others: string[]) =>
      text.slice(0, from) + writtenName([...headOf(others), ...others]) + text.slice(to);
    yield { path, among, steps, rewritten };
  }
}

/** In the formulas and curves at or under a path. */
function* readBy(value: unknown, path: Path): Generator<Reference> {
  const [parent, key] = path.slice(-2);
  if (key === 'about' && parent !== 'parameters') return;
  if (parent === 'curve' && key === 'of') yield referenceAt(path, textOf(value));
  else if (isFormula(value)) yield* namedBy(value, path);
  else if (typeof value === 'object' && value !== null) {
    const members = Array.isArray(value) ? value.entries() : Object.entries(value);
    for (const [step, member] of members) if (typeof member !== 'number') yield* readBy(member, [...path, step]);
  }
}

function* commandedBy(entries: unknown[], list: Path): Generator<Reference> {
  for (const [index, entry] of entries.entries()) {
    const path = [...list, index];
    const set = Object.keys(parametersOf(entry));
    const element = valueAt(entry, ['element']);
    if (element !== undefined) yield referenceAt([...path, 'element'], textOf(element), path);
    for (const name of set) {
      const own = [...path, 'parameters', name];
      // That of an assembly goes by the assembly's name.
      const among = name.includes('.') ? 'elements' : 'parameters';
      yield { ...referenceAt(own, name, set.length > 1 ? own : path), among, isKey: true };
    }
    yield* readBy(entry, path);
  }
}

function* heldBy(element: unknown, whole: Path): Generator<Reference> {
  const properties = kindNamed(kindNameOf(element))?.properties;
  for (const [setting, value] of Object.entries(membersOf(element))) {
    const path = [...whole, setting];
    const { 'x-tie': tie, 'x-type': type, items, minItems = 0 } = properties?.[setting] ?? {};
    if (tie) yield referenceAt(path, textOf(value), tie === 'mention' ? path : whole);
    else if (items?.['x-tie']) {
      // A list of names loses one and stays, unless that leaves it too short.
      const names = itemsOf(value);
      for (const [index, name] of names.entries())
        yield referenceAt([...path, index], textOf(name), names.length > minItems ? [...path, index] : whole);
    } else if (type === 'commands') yield* commandedBy(itemsOf(value), path);
    else if (setting === 'ports' && useOf(element) !== undefined) {
      for (const [port, name] of Object.entries(membersOf(value)))
        yield referenceAt([...path, port], textOf(name), whole);
    } else if (type !== 'text') yield* readBy(value, path);
  }
}

/** A definition may read the document's maps, and those of its parameters that it has no namesake of. */
function* readByDefinitions(document: unknown): Generator<Reference> {
  for (const use of definitionNames(document)) {
    const definition = definitionOf(document, use);
    for (const { path, dependant, ...reference } of referencesIn(definition)) {
      const { among, steps } = reference;
      if (among === 'elements' || valueAt(definition, [among, steps[0] ?? '']) !== undefined) continue;
      const start = ['assemblies', use];
      yield { ...reference, path: [...start, ...path], dependant: dependant && [...start, ...dependant] };
    }
  }
}

/** In a document, or in an assembly's definition. */
export function* referencesIn(scope: unknown): Generator<Reference> {
  for (const [name, element] of Object.entries(elementsOf(scope))) yield* heldBy(element, ['elements', name]);
  yield* commandedBy(scriptOf(scope), ['script']);
  for (const key of ['parameters', 'maps', 'gravity', 'step', 'tolerance']) yield* readBy(valueAt(scope, [key]), [key]);
  if (wholeOf(scope) === scope) yield* readByDefinitions(scope);
}

/** The steps after a name, which may be dotted, if they start with it. */
export function stepsAfter(steps: string[], name: string): string[] | undefined {
  const start = name.split('.');
  return start.every((step, index) => steps[index] === step) ? steps.slice(start.length) : undefined;
}
