import { capitalised } from './format';

/** In SI, for each unit that a page's fields are in. */
const UNITS = { mm: 1e-3, µm: 1e-6, '°': Math.PI / 180, s: 1, kg: 1, N·m: 1, 'kg·m²': 1 };

/** A field as a page shows it. */
export interface ShownField {
  /** Without the unit. */
  label: string;
  unit?: keyof typeof UNITS;
}

/** By path in the document, such as `elements.pair.teeth.0`. A path also stands for all that lies under it. */
export type ShownFields = Record<string, ShownField>;

const NUMBER = String.raw`-?\d+(?:\.\d+)?(?:e[+-]?\d+)?`;
const PATH_THEN_CAUSE = /^([a-z_]+(?:\.[^\s:]+)*): (.*)$/s;
// The core gives a value as it was written, and its limits in SI.
const OUT_OF_RANGE = new RegExp(
  `^"?(${NUMBER})[^"]*?"? (is out of range\\. It must be|is too large; the limit is) (.*?)\\.(?: A bare number .*)?$`,
);
const LIMIT = new RegExp(`(from |above )?(${NUMBER})( or more)?(?: (?!to |and )\\S+$)?`, 'g');
const LIMIT_DIGITS = 4;

function written(number: number, unit: string): string {
  const digits = Math.abs(number) < 1e7 ? String(number) : number.toExponential().replace('+', '');
  return digits.replace(/^-/, '−') + (unit === '°' ? unit : unit ? `\u00a0${unit}` : '');
}

/** Rounded towards the inside of the range, so that the limit as written is itself allowed. */
function roundedLimit(limit: number, inward: (value: number) => number): number {
  if (limit === 0) return 0;
  const place = 10 ** (Math.floor(Math.log10(Math.abs(limit))) + 1 - LIMIT_DIGITS);
  return Number((inward(Number((limit / place).toPrecision(10))) * place).toPrecision(LIMIT_DIGITS));
}

/** The cause of a refusal with its limits in `unit`, where a value in SI is one in that unit × `size` + `offset`. */
export function withLimitsIn(cause: string, unit: string, size: number, offset = 0): string {
  const [, value, verb, limits] = OUT_OF_RANGE.exec(cause) ?? [];
  if (!limits) return cause;
  const converted = limits.replace(LIMIT, (_, before = '', limit, after = '') => {
    const inward = before || after ? Math.ceil : Math.floor;
    return before + written(roundedLimit((Number(limit) - offset) / size, inward), unit) + after;
  });
  return `${written(Number(value), unit)} ${verb} ${converted}.`;
}

/**
 * A refusal or a warning of the core, with the field's label in place of its path, and limits in the field's unit.
 * The page must write the field into the document in that same unit. A path that the page does not show is left out.
 */
export function inPageWords(message: string, fields: ShownFields): string {
  const [, path, cause] = PATH_THEN_CAUSE.exec(message) ?? [];
  if (!path || !cause) return message;
  const steps = path.split('.');
  const field = steps.map((_, end) => fields[steps.slice(0, end + 1).join('.')]).findLast(Boolean);
  if (!field) return capitalised(cause);
  return `${field.label}: ${withLimitsIn(cause, field.unit ?? '', field.unit ? UNITS[field.unit] : 1)}`;
}

/** The same for a page that has no field for it: an element and its setting are named in words. */
export function inPlainWords(message: string, fields: ShownFields = {}): string {
  const [, path = '', cause] = PATH_THEN_CAUSE.exec(message) ?? [];
  const [head, element, ...setting] = path.split('.');
  if (head !== 'elements' || !element) return inPageWords(message, fields);
  return `${[`“${element}”`, ...setting].join(', ').replace(/_(?!.*”)/g, ' ')}: ${cause}`;
}

export const notBuilt = (message: string, fields: ShownFields): string => `Not built. ${inPageWords(message, fields)}`;
