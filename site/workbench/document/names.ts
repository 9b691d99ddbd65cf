import { kindNamed, STRAIGHT_AXIS, standsFor } from '../schema';
import { declarationOf, expanded, givenAt, portNames } from './definitions';
import { elementsOf, kindNameOf, textOf, valueAt } from './values';

/** Why an element cannot be given this name, if it cannot. */
export function faultOfName(name: string, taken: Iterable<string>, noun = 'an element'): string | undefined {
  if (name === '') return 'It needs a name.';
  if (name.includes('.')) return 'A name holds no dot, since dots part the steps of a path.';
  if (name.includes('`')) return 'A name holds no backquote, since formulas put those around it.';
  if (name === 'ground') return 'ground is the fixed frame. Choose another name.';
  return [...taken].includes(name) ? `There is already ${noun} named “${name}”.` : undefined;
}

/** `stem`, or else the first of `stem_2`, `stem_3` and so on that is free. */
export function freeName(stem: string, taken: Iterable<string>): string {
  const names = new Set(taken);
  let name = stem;
  for (let count = 2; names.has(name); count++) name = `${stem}_${count}`;
  return name;
}

export function createdBy(element: unknown): [string, string][] {
  const prefix = textOf(valueAt(element, ['prefix']));
  const created = kindNamed(kindNameOf(element))?.['x-creates'] ?? {};
  return Object.entries(created).map(([name, kind]) => [prefix + name, kind]);
}

// Every field of a form asks, and a document may have 20,000 elements.
const knownKinds = new WeakMap<object, Map<string, string>>();

/** The kind of each element, with those that transaxles and assemblies create. A port has that of what is joined to it. */
export function kindsByName(scope: unknown): Map<string, string> {
  const elements = elementsOf(scope);
  const known = knownKinds.get(elements);
  if (known) return known;
  const kinds = new Map<string, string>();
  knownKinds.set(elements, kinds);
  for (const port of portNames(scope)) {
    const given = givenAt(scope, port);
    kinds.set(port, (given && kindsByName(given.scope).get(given.name)) ?? 'shaft');
  }
  for (const [name, element] of expanded(scope)) {
    const within = name.slice(0, name.lastIndexOf('.') + 1);
    kinds.set(name, kindNameOf(element));
    for (const [created, kind] of createdBy(element)) kinds.set(within + created, kind);
  }
  return kinds;
}

/** An element as it is written, by its full name. */
export function elementNamed(scope: unknown, name: string): unknown {
  const declared = declarationOf(scope, name);
  return valueAt(declared.scope, ['elements', declared.name]);
}

/** The elements that a reference to such a thing may name. A fixed body is no shaft. */
export function namesStandingFor(scope: unknown, noun: string): string[] {
  const names = [...kindsByName(scope)].filter(([, kind]) => standsFor(kind, noun)).map(([name]) => name);
  return noun === 'shaft' ? names.filter((name) => !valueAt(elementNamed(scope, name), ['fixed'])) : names;
}

export function frameNames(scope: unknown): string[] {
  return expanded(scope).flatMap(([name, element]) => {
    if (kindNameOf(element) === 'motor') return [`${name}.base`, `${name}.rotor`];
    const links = kindNameOf(element) === 'arm' ? valueAt(element, ['links']) : undefined;
    return Array.isArray(links) ? links.map((_, index) => `${name}.link_${index + 1}`) : [];
  });
}

/** What a setting may hold that names one of these things. */
export function candidatesFor(scope: unknown, ...nouns: string[]): string[] {
  const names = nouns.flatMap((noun) => (noun === 'frame' ? frameNames(scope) : namesStandingFor(scope, noun)));
  const takesGround = nouns.some((noun) => ['frame', 'shaft', STRAIGHT_AXIS].includes(noun));
  return [...new Set(names), ...(takesGround ? ['ground'] : [])];
}

export const curveInputs = (scope: unknown): string[] => [
  ...namesStandingFor(scope, 'shaft').flatMap((name) => [`${name}.speed`, `${name}.angle`]),
  ...namesStandingFor(scope, STRAIGHT_AXIS).flatMap((name) => [`${name}.speed`, `${name}.position`]),
];
