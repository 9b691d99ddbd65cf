// uPlot's own line moves dense samples onto whole pixels across, which makes a staircase of a steep curve.
import type UPlot from 'uplot';

type Values = ArrayLike<number | null | undefined>;

/**
 * The samples to draw, in unbroken stretches. Of those in one column of pixels, the first, the last, the lowest and the
 * highest make the same line as all of them. The line bridges `undefined`, and breaks at `null`.
 */
export function stretchesOf(
  values: Values,
  first: number,
  last: number,
  columnOf: (index: number) => number,
): number[][] {
  const stretches: Map<number, { start: number; low: number; high: number; end: number }>[] = [];
  let isBroken = true;
  for (let index = first; index <= last; index++) {
    const value = values[index];
    if (value === null) isBroken = true;
    if (typeof value !== 'number') continue;
    if (isBroken) stretches.push(new Map());
    isBroken = false;
    const column = columnOf(index);
    const kept = stretches.at(-1)?.get(column) ?? { start: index, low: index, high: index, end: index };
    if (value < Number(values[kept.low])) kept.low = index;
    if (value > Number(values[kept.high])) kept.high = index;
    kept.end = index;
    stretches.at(-1)?.set(column, kept);
  }
  return stretches.map((columns) =>
    [...columns.values()].flatMap((kept) => [...new Set(Object.values(kept))].sort((a, b) => a - b)),
  );
}

/** A line through the samples, each at its true place. */
export const trace: UPlot.Series.PathBuilder = (plot, series, first, last) => {
  const values = plot.data[series] ?? [];
  const xOf = (index: number) => plot.valToPos(plot.data[0][index] ?? 0, 'x', true);
  const stroke = new Path2D();
  for (const stretch of stretchesOf(values, first, last, (index) => Math.floor(xOf(index)))) {
    const line = new Path2D();
    for (const index of stretch) line.lineTo(xOf(index), plot.valToPos(values[index] ?? 0, 'y', true));
    stroke.addPath(line);
  }
  return { stroke };
};
