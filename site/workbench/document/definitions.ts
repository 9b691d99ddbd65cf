import { childOf, type Outline } from './outline';
import { elementsOf, itemsOf, kindNameOf, type Members, membersOf, textOf, valueAt } from './values';

// An assembly's definition has elements and parameters as a document has, so all that edits one also edits the other.
const WITHIN = Symbol('the document and the name of a definition');
type Definition = Members & { [WITHIN]?: { whole: unknown; use: string } };

/** The document that a definition is part of, or else the document itself. */
export const wholeOf = (scope: unknown): unknown => (scope as Definition | undefined)?.[WITHIN]?.whole ?? scope;

export const definitionNames = (scope: unknown): string[] =>
  Object.keys(membersOf(valueAt(wholeOf(scope), ['assemblies'])));

export function definitionOf(scope: unknown, use: string): Definition {
  const whole = wholeOf(scope);
  return { ...membersOf(valueAt(whole, ['assemblies', use])), [WITHIN]: { whole, use } };
}

export function outlineOfDefinition({ text, root, value }: Outline, use: string): Outline | undefined {
  const all = childOf(root, 'assemblies');
  const node = all && childOf(all, use);
  return node?.type === 'object' ? { text, root: node, value: definitionOf(value, use) } : undefined;
}

/** The definition that an element uses, if it is an assembly. */
export const useOf = (element: unknown): string | undefined =>
  kindNameOf(element) === 'assembly' ? textOf(valueAt(element, ['use'])) : undefined;

export const portNames = (scope: unknown): string[] => itemsOf(valueAt(scope, ['ports'])).map(textOf);

/** Where the element with this full name is written: `first.out` is `out` in the definition that `first` uses. */
export function declarationOf(scope: unknown, name: string): { scope: unknown; name: string; use?: string } {
  const [head = '', ...rest] = name.split('.');
  const use = useOf(valueAt(scope, ['elements', head]));
  if (use === undefined || rest.length === 0) return { scope, name };
  return { use, ...declarationOf(definitionOf(scope, use), rest.join('.')) };
}

/** The assemblies that are written with this definition, in the document and in other definitions. */
export function usesOf(whole: unknown, use: string) {
  const scopes = [[], ...definitionNames(whole).map((name) => ['assemblies', name])];
  return scopes.flatMap((start) =>
    Object.entries(elementsOf(valueAt(whole, start)))
      .filter(([, element]) => useOf(element) === use)
      .map(([name]) => [...start, 'elements', name]),
  );
}

/** What the first assembly that uses this definition gives it at a port, and where that name holds. */
export function givenAt(scope: unknown, port: string): { scope: unknown; name: string } | undefined {
  const { whole, use } = (scope as Definition | undefined)?.[WITHIN] ?? {};
  const path = use === undefined ? undefined : usesOf(whole, use)[0];
  if (!path) return undefined;
  const outer = path[0] === 'assemblies' ? definitionOf(whole, path[1] ?? '') : whole;
  return { scope: outer, name: textOf(valueAt(whole, [...path, 'ports', port])) };
}

// As in the core. A text that is being typed may have definitions that use themselves.
const MOST_ELEMENTS = 20_000;

/** The elements that are written, and those of their assemblies, by full name. */
export function expanded(scope: unknown): [string, unknown][] {
  const all = Object.entries(elementsOf(scope)).map(([name, element]) => ({ name, element, trail: [] as string[] }));
  for (const { name, element, trail } of all) {
    const use = useOf(element);
    if (use === undefined || trail.includes(use) || all.length > MOST_ELEMENTS) continue;
    for (const [inner, own] of Object.entries(elementsOf(definitionOf(scope, use))))
      all.push({ name: `${name}.${inner}`, element: own, trail: [...trail, use] });
  }
  return all.map(({ name, element }) => [name, element]);
}
