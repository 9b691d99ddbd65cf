import { withDecimalPoint } from '../shell/typed-number';
import { loadedCore } from './core';
import { type Unit, unitsLike } from './schema';

/** "kg*m^2" as "kg·m²". */
export const typeset = (unit: string): string => unit.replaceAll('*', '·').replaceAll('^2', '²').replaceAll('^3', '³');

export function unitNamed(si: string, name: string | undefined): Unit {
  const units = unitsLike(si);
  return units.find(({ unit }) => unit === name) ?? units[0] ?? { unit: si, factor: 1 };
}

/** People think in these sooner than in radians. */
export const PREFERRED_UNITS: Record<string, string> = { 'rad/s': 'rpm', rad: 'deg' };

export const fromSi = (value: number, { factor, offset = 0 }: Unit): number => (value - offset) / factor;

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹⁻';
const TIMES_TEN = String.raw`\s*[×x*·⋅•]\s*10(?:(?:\^|\*\*)([-+−–]?\d+)|([${SUPERSCRIPTS}]+))`;

/** A data sheet's ×10^-4 or ×10⁻⁴ as e-4. */
const withPlainPower = (text: string): string =>
  text.replace(
    new RegExp(TIMES_TEN),
    (_, power, raised = '') =>
      `e${power ?? [...raised].map((sign) => '0123456789-'[SUPERSCRIPTS.indexOf(sign)]).join('')}`,
  );

/** A number as typed, or nothing. `Number` alone takes an empty text for 0. */
export function numberIn(text: string): number | undefined {
  const plain = withPlainPower(text.trim()).replace(/[−–]/g, '-');
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(plain) && Number.isFinite(+plain) ? +plain : undefined;
}

// Of all units only such as "1/min" start with a digit.
const QUANTITY = /^\s*([-+−–]?[\d.,]+(?:e[-+−–]?\d+)?)\s*([^\d\s,.].*|(?<=\s)1\/[a-z]+|)$/i;

/** "3000 rpm" as its number and its unit. What is no quantity comes back whole, with no unit. */
export function splitQuantity(value: unknown): { amount: string; unit: string } {
  if (typeof value !== 'string') return { amount: value === undefined ? '' : JSON.stringify(value), unit: '' };
  const [, amount = value, unit = ''] = QUANTITY.exec(withPlainPower(value)) ?? [];
  return { amount, unit: unit.trim() };
}

/** A quantity in SI, as the core reads it. Nothing if the core refuses it, or has not arrived yet. */
export function siValueOf(value: unknown, si: string): number | undefined {
  if (typeof value !== 'string') return typeof value === 'number' ? value : undefined;
  try {
    return loadedCore()?.convert(value, si);
  } catch {
    return undefined;
  }
}

/** The seconds in a field that takes a time. Throws an error that can be shown as it is. */
export function typedTime(text: string): number {
  if (!loadedCore()) throw new Error('The page is still loading. Try again in a moment.');
  const time = siValueOf(withDecimalPoint(text), 's');
  if (time === undefined || time < 0) {
    throw new Error(`“${text.trim()}” is not a time. Write it as 2.5 s, 40 ms, 3 min or 1 h.`);
  }
  return time;
}

/** So many significant digits, with a true minus sign, and a power of ten only for the very large and small. */
export function digits(value: number, count = 4): string {
  const size = Math.abs(Number(value.toPrecision(count)));
  const plain = size === 0 || (size >= 1e-4 && size < 1e7);
  return `${value < 0 ? '−' : ''}${plain ? size : size.toExponential().replace('+', '').replace('-', '−')}`;
}

export const reading = (value: number, unit: Unit, count?: number): string =>
  `${digits(fromSi(value, unit), count)}\u00a0${typeset(unit.unit)}`.trimEnd();

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const MOST_NAMED = 6;

export function listed(names: string[]): string {
  const rest = names.length > MOST_NAMED ? [counted(names.length - MOST_NAMED, 'other')] : [];
  return new Intl.ListFormat('en-GB').format([...names.slice(0, MOST_NAMED), ...rest]);
}
