import { isFormula } from '../document/formulas';
import { curveInputs } from '../document/names';
import { schemaOfElement } from '../document/schemas';
import { unitsRowOf } from '../document/tables';
import { isObject, itemsOf, membersOf, textOf, valueAt } from '../document/values';
import type { Schema } from '../schema';
import { siValueOf, splitQuantity } from '../units';

export const STRUCTURED = ['sine', 'table', 'curve'];

export function shapeOf(value: unknown): string {
  if (isObject(value)) return STRUCTURED.find((shape) => shape in value) ?? 'sine';
  return isFormula(value) ? 'formula' : 'constant';
}

/** A value typical of a signal, to carry over into another shape. */
function levelOf(value: unknown): unknown {
  if (!isObject(value)) return isFormula(value) ? undefined : value;
  const rows = itemsOf(value.table ?? valueAt(value, ['curve', 'points']));
  const units = unitsRowOf(rows);
  const level = rows
    .slice(units ? 1 : 0)
    .map((row) => itemsOf(row)[1])
    .find(Boolean);
  const inRows = typeof level === 'number' && units?.[1] ? `${level} ${units[1]}` : level;
  return valueAt(value, ['sine', 'offset']) || valueAt(value, ['sine', 'amplitude']) || inRows || 0;
}

/** The SI unit of what a curve is over, or `*` if the schema does not say. */
export function unitOfInput(document: unknown, input: string): string {
  const element = input.replace(/^elements\.(?=.*\.)|\.\w+$/g, '');
  const outputs = schemaOfElement(document, element)?.['x-state'];
  return outputs?.find(({ name }) => input.endsWith(`.${name}`))?.unit || '*';
}

/** All that a curve may be over, with that of the axis on which its element acts first. */
function likelyInputs(document: unknown, axis: string): string[] {
  const inputs = curveInputs(document);
  return [...inputs.filter((input) => input.startsWith(`${axis}.`)), ...inputs];
}

export function reshaped(shape: string, value: unknown, schema: Schema, document: unknown, axis: string): unknown {
  const level = levelOf(value) ?? schema.default ?? 0;
  const { min, max = 1 } = schema['x-range'] ?? {};
  if (shape === 'constant') return isFormula(level) ? 0 : level;
  if (shape === 'formula') {
    const { amount, unit } = splitQuantity(level);
    return isFormula(level) ? level : `=${amount}${unit && ` [${unit}]`}`;
  }
  if (shape === 'sine') {
    const bounded = min === 0 ? { amplitude: max / 2, offset: max / 2 } : { amplitude: level || 1 };
    return { sine: { ...bounded, frequency: '1 Hz' } };
  }
  // biome-ignore format: rows of a table
  if (shape === 'table') return { table: [[0, 0], [1, level]] };
  const [of = ''] = likelyInputs(document, axis);
  // biome-ignore format: as above
  return { curve: { of, points: [[0, level], [unitOfInput(document, of) === 'm/s' ? '10 m/s' : '1000 rpm', 0]] } };
}

/** A file's rows as a signal. The unit of their first column says whether it is a table or a curve, and over what. */
export function signalOfRows(rows: unknown, value: unknown, document: unknown, axis: string): unknown {
  const across = unitsRowOf(rows)?.[0];
  const fits = (si: string): boolean =>
    !across || (si === '*' ? !fits('s') : siValueOf(`1 ${across}`, si) !== undefined);
  const curve = membersOf(valueAt(value, ['curve']));
  const table = shapeOf(value) === 'table' ? { ...membersOf(value), table: rows } : { table: rows };
  if (shapeOf(value) === 'curve' && fits(unitOfInput(document, textOf(curve.of))))
    return { curve: { ...curve, points: rows } };
  const of = fits('s') ? undefined : likelyInputs(document, axis).find((input) => fits(unitOfInput(document, input)));
  return of ? { curve: { of, points: rows } } : table;
}
