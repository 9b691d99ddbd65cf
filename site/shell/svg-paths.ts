import type { Vector } from './plane';

// The drawing's y runs down the page, and its angles are anticlockwise as the core's are.

const short = (value: number) => Math.round(value * 100) / 100;

export const polar = (radius: number, angle: number): Vector => [radius * Math.cos(angle), -radius * Math.sin(angle)];

export const pair = ([x, y]: Vector) => `${short(x)} ${short(y)}`;
export const line = (points: Vector[]) => (points.length > 0 ? `M${points.map(pair).join('L')}` : '');
export const loop = (points: Vector[]) => `${line(points)}Z`;
export const circle = (radius: number) =>
  `M${radius} 0A${radius} ${radius} 0 0 0 ${-radius} 0A${radius} ${radius} 0 0 0 ${radius} 0Z`;

export function arc(radius: number, from: number, to: number): string {
  const flags = `${Math.abs(to - from) > Math.PI ? 1 : 0} ${to > from ? 0 : 1}`;
  return `M${pair(polar(radius, from))}A${radius} ${radius} 0 ${flags} ${pair(polar(radius, to))}`;
}

/** An open arrowhead with its point at `at`. `along` has length 1. */
export function chevron([x, y]: Vector, [dx, dy]: Vector, size: number): string {
  const wing = (side: number): Vector => [x - size * (dx + side * dy), y - size * (dy - side * dx)];
  return line([wing(1), [x, y], wing(-1)]);
}

export function curvedArrow(radius: number, from: number, to: number, size: number): string {
  const sense = Math.sign(to - from);
  // The head follows the arc a little behind its point.
  return (
    arc(radius, from, to) +
    chevron(polar(radius, to), polar(sense, to + Math.PI / 2 - (sense * size) / radius / 2), size)
  );
}

/** The attributes of a `rect`. */
export const rectangle = ({ at, half }: { at: Vector; half: Vector }, rx: number) => ({
  x: at[0] - half[0],
  y: at[1] - half[1],
  width: 2 * half[0],
  height: 2 * half[1],
  rx,
});

export const moveTo = (at: Vector) => `translate(${pair(at)})`;
// After a long run an angle is too large for the single precision of a transform.
export const rotation = (angle: number) => `rotate(${((-(angle % (2 * Math.PI)) * 180) / Math.PI).toFixed(3)})`;
