const GOLDEN = (Math.sqrt(5) - 1) / 2;

/**
 * From 0 to 1, and never repeating. Samples at equal steps would show a fast vibration as a slow one that is not there.
 * Shifted by this they show it as a band.
 */
export const scatter = (count: number): number => (count * count * GOLDEN) % 1;

/** Times for a plot, from one end to the other. */
export function scatteredTimes(from: number, to: number, count: number): Float64Array {
  const timeOf = (index: number) => from + ((to - from) * (index + scatter(index))) / count;
  return Float64Array.from({ length: count + 1 }, (_, index) => (index < count ? timeOf(index) : to));
}

/** Times for a table: the start, each whole step after it, and the end, as on the command line. */
export function steppedTimes(from: number, to: number, every: number): Float64Array {
  const count = Math.ceil(((to - from) / every) * (1 - 1e-12));
  // 3 × 0.1 is not 0.3 in binary.
  const timeOf = (index: number) => (index > 0 ? Number((from + index * every).toPrecision(15)) : from);
  return Float64Array.from({ length: count + 1 }, (_, index) => (index < count ? timeOf(index) : to));
}
