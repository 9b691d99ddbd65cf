import {
  ANY_NUMBER,
  DOCUMENT,
  type Kind,
  kindNamed,
  PARAMETER,
  type Schema,
  STRAIGHT_AXIS,
  schemaWithin,
  standsFor,
} from '../schema';
import { declarationOf, definitionNames, definitionOf, portNames, useOf, wholeOf } from './definitions';
import { candidatesFor, elementNamed, kindsByName } from './names';
import { parameterIn, parameterNames } from './parameters';
import { kindNameOf, type Path, textOf, valueAt } from './values';

/** Whether a name, as the element `owner` writes it, leads to a straight axis. It may lead out through ports. */
function namesStraightAxis(scope: unknown, owner: string[], name: string): boolean {
  const assembly = owner.slice(0, -1);
  const given = assembly.length > 0 && valueAt(elementNamed(scope, assembly.join('.')), ['ports', name]);
  if (given) return namesStraightAxis(scope, assembly, textOf(given));
  return standsFor(kindsByName(scope).get([...assembly, name].join('.')) ?? '', STRAIGHT_AXIS);
}

/** What an assembly takes depends on its definition. */
function assemblySchema(kind: Kind, scope: unknown, use: string): Kind {
  const definition = definitionOf(scope, use);
  const own = kind.properties ?? {};
  const members = (setting: string, entries: [string, Schema][], required: string[] = []): Schema => ({
    description: own[setting]?.description,
    type: 'object',
    properties: Object.fromEntries(entries),
    required,
    'x-type': 'members',
  });
  const inside = (name: string) => name === 'ground' || kindsByName(scope).get(name) !== 'assembly';
  const joinable = [...kindsByName(scope).keys(), 'ground'].filter(inside);
  const ports = portNames(definition).map((port): [string, Schema] => [port, { enum: joinable }]);
  const parameters = parameterNames(definition).map((name): [string, Schema] => {
    const { value, about } = parameterIn(definition, name);
    return [name, { ...ANY_NUMBER, default: value, description: textOf(about) }];
  });
  const properties = {
    ...own,
    use: { description: own.use?.description, enum: definitionNames(scope) },
    ports: members('ports', ports, portNames(definition)),
    parameters: members('parameters', parameters),
  };
  return { ...kind, properties };
}

/** The schema of an element's kind, by its full name, in the form that the document gives it. */
export function schemaOfElement(scope: unknown, name: string): Kind | undefined {
  const element = elementNamed(scope, name);
  const kind = kindNamed(kindsByName(scope).get(name) ?? kindNameOf(element));
  const use = useOf(element);
  if (kind && use !== undefined) return assemblySchema(kind, declarationOf(scope, name).scope, use);
  const straight = kind?.['x-straight'];
  const isStraight = Object.entries(straight?.properties ?? {}).some(
    ([role, schema]) =>
      schema['x-names'] && namesStraightAxis(scope, name.split('.'), textOf(valueAt(element, [role]))),
  );
  return isStraight ? straight : kind;
}

/** What a setting that names an element may hold, in either form of its kind. */
export function candidatesAt(scope: unknown, path: Path, noun: string): string[] {
  const kind = kindNamed(kindNameOf(valueAt(scope, path.slice(0, -1))));
  const nouns = [kind, kind?.['x-straight']].map((form) => form?.properties?.[String(path.at(-1))]?.['x-names']);
  const names = candidatesFor(scope, ...new Set(nouns.map((its) => its ?? noun)));
  // A joint's second body may be the ground, as no other body may.
  const isGroundByDefault = kind?.properties?.[String(path.at(-1))]?.default === 'ground';
  return isGroundByDefault ? [...new Set([...names, 'ground'])] : names;
}

/** An entry of the script, or of a rule's commands. */
function commandSchema(scope: unknown, entry: unknown, isTimed: boolean): Schema {
  const { at = {}, ...own } = schemaWithin(schemaWithin(DOCUMENT, 'script') ?? {}, 0)?.properties ?? {};
  const command = { properties: schemaOfElement(scope, textOf(valueAt(entry, ['element'])))?.['x-commands'] ?? {} };
  const parameters = { properties: Object.fromEntries(parameterNames(scope).map((name) => [name, ANY_NUMBER])) };
  return { properties: { ...(isTimed && { at }), ...own, command, parameters } };
}

/** The definition in which a path of the document lies, or else the document, and the rest of the path. */
export function scopeAt(document: unknown, path: Path): { scope: unknown; within: Path } {
  const isInside = path[0] === 'assemblies' && path.length > 2;
  return isInside
    ? { scope: definitionOf(document, String(path[1])), within: path.slice(2) }
    : { scope: document, within: path };
}

/** What may stand at a path. Under an element that depends on its kind, and under a command on its element's. */
export function schemaAt(document: unknown, whole: Path): Schema | undefined {
  const { scope, within: path } = scopeAt(document, whole);
  const [top, key, third, fourth] = path;
  const walk = (from: Schema | undefined, depth: number, steps = path) =>
    steps.slice(depth).reduce((schema, step) => schema && schemaWithin(schema, step), from);
  if (key === undefined) return walk(DOCUMENT, 0, whole);
  if (top === 'parameters') return walk(PARAMETER, 2);
  if (top === 'script') return walk(commandSchema(scope, valueAt(scope, [top, key]), true), 2);
  const kind = top === 'elements' && third !== 'kind' ? schemaOfElement(scope, String(key)) : undefined;
  if (!kind) return walk(DOCUMENT, 0, top === 'elements' || scope === wholeOf(scope) ? path : whole);
  if (kind.properties?.[String(third)]?.['x-type'] !== 'commands' || fourth === undefined) return walk(kind, 2);
  return walk(commandSchema(scope, valueAt(scope, path.slice(0, 4)), false), 4);
}
