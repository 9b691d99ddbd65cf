import { kindsByName } from '../document/references';
import { elementsOf, isObject, itemsOf, kindNameOf, type Path, scriptOf, valueAt } from '../document/values';
import { allows, DOCUMENT, isSignal, kindNamed, type Schema, schemaAt, schemaWithin, siUnitOf } from '../schema';

/** One number of a document that a sweep can vary. */
export interface Variable {
  /** From its element. */
  name: string;
  path: Path;
  si: string;
  isCount: boolean;
  /** As written, or its default. */
  value: unknown;
}

const MOST_ITEMS = 20;

function* variablesIn(schema: Schema, value: unknown, path: Path, depth: number): Generator<Variable> {
  const isNumber = allows(schema, 'number') || allows(schema, 'integer');
  if (isNumber && typeof value !== 'object') {
    const isCount = !allows(schema, 'number');
    yield { name: path.slice(depth).join('.'), path, si: siUnitOf(schema), isCount, value: value ?? schema.default };
    return;
  }
  // An item can be varied only in a list that is written, and a signal only in the shape that it has.
  const members = isSignal(schema) && isObject(value) ? value : (schema.properties ?? {});
  const steps = Array.isArray(value) ? [...itemsOf(value).keys()].slice(0, MOST_ITEMS) : Object.keys(members);
  for (const step of steps) {
    const inner = schemaWithin(schema, step);
    if (inner) yield* variablesIn(inner, valueAt(value, [step]), [...path, step], depth);
  }
}

function* commandVariables(document: unknown): Generator<Variable> {
  for (const [index, entry] of scriptOf(document).slice(0, MOST_ITEMS).entries()) {
    for (const key of ['at', 'command']) {
      const path = ['script', index, key];
      const variables = variablesIn(
        schemaAt(document, path, kindsByName(document)) ?? {},
        valueAt(entry, [key]),
        path,
        0,
      );
      yield* [...variables].filter((variable) => valueAt(document, variable.path) !== undefined);
    }
  }
}

/** No element can have this name, since it holds a dot. */
export const MACHINE = '.machine';

/** Those that are written come first. */
export function variablesOf(document: unknown, owner: string): Variable[] {
  const element = valueAt(elementsOf(document), [owner]);
  const { elements: _, script: __, ...own } = DOCUMENT.properties ?? {};
  const variables =
    owner === MACHINE
      ? [...variablesIn({ properties: own }, document, [], 0), ...commandVariables(document)]
      : [...variablesIn(kindNamed(kindNameOf(element)) ?? {}, element, ['elements', owner], 2)];
  const isWritten = ({ path }: Variable) => Number(valueAt(document, path) !== undefined);
  return variables.sort((one, other) => isWritten(other) - isWritten(one));
}

/** `count` values from one end to the other. */
export function valuesBetween(from: number, to: number, count: number, areWhole: boolean): number[] {
  const valueAtIndex = (index: number) => from + ((to - from) * index) / (count - 1);
  const values = Array.from({ length: count }, (_, index) => Number(valueAtIndex(index).toPrecision(15)));
  return [...new Set(areWhole ? values.map(Math.round) : values)];
}
