import { useEffect, useRef } from 'preact/hooks';
import type { FlankPressure, MeshCycle } from 'wheelwork';
import { figure } from '../shell/format';

// From no pressure to the top of the scale. It darkens evenly, and reads the same in both themes.
const COLOURS = [
  [253, 246, 205],
  [247, 200, 92],
  [229, 118, 52],
  [173, 43, 62],
  [72, 14, 66],
] as const;
const GRADIENT = `linear-gradient(to right, ${COLOURS.map((colour) => `rgb(${colour})`).join(', ')})`;

function colourAt(share: number): number[] {
  const place = Math.min(share, 1) * (COLOURS.length - 1);
  const below = Math.min(Math.floor(place), COLOURS.length - 2);
  const [from = COLOURS[0], to = COLOURS[0]] = COLOURS.slice(below);
  return from.map((value, channel) => value + (place - below) * ((to[channel] ?? 0) - value));
}

function paint(canvas: HTMLCanvasElement, rows: number[][], top: number): void {
  canvas.width = rows[0]?.length ?? 1;
  canvas.height = rows.length;
  const pixels = [...rows]
    .reverse()
    .flatMap((row) => row.flatMap((pressure) => [...colourAt(pressure / top), pressure > 0 ? 255 : 0]));
  canvas.getContext('2d')?.putImageData(new ImageData(Uint8ClampedArray.from(pixels), canvas.width), 0, 0);
}

interface Props {
  pattern: MeshCycle['pattern'];
  /** Where the teeth touch at this instant. */
  touching: FlankPressure[];
  width: number;
  /** The pressure at the end of the colour scale, unless the pattern has a higher one. */
  leastTop: number;
}

/** Gear 1's leading flank, unrolled. */
export function Pattern({ pattern, touching, width, leastTop }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { z, roll, pressure } = pattern;
  const peak = Math.max(...pressure.map((row) => Math.max(...row)));
  const top = Math.max(peak, leastTop);
  useEffect(() => {
    if (canvas.current) paint(canvas.current, pressure, top);
  }, [pressure, top]);

  const across = (place: number) => 100 * (0.5 + place / width);
  const down = (length: number) => (100 * (roll[1] - length)) / (roll[1] - roll[0]);
  const dots = touching
    .filter(({ flank }) => flank === 'leading')
    .map((point) => `M${across(point.z).toFixed(2)} ${down(point.roll).toFixed(2)}h0`)
    .join('');
  return (
    <figure class="chart pattern">
      <figcaption>
        Gear 1’s flank <span>tip up; contact dotted</span>
      </figcaption>
      <div class="flank" role="img" aria-label={`The pressure on the flank peaks at ${figure(peak / 1e6)} MPa.`}>
        <canvas ref={canvas} style={{ left: `${across(z[0])}%`, width: `${across(z[1]) - across(z[0])}%` }} />
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="rim" d={dots} />
          <path d={dots} />
        </svg>
      </div>
      <p class="pressures">
        0 <span class="colour-scale" style={{ background: GRADIENT }} /> {figure(top / 1e6)} MPa
      </p>
    </figure>
  );
}
