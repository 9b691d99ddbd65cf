import { withDecimalPoint } from '../../shell/typed-number';
import { isFormula } from '../document/formulas';
import { unitsLike } from '../schema';
import { numberIn, splitQuantity } from '../units';

function pointedIfClear(text: string): string {
  try {
    return withDecimalPoint(text);
  } catch {
    // The core refuses the comma, and the field then says why.
    return text;
  }
}

/**
 * What was typed as a value of the document: a number if it is one, and otherwise text for the core to judge. Whatever
 * has no unit of its own is given `unit`, even a mistake, so that the document never loses it.
 */
export function valueTyped(typed: string, unit = ''): number | string | undefined {
  const text = pointedIfClear(typed.trim());
  if (text === '') return undefined;
  if (isFormula(text)) return text;
  return unit && !splitQuantity(text).unit ? `${text} ${unit}` : (numberIn(text) ?? text);
}

/**
 * A value as the text of its field and the unit beside that. A unit that the core may have refused stays in the text, to
 * be mended there, and the field keeps `lastUnit`.
 */
export function shownQuantity(
  value: unknown,
  si: string,
  lastUnit: string,
  isRefused: boolean,
): { amount: string; unit: string } {
  if (isFormula(value)) return { amount: value, unit: lastUnit };
  const { amount, unit } = splitQuantity(value);
  const trusted = [lastUnit, ...unitsLike(si).map((usual) => usual.unit)];
  if (unit) return isRefused && !trusted.includes(unit) ? { amount: String(value), unit: lastUnit } : { amount, unit };
  if (numberIn(amount) !== undefined) return { amount, unit: si };
  const ending = trusted.find((one) => amount.endsWith(` ${one}`));
  return ending ? { amount: amount.slice(0, -ending.length - 1), unit: ending } : { amount, unit: lastUnit };
}
