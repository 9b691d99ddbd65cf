import { range, sharpness, TURN } from '../instant';
import type { Travel } from '../travel';

const LEAST_PITCH = 5;

interface MarksProps {
  from: number;
  to: number;
  /** The path of one mark, from its place on the line y = 0. */
  mark: string;
  /** In pixels: where one of the marks is, how far apart they are, and how far they go in a frame. */
  shift: number;
  pitch: number;
  sweep: number;
  opacity?: number;
}

/** A row of marks that goes by. Where it is too fast for the frames, it fades. */
export function Marks({ from, to, mark, shift, pitch, sweep, opacity = 1 }: MarksProps) {
  const first = from + ((((shift - from) % pitch) + pitch) % pitch);
  const places = range(Math.max(0, Math.ceil((to - first) / pitch))).map((index) => first + index * pitch);
  return (
    <path
      d={places.map((x) => `M${x.toFixed(2)} 0${mark}`).join('')}
      opacity={opacity * sharpness({ angle: 0, sweep }, TURN / pitch)}
    />
  );
}

/**
 * Marks at fixed lengths, at any scale: as the view widens, every second one fades away.
 * @param shift The metres by which they have moved.
 */
function Graduation({ scale, shift, sweep, ...row }: Omit<MarksProps, 'pitch'> & { scale: number }) {
  const pitch = scale * 2 ** Math.ceil(Math.log2(LEAST_PITCH / scale));
  const marks = { ...row, pitch: 2 * pitch, sweep: sweep * scale };
  return (
    <>
      <Marks {...marks} shift={shift * scale} />
      <Marks {...marks} shift={shift * scale + pitch} opacity={pitch / LEAST_PITCH - 1} />
    </>
  );
}

/** The ground along y = 0, which goes by as the view follows an axis. */
export function Track({ half, travel }: { half: number; travel: Travel }) {
  return (
    <g class="ground">
      <rect class="soil" x={-half} width={2 * half} height={5} />
      <path d={`M${-half} 0H${half}`} />
      <Graduation
        from={5 - half}
        to={half}
        mark="l-5 5"
        scale={travel.scale}
        shift={-travel.centre}
        sweep={travel.pan}
      />
    </g>
  );
}

interface BarProps {
  from: number;
  to: number;
  y?: number;
  travel: Travel;
  /** Of the figure's pose. */
  sense: number;
  metal?: string;
}

/** A length of a straight axis, whose marks go by as it moves. */
export function Bar({ from, to, y = 0, travel: { scale, position, sweep }, sense, metal = 'steel' }: BarProps) {
  const outline = { x: from, y: -4, width: to - from, height: 8 };
  return (
    <g class={metal} transform={`translate(0 ${y})`}>
      <rect {...outline} />
      <rect class="rounding" {...outline} />
      <g class="lines">
        <Graduation from={from} to={to} mark="m0-4v8" scale={scale} shift={sense * position} sweep={sweep} />
      </g>
    </g>
  );
}
