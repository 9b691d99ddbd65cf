import { definitionNames, expanded, outlineOfDefinition, portNames, useOf, usesOf } from './definitions';
import { type Change, renameKey, setValue } from './edits';
import { createdBy, kindsByName } from './names';
import type { Outline } from './outline';
import { type Collection, referencesIn, stepsAfter } from './references';
import { isObject, type Members, membersOf, type Path, textOf, valueAt, withValue } from './values';

/** Of an element, unless it says otherwise. One within an assembly has its full name. */
export type Rename = [name: string, newName: string, among?: Collection];

export const reversed = ([name, newName, among]: Rename): Rename => [newName, name, among];

/** An element's full name after a rename, which may be that of an assembly around it. */
export function renamedElement(element: string, [name, newName, among = 'elements']: Rename): string {
  const rest = among === 'elements' && stepsAfter(element.split('.'), name);
  return rest ? [newName, ...rest].join('.') : element;
}

/** The new texts and keys that come of some renames. One formula may be touched by several. */
function rewritesOf(scope: unknown, renames: Rename[]) {
  const texts = new Map<string, [Path, string]>();
  const keys = renames.map(([name, newName, among = 'elements']): [Path, string] => [[among, name], newName]);
  for (const { path, among, steps, isKey, rewritten } of renames.length > 0 ? referencesIn(scope) : []) {
    const [name, newName] = renames.find((one) => (one[2] ?? 'elements') === among && stepsAfter(steps, one[0])) ?? [];
    if (name === undefined || newName === undefined) continue;
    const place = JSON.stringify(path);
    const text = texts.get(place)?.[1] ?? textOf(valueAt(scope, path));
    const renamed = rewritten(text, [...newName.split('.'), ...(stepsAfter(steps, name) ?? [])]);
    if (isKey) keys.push([path, renamed]);
    else texts.set(place, [path, renamed]);
  }
  return { texts: [...texts.values()], keys };
}

export function renameAll(outline: Outline, renames: Rename[]): Change[] {
  const { texts, keys } = rewritesOf(outline.value, renames);
  return [
    ...keys.flatMap(([path, name]) => renameKey(outline, path, name)),
    ...texts.flatMap(([path, text]) => setValue(outline, path, text)),
  ];
}

/** A copy of a document, or of some of its parts, as `renameAll` would leave it. */
export function renamedDocument<Parts extends object>(document: Parts, ...renames: Rename[]): Parts {
  const copy = structuredClone(document);
  const put = (path: Path, value: unknown) =>
    Reflect.set(valueAt(copy, path.slice(0, -1)) as Members, path.at(-1) ?? '', value);
  const { texts, keys } = rewritesOf(document, renames);
  for (const [path, text] of texts) put(path, text);
  // The innermost go first, while the paths to them still hold.
  for (const [path, name] of keys.sort(([one], [other]) => other.length - one.length)) {
    const parent = valueAt(copy, path.slice(0, -1));
    const members = Object.entries(membersOf(parent)).map(([key, value]) => [key === path.at(-1) ? name : key, value]);
    if (isObject(parent)) put(path.slice(0, -1), Object.fromEntries(members));
  }
  return copy;
}

/** What renames within a definition come to in a scope that uses it: `out` becomes `first.out` and `second.out`. */
export function renamesThrough(scope: unknown, use: string, renames: Rename[]): Rename[] {
  const assemblies = expanded(scope).filter(([, element]) => useOf(element) === use);
  return renames.flatMap(([name, newName]) =>
    assemblies.map(([full]): Rename => [`${full}.${name}`, `${full}.${newName}`]),
  );
}

/** Renames elements, ports or parameters of a definition, also in other definitions and in the assemblies that use it. */
export function renameInDefinition(outline: Outline, use: string, renames: Rename[]): Change[] {
  const within = definitionNames(outline.value).flatMap((name) => {
    const inner = outlineOfDefinition(outline, name);
    return inner ? renameAll(inner, name === use ? renames : renamesThrough(inner.value, use, renames)) : [];
  });
  const ports = portNames(valueAt(outline.value, ['assemblies', use]));
  const given = renames.flatMap(([name, newName, among = 'elements']) => {
    const setting = among === 'elements' ? 'ports' : among;
    const isPort = among === 'elements' && ports.includes(name);
    return [
      ...(isPort ? setValue(outline, ['assemblies', use, 'ports', ports.indexOf(name)], newName) : []),
      ...usesOf(outline.value, use).flatMap((path) => renameKey(outline, [...path, setting, name], newName)),
    ];
  });
  return [...within, ...given];
}

/** The renames that come of setting a value: a transaxle's `prefix` is part of the names that it creates. */
export function renamesBySetting(document: unknown, path: Path, value: unknown): Rename[] {
  if (path.length !== 3 || path[0] !== 'elements') return [];
  const element = valueAt(document, path.slice(0, 2));
  const after = createdBy(withValue(element, path.slice(2), value));
  const renames = createdBy(element).map(([name], index): Rename => [name, after[index]?.[0] ?? name]);
  // Following a name that is taken would merge two elements' references.
  return renames.some(([, newName]) => kindsByName(document).has(newName)) ? [] : renames;
}

/** The rename that turns one document into the other, if nothing else differs. So one that was typed is known. */
export function renameBetween(before: object, after: object): Rename | undefined {
  for (const among of ['elements', 'parameters'] as const) {
    const onlyIn = (one: object, other: object) =>
      Object.keys(membersOf(valueAt(one, [among]))).find((name) => valueAt(other, [among, name]) === undefined);
    const [name, newName] = [onlyIn(before, after), onlyIn(after, before)];
    if (name === undefined || newName === undefined) continue;
    const rename: Rename = among === 'elements' ? [name, newName] : [name, newName, among];
    return JSON.stringify(renamedDocument(before, rename)) === JSON.stringify(after) ? rename : undefined;
  }
  return undefined;
}
