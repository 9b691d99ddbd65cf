import type { Box, Point } from '../geometry';

export const byAxis = (value: (axis: 0 | 1 | 2) => number): Point => [value(0), value(1), value(2)];

export const union = (boxes: Box[]): Box => [
  byAxis((axis) => boxes.reduce((least, [low]) => Math.min(least, low[axis]), Infinity)),
  byAxis((axis) => boxes.reduce((most, [, high]) => Math.max(most, high[axis]), -Infinity)),
];

export const sidesOf = ([low, high]: Box): Point => byAxis((axis) => high[axis] - low[axis]);

/** Its longest side. */
export const sizeOf = (box: Box): number => Math.max(...sidesOf(box));

export const centreOf = ([low, high]: Box): Point => byAxis((axis) => (low[axis] + high[axis]) / 2);

export const widened = ([low, high]: Box, margin: number): Box => [
  byAxis((axis) => low[axis] - margin),
  byAxis((axis) => high[axis] + margin),
];

export const shiftedBack = (box: Box, shift: Point): Box =>
  box.map((corner) => byAxis((axis) => corner[axis] - shift[axis])) as Box;

/** What lies of it within the limits. One that lies outside them is pressed flat against their side. */
export const clipped = (box: Box, [low, high]: Box): Box =>
  box.map((corner) => byAxis((axis) => Math.min(Math.max(corner[axis], low[axis]), high[axis]))) as Box;

export const holds = ([low, high]: Box, inner: Box): boolean =>
  inner.every((corner) => corner.every((value, axis) => value >= (low[axis] ?? 0) && value <= (high[axis] ?? 0)));

export const cornersOf = (box: Box): Point[] =>
  box.flatMap(([x]) => box.flatMap(([, y]) => box.map(([, , z]): Point => [x, y, z])));
