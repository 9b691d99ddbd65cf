import type { MachineDocument, Report } from 'wheelwork';
import { isFormula } from '../document/formulas';
import { type Path, valueAt } from '../document/values';
import type { Unit } from '../schema';
import { MACHINE, PARAMETERS, parameterVariables, settingPathOf, variablesOf } from '../sweep/settings';
import { fromSi, numberIn, splitQuantity } from '../units';
import { scaleOf } from './scales';

/** A number of the document that a fit can find. */
export interface Unknown {
  /** As the core and the page name it. */
  name: string;
  path: Path;
  /** The one that it is written in. */
  unit: Unit;
  /** Its present value, in that unit. */
  start: number;
  /** It is written as a number alone, as in a table whose units stand above its rows. */
  isBare: boolean;
  /** A parameter's, in SI. */
  min?: number;
  max?: number;
}

/** Those of an element, of the parameters or of the machine. A fit cannot vary a count, and must not overwrite a formula. */
export function unknownsOf(document: MachineDocument, report: Report, owner: string): Unknown[] {
  const variables = owner === PARAMETERS ? parameterVariables(document, report) : variablesOf(document, owner);
  return variables.flatMap((variable): Unknown[] => {
    const { path, si, value, isCount } = variable;
    const written = valueAt(document, path);
    const { amount, unit: unitName } = splitQuantity(value);
    const [start, unit] = [numberIn(amount), scaleOf(unitName, si)];
    // A slider takes any wide range of whole numbers for a count, so of a parameter only the core can tell.
    const isFixed = owner === MACHINE ? variable.name !== 'gravity' : owner !== PARAMETERS && isCount;
    if (isFixed || isFormula(written) || start === undefined || !unit) return [];
    const { min, max } = (owner === PARAMETERS && report.parameters?.[variable.name]) || {};
    return [{ name: settingPathOf(variable), path, unit, start, isBare: typeof written === 'number', min, max }];
  });
}

const LEAST_DIGITS = 5;
const MOST_DIGITS = 17;

/** A value in its unit, with the fewest digits that keep it within its range and within a hundredth of its error. */
export function roundedFor({ unit, min, max }: Unknown, value: number, error?: number | null): number {
  const exact = fromSi(value, unit);
  const [least, most] = [fromSi(min ?? Number.NEGATIVE_INFINITY, unit), fromSi(max ?? Number.POSITIVE_INFINITY, unit)];
  const slack = Math.max((error ?? Number.POSITIVE_INFINITY) / unit.factor / 100, 1e-10 * Math.abs(exact));
  for (let count = LEAST_DIGITS; count < MOST_DIGITS; count++) {
    const rounded = Number(exact.toPrecision(count));
    if (Math.abs(rounded - exact) <= slack && rounded >= least && rounded <= most) return rounded;
  }
  return exact;
}

/** A value in SI as the document is to hold it. */
export function writtenFor(unknown: Unknown, value: number, error?: number | null): number | string {
  const amount = roundedFor(unknown, value, error);
  return unknown.isBare || !unknown.unit.unit ? amount : `${amount} ${unknown.unit.unit}`;
}
