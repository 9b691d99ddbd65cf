import type { Pair } from './works';

/** Of a cycloidal wheel or pinion. */
export const TEETH = { fewest: 6, most: 200 };

const PINIONS = [8, 10, 12, 9, 7, 14, 16, 6];
const USUAL_PINION = 9;
// A larger wheel is a labour to cut.
const USUAL_MOST_TEETH = 100;
// No stage's ratio is further than this factor from the mean of all.
const BAND = 1.7;
// These have only the factors of an hour, which the last two stages can then make up.
const PLAIN_WHEELS = [12, 15, 16, 18, 20, 24, 30, 32, 36, 40, 48, 60, 64, 72, 80, 90, 96, 100, 120, 144];
const PLAIN_PINIONS = [8, 12];
const ROUNDING = 1e-10;

export const ratioOf = (pairs: Pair[]): number => pairs.reduce((ratio, [wheel, pinion]) => (ratio * wheel) / pinion, 1);

export const isSameRatio = (a: number, b: number): boolean => Math.abs(a / b - 1) < ROUNDING;

/** What it costs to miss a ratio by a share of it, against about 1 for counts that are awkward. */
export type Miss = (share: number) => number;

/** An exact train beats any other. */
export const EXACTLY: Miss = (share) => (Math.abs(share) < ROUNDING ? 0 : 100 + 1e4 * Math.abs(share));

/** A little more will do. */
export const AT_LEAST: Miss = (share) => (share > -ROUNDING ? 30 * share : 100 - 1e4 * share);

export interface Counts {
  pairs: Pair[];
  cost: number;
}

const isCut = ([wheel, pinion]: Pair) => wheel >= pinion && wheel <= TEETH.most;

function awkwardness([wheel, pinion]: Pair, mean: number): number {
  const large = Math.max(wheel / USUAL_MOST_TEETH - 1, 0);
  return Math.log(wheel / pinion / mean) ** 2 + Math.log(pinion / USUAL_PINION) ** 2 + large;
}

/** The pairs to try for the first of `count` stages that make up a ratio. Only the last two are searched in full. */
function candidates(ratio: number, count: number): Pair[] {
  if (count === 1) return PINIONS.map((pinion): Pair => [Math.ceil(ratio * pinion - 1e-6), pinion]).filter(isCut);
  const mean = ratio ** (1 / count);
  if (count > 2) {
    const plain = PLAIN_PINIONS.flatMap((pinion) => PLAIN_WHEELS.map((wheel): Pair => [wheel, pinion])).filter(isCut);
    return plain.sort((a, b) => awkwardness(a, mean) - awkwardness(b, mean)).slice(0, count > 4 ? 1 : 3);
  }
  return PINIONS.flatMap((pinion) => {
    const [least, most] = [Math.ceil(mean * pinion - 1e-6), Math.min(BAND * mean * pinion, TEETH.most)];
    return Array.from({ length: most - least + 1 }, (_, more): Pair => [least + more, pinion]);
  }).filter(isCut);
}

/** The best counts for a train of `count` stages that steps the speed up by `ratio`, with the largest step first. */
export function countsFor(ratio: number, count: number, miss: Miss): Counts | undefined {
  const mean = ratio ** (1 / count);
  const best = (left: number, stages: number): Counts | undefined => {
    if (stages === 0) return { pairs: [], cost: miss(1 / left - 1) };
    let found: Counts | undefined;
    for (const pair of candidates(left, stages)) {
      const rest = best((left * pair[1]) / pair[0], stages - 1);
      const cost = (rest?.cost ?? Infinity) + awkwardness(pair, mean);
      if (rest && cost < (found?.cost ?? Infinity)) found = { pairs: [pair, ...rest.pairs], cost };
    }
    return found;
  };
  const found = best(ratio, count);
  found?.pairs.sort((a, b) => ratioOf([b]) - ratioOf([a]));
  return found;
}

export function exactCountsFor(ratio: number, count: number): Pair[] | undefined {
  const pairs = countsFor(ratio, count, EXACTLY)?.pairs;
  return pairs && isSameRatio(ratioOf(pairs), ratio) ? pairs : undefined;
}
