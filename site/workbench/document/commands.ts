import { type Kind, resolved, type Schema } from '../schema';
import { elementNamed, kindsByName } from './names';
import { schemaOfElement } from './schemas';
import { itemsOf, type Members, membersOf, valueAt } from './values';

/** Some commands need certain settings. Null stands for any value. */
function hasWhatItNeeds(command: Schema, kind: Kind | undefined, settings: Members): boolean {
  return Object.entries(command['x-needs'] ?? {}).every(([name, needed]) => {
    const value = settings[name] ?? kind?.properties?.[name]?.default;
    return needed === null ? value !== undefined : value === needed;
  });
}

/** A list may have to be as long as another of its element, such as an arm's links. */
export function fittedTo(element: unknown, schema: Schema): Schema {
  const { length } = itemsOf(valueAt(element, [schema['x-length-of'] ?? '']));
  return length > 0 ? { ...schema, minItems: length, maxItems: length } : schema;
}

/** The commands that an element takes as it is set up. */
export function commandsTo(document: unknown, element: string): Record<string, Schema> {
  const kind = schemaOfElement(document, element);
  const settings = membersOf(elementNamed(document, element));
  const taken = Object.entries(kind?.['x-commands'] ?? {}).filter(([, schema]) =>
    hasWhatItNeeds(schema, kind, settings),
  );
  return Object.fromEntries(taken.map(([command, schema]) => [command, fittedTo(settings, resolved(schema))]));
}

const known = new WeakMap<object, string[]>();

/** Each command of a script asks, and a document may have 20,000 elements. */
export function commandableNames(document: unknown): string[] {
  const kinds = kindsByName(document);
  const names =
    known.get(kinds) ?? [...kinds.keys()].filter((name) => Object.keys(commandsTo(document, name)).length > 0);
  known.set(kinds, names);
  return names;
}
