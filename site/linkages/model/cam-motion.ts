// A cam's rises, dwells and returns. The follower must end where it starts, so the last return makes up the rest.
import type { MachineDocument, Settings } from 'wheelwork';
import { constantOf, Refusal } from './elements';

export const KINDS = ['rise', 'dwell', 'return'] as const;

const DEGREE = Math.PI / 180;
const LEAST_FREE_DEGREES = 40;

export const kindOf = (segment: Settings) => KINDS.find((kind) => kind in segment) ?? 'dwell';
export const lastReturnIn = (motion: Settings[]): number => motion.findLastIndex((each) => 'return' in each);

const inUnit = (value: number, unit: string): string => `${Number(value.toPrecision(10))} ${unit}`;

/** In millimetres. */
function liftAfter(document: MachineDocument, motion: Settings[]): number {
  const length = (value: unknown) => 1000 * (constantOf(document, value, 'm') ?? 0);
  return motion.reduce((sum, each) => sum + length(each.rise) - length(each.return), 0);
}

export function balanced(document: MachineDocument, motion: Settings[]): Settings[] {
  const last = lastReturnIn(motion);
  const left = liftAfter(document, motion.toSpliced(last, 1));
  if (Math.abs(liftAfter(document, motion)) < 1e-7) return motion;
  if (!(left > 0)) throw new Refusal('The earlier returns would leave nothing for the last one.');
  return motion.with(last, { ...motion[last], return: inUnit(left, 'mm') });
}

/** A further rise and return, in the dwell that is left at the end of the turn. */
export function withLobe(document: MachineDocument, motion: Settings[]): Settings[] {
  const used = motion.reduce((sum, each) => sum + (constantOf(document, each.over ?? each.dwell, 'rad') ?? 0), 0);
  const free = 360 - used / DEGREE;
  if (free < LEAST_FREE_DEGREES - 1e-9) {
    throw new Refusal(`A further lobe needs ${LEAST_FREE_DEGREES}° of the turn. Shorten a rise, a dwell or a return.`);
  }
  const [first = {}] = motion.filter((each) => 'rise' in each);
  const over = Math.floor(0.4 * free);
  // No steeper in its acceleration than the first rise.
  const share = Math.min(1, (over * DEGREE) / (constantOf(document, first.over, 'rad') ?? 1)) ** 2;
  const height = inUnit(Number((share * liftAfter(document, [first])).toPrecision(2)), 'mm');
  const angle = inUnit(over, 'deg');
  const gap = { dwell: inUnit(Math.floor(0.1 * free), 'deg') };
  return [...motion, gap, { rise: height, over: angle }, { dwell: 0 }, { return: height, over: angle }];
}

/** Up to the last return but one that reaches the base circle. Nothing if the cam has one lobe. */
export function withoutLobe(document: MachineDocument, motion: Settings[]): Settings[] | undefined {
  const end = motion.findLastIndex(
    (each, index) =>
      'return' in each && index < lastReturnIn(motion) && liftAfter(document, motion.slice(0, index + 1)) < 1e-7,
  );
  return end < 0 ? undefined : motion.slice(0, end + 1);
}
