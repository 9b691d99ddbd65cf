import type UPlot from 'uplot';

/** How measurements are drawn: each as a dot, or all as a pale band where they are too dense for that. */
export type Mark = 'dots' | 'band';

const STRIP_PX = 2;

/** The outline of the lowest and highest values in each narrow strip. A line through them all would hide the run's. */
const envelope: UPlot.Series.PathBuilder = (plot, series, first, last) => {
  const strips = new Map<number, { x: number; top: number; bottom: number }>();
  for (let index = first; index <= last; index++) {
    const value = plot.data[series]?.[index];
    if (typeof value !== 'number') continue;
    const [x, y] = [plot.valToPos(plot.data[0][index] ?? 0, 'x', true), plot.valToPos(value, 'y', true)];
    const key = Math.floor(x / (STRIP_PX * devicePixelRatio));
    const strip = strips.get(key) ?? { x, top: y, bottom: y };
    strips.set(key, { x: strip.x, top: Math.min(strip.top, y), bottom: Math.max(strip.bottom, y) });
  }
  const outline = new Path2D();
  for (const { x, top } of strips.values()) outline.lineTo(x, top);
  for (const { x, bottom } of [...strips.values()].reverse()) outline.lineTo(x, bottom);
  outline.closePath();
  return { fill: outline, stroke: outline };
};

export function markedSeries(mark: Mark, colour: () => string): UPlot.Series {
  if (mark === 'band')
    return { stroke: colour, fill: colour, width: 1.5, alpha: 0.28, paths: envelope, points: { show: false } };
  return { stroke: colour, alpha: 0.6, paths: () => null, points: { show: true, size: 5, width: 0, fill: colour } };
}
