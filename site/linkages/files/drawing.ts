// What the readers of SVG and DXF make of a file, before anything is joined or fitted.
import { plus, times, type Vector } from '../../shell/plane';

/** A smooth curve, from 0 to 1. A line is one too. */
export type Curve = (share: number) => Vector;

/** Curves that follow each other. */
export interface Stroke {
  curves: Curve[];
  /** The file paints its inside, so it is closed by a line if nothing else closes it. */
  filled?: boolean;
}

/** In metres, with y up. */
export interface Drawing {
  strokes: Stroke[];
  /** Sentences on what was assumed or left out. */
  notes: string[];
  /** The file's own y runs down, and a message gives places as the file has them. */
  yDown?: boolean;
}

/** Of the file's curves, and of the elements that are visited to find them. */
export const MOST_CURVES = 20_000;

export const tooLarge = (): Error =>
  new Error(`It has over ${MOST_CURVES.toLocaleString('en')} lines and curves. Save the part’s outline alone.`);

export const lineBetween =
  (from: Vector, to: Vector): Curve =>
  (share) =>
    plus(times(from, 1 - share), times(to, share));

/** The points centre + major·cos t + minor·sin t, in pieces of at most half a turn. */
export function ellipticArc(centre: Vector, major: Vector, minor: Vector, start: number, sweep: number): Curve[] {
  const count = Math.abs(sweep) > Math.PI + 1e-9 ? 2 : 1;
  return Array.from({ length: count }, (_, piece) => (share) => {
    const angle = start + (sweep * (piece + share)) / count;
    return plus(centre, plus(times(major, Math.cos(angle)), times(minor, Math.sin(angle))));
  });
}

/** By de Casteljau's steps. */
export const bezier =
  (controls: Vector[]): Curve =>
  (share) => {
    let points = controls;
    while (points.length > 1) {
      const before = points;
      points = before.slice(1).map((point, index) => lineBetween(before[index] as Vector, point)(share));
    }
    return points[0] as Vector;
  };
