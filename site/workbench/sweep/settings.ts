import type { MachineDocument, Report } from 'wheelwork';
import { isFormula } from '../document/formulas';
import { parameterIn, pathOfValue } from '../document/parameters';
import type { Rename } from '../document/renames';
import { schemaAt, schemaOfElement } from '../document/schemas';
import { unitsRowOf } from '../document/tables';
import { elementsOf, isObject, itemsOf, type Path, scriptOf, valueAt } from '../document/values';
import { dialsOf } from '../run/dials';
import { allows, DOCUMENT, isSignal, type Schema, schemaWithin, siUnitOf } from '../schema';

/** One number of a document that a sweep can vary. */
export interface Variable {
  /** From its element. */
  name: string;
  path: Path;
  si: string;
  isCount: boolean;
  /** As written, or its default. */
  value: unknown;
  /** That of a parameter's slider. */
  range?: { from: string; to: string; unit: string };
}

/** As the command line's --set, --vary and --free take it. */
export function settingPathOf({ path }: Pick<Variable, 'path'>): string {
  if (path[0] === 'parameters') return String(path[1]);
  return (path[0] === 'elements' ? path.slice(1) : path).join('.');
}

/** A variable's place in the document after an element or a parameter has been given a new name. */
export const renamedPlace = (path: Path, [name, newName, among = 'elements']: Rename): Path =>
  path[0] === among && path[1] === name ? path.with(1, newName) : path;

const MOST_ITEMS = 20;

function* variablesIn(schema: Schema, value: unknown, path: Path, depth: number): Generator<Variable> {
  const isNumber = allows(schema, 'number') || allows(schema, 'integer');
  if (isNumber && typeof value !== 'object') {
    const isCount = !allows(schema, 'number');
    yield { name: path.slice(depth).join('.'), path, si: siUnitOf(schema), isCount, value: value ?? schema.default };
    return;
  }
  const units = ['table', 'points'].includes(String(path.at(-1))) && unitsRowOf(value);
  if (units) {
    const withUnit = (cell: unknown, column: number) =>
      typeof cell === 'number' ? `${cell} ${units[column]}`.trim() : cell;
    for (const [index, row] of itemsOf(value).slice(1, MOST_ITEMS).entries())
      yield* variablesIn(schemaWithin(schema, 1) ?? {}, itemsOf(row).map(withUnit), [...path, index + 1], depth);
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
    for (const key of ['at', 'command', 'parameters']) {
      const path = ['script', index, key];
      const variables = variablesIn(schemaAt(document, path) ?? {}, valueAt(entry, [key]), path, 0);
      yield* [...variables].filter((variable) => valueAt(document, variable.path) !== undefined);
    }
  }
}

/** No element can have these names, since they hold a dot. */
export const MACHINE = '.machine';
export const PARAMETERS = '.parameters';

/** Those with a range come first. */
export function parameterVariables(document: MachineDocument, report: Report): Variable[] {
  const dials = dialsOf(document, report);
  const variables = Object.entries(report.parameters ?? {}).map(([name, { unit, value }]): Variable => {
    const dial = dials.find((one) => one.name === name);
    const written = parameterIn(document, name).value;
    return {
      name,
      path: pathOfValue(document, name),
      si: unit,
      isCount: dial?.isCount ?? false,
      value: isFormula(written) ? value : written,
      range: dial && { from: String(dial.min), to: String(dial.max), unit: dial.unit.unit },
    };
  });
  return variables.sort((one, other) => Number(!one.range) - Number(!other.range));
}

/** Those that are written come first. */
export function variablesOf(document: unknown, owner: string): Variable[] {
  const element = valueAt(elementsOf(document), [owner]);
  const own = Object.fromEntries(
    Object.entries(DOCUMENT.properties ?? {}).filter(([, one]) => one['x-type'] === 'quantity'),
  );
  const variables =
    owner === MACHINE
      ? [...variablesIn({ properties: own }, document, [], 0), ...commandVariables(document)]
      : [...variablesIn(schemaOfElement(document, owner) ?? {}, element, ['elements', owner], 2)];
  const isWritten = ({ path }: Variable) => Number(valueAt(document, path) !== undefined);
  return variables.sort((one, other) => isWritten(other) - isWritten(one));
}

/** `count` values from one end to the other. */
export function valuesBetween(from: number, to: number, count: number, areWhole: boolean): number[] {
  const valueAtIndex = (index: number) => from + ((to - from) * index) / (count - 1);
  const values = Array.from({ length: count }, (_, index) => Number(valueAtIndex(index).toPrecision(15)));
  return [...new Set(areWhole ? values.map(Math.round) : values)];
}
