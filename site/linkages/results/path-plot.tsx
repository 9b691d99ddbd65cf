import { useEffect, useState } from 'preact/hooks';
import { prefixed } from '../../shell/format';
import type { Vector } from '../../shell/plane';
import type { PlotSource } from '../../shell/plot';
import { line } from '../../shell/svg-paths';
import { titleOfPoint } from './charts';

const ROOM: Vector = [220, 108];
const SIZE: Vector = [310, 140];
const LEFT = 16;
const TOP = 7;
// In metres. A point that moves less than this is drawn as at rest.
const LEAST_SIZE = 1e-6;

/** A point's path to one scale in x and y, with its width and height marked as on a drawing. */
export function PathPlot({ source, point }: { source: PlotSource; point: string }) {
  const [, setDrawnTo] = useState<number>();
  useEffect(() => {
    const redraw = () => setDrawnTo(source.history.times.at(-1));
    const undos = [source.on('frame', redraw), source.on('change', redraw)];
    return () => {
      for (const undo of undos) undo();
    };
  }, [source]);

  const [xs, ys] = [source.history.of(`${point}.x`), source.history.of(`${point}.y`)];
  const [leastX, mostY] = [Math.min(...xs), Math.max(...ys)];
  const [width, height] = [Math.max(...xs) - leastX, mostY - Math.min(...ys)];
  const scale = Math.min(ROOM[0] / Math.max(width, LEAST_SIZE), ROOM[1] / Math.max(height, LEAST_SIZE));
  const [left, top] = [LEFT + (ROOM[0] - width * scale) / 2, TOP + (ROOM[1] - height * scale) / 2];
  const [right, bottom] = [left + width * scale, top + height * scale];
  const places = xs.map((x, index): Vector => [left + (x - leastX) * scale, top + (mostY - (ys[index] ?? 0)) * scale]);
  const [wide, high] = [prefixed(width, 'm'), prefixed(height, 'm')];
  const [x, y] = places.at(-1) ?? [];
  return (
    <figure class="chart">
      <figcaption>
        Path <span>to scale</span>
      </figcaption>
      <svg class="path-plot" viewBox={`0 0 ${SIZE.join(' ')}`} role="img" aria-label={`${wide} wide and ${high} high`}>
        <path class="dimension" d={`M${left} ${bottom + 6}v4H${right}v-4M${right + 6} ${top}h4V${bottom}h-4`} />
        <text x={(left + right) / 2} y={bottom + 22} text-anchor="middle">
          {wide}
        </text>
        <text x={right + 15} y={(top + bottom) / 2 + 4}>
          {high}
        </text>
        <path class="course" d={line(places)} />
        <circle cx={x} cy={y} r={3.5} />
      </svg>
      <ul class="legend">
        <li style={{ '--swatch': 'var(--accent)' }}>{titleOfPoint(point)}</li>
      </ul>
    </figure>
  );
}
