import type { MachineDocument, Report } from 'wheelwork';
import { countsIn } from '../document/counts';
import { isFormula } from '../document/formulas';
import { parameterIn } from '../document/parameters';
import { type Unit, unitsLike } from '../schema';
import { fromSi, numberIn, splitQuantity } from '../units';

/** A parameter with a range, as its slider shows it. */
export interface Dial {
  name: string;
  label: string;
  isLive: boolean;
  /** To move it would overwrite its formula. */
  isDerived: boolean;
  isCount: boolean;
  unit: Unit;
  /** These three are in `unit`. */
  min: number;
  max: number;
  step: number;
}

type Reported = NonNullable<Report['parameters']>[string];

const FEWEST_STEPS = 100;
// A plain range of whole numbers that is this wide is taken for a count.
const WIDE = 20;

/** The unit that the parameter is written in. The size of an unusual one follows from what the core made of it. */
function unitOf(written: Record<string, unknown>, reported: Reported): Unit {
  const given = (['value', 'max', 'min'] as const).map((key) => ({
    ...splitQuantity(written[key]),
    si: reported[key],
  }));
  const own = given.find(({ unit }) => unit)?.unit;
  const usual = unitsLike(reported.unit).find(({ unit }) => unit === own);
  const sample = given.find(({ unit, amount }) => unit !== '' && unit === own && numberIn(amount));
  if (usual) return usual;
  if (!sample) return { unit: reported.unit, factor: 1 };
  return { unit: sample.unit, factor: (sample.si ?? 0) / (numberIn(sample.amount) ?? 1) };
}

/** 1, 2 or 5 times a power of ten. */
function roundStep(most: number): number {
  const power = Math.floor(Math.log10(most) + 1e-9);
  return [5, 2].map((digit) => Number(`${digit}e${power}`)).find((step) => step <= most) ?? Number(`1e${power}`);
}

export const rounded = (value: number): number => Number(value.toPrecision(12));

export function dialsOf(document: MachineDocument, { parameters = {} }: Report): Dial[] {
  const ranged = Object.entries(parameters).filter(([, { min, max }]) => (min ?? Number.NaN) < (max ?? Number.NaN));
  const counts = ranged.length > 0 ? countsIn(document) : undefined;
  return ranged.map(([name, reported]) => {
    const written = parameterIn(document, name);
    const unit = unitOf(written, reported);
    const [value = 0, least = 0, most = 0] = [reported.value, reported.min, reported.max].map((si = 0) =>
      rounded(fromSi(si, unit)),
    );
    const isCount =
      counts?.has(name) || (!unit.unit && [value, least, most].every(Number.isInteger) && most - least >= WIDE);
    const step = Math.max(roundStep((most - least) / FEWEST_STEPS), isCount ? 1 : 0);
    // The ends are rounded inward, so that every stop is a round number within the range.
    const [min, max] = [Math.ceil(rounded(least / step)) * step, Math.floor(rounded(most / step)) * step];
    return {
      name,
      label: reported.about || name,
      isLive: reported.live,
      isDerived: !reported.live && isFormula(written.value),
      isCount,
      unit,
      min: rounded(min),
      max: rounded(max),
      step,
    };
  });
}

/** A number of a dial as a document or a command writes it. */
export const writtenOn = ({ unit: { unit } }: Dial, shown: number): number | string =>
  unit ? `${shown} ${unit}` : shown;
