// The lines and arcs of an outline, for drawing it and for pointing at it.
import { cross, dot, lengthOf, minus, plus, times, turned, type Vector } from '../plane';

/** A line, or an arc that turns by `turn` radians to the left. */
export interface Side {
  from: Vector;
  to: Vector;
  turn: number;
}

/** As the core reports one: each corner, with the curvature of the side that starts there. The solid is on the left. */
export type Loop = [x: number, y: number, curvature: number][];

const STRAIGHT = 1e-7;
const FLAT_STEP = Math.PI / 24;

export const isStraight = ({ turn }: Side): boolean => Math.abs(turn) < STRAIGHT;

export const sidesOfLoop = (loop: Loop): Side[] =>
  loop.map(([x, y, curvature], index) => {
    const [toX, toY] = loop[(index + 1) % loop.length] as Loop[0];
    const sine = (curvature * Math.hypot(toX - x, toY - y)) / 2;
    return { from: [x, y], to: [toX, toY], turn: 2 * Math.asin(Math.max(-1, Math.min(1, sine))) };
  });

/** An arc turns by twice the bend between its two chords at any point of it. */
export function sideThrough(from: Vector, through: Vector, to: Vector): Side {
  const [first, second] = [minus(through, from), minus(to, through)];
  return { from, to, turn: 2 * Math.atan2(cross(first, second), dot(first, second)) };
}

export function pointAlong(side: Side, share: number): Vector {
  const { from, to, turn } = side;
  const reach = isStraight(side) ? share : Math.sin((share * turn) / 2) / Math.sin(turn / 2);
  return plus(from, times(turned(minus(to, from), ((share - 1) * turn) / 2), reach));
}

export function centreOfArc({ from, to, turn }: Side): Vector {
  const [x, y] = minus(to, from);
  return plus(times(plus(from, to), 0.5), times([-y, x], 0.5 / Math.tan(turn / 2)));
}

/** For a side that turns by half a circle or less. */
export function distanceToSide(point: Vector, side: Side): number {
  const { from, to, turn } = side;
  const chord = minus(to, from);
  const isBeside =
    dot(minus(point, from), turned(chord, -turn / 2)) > 0 && dot(minus(point, to), turned(chord, turn / 2)) < 0;
  if (!isBeside) return Math.min(lengthOf(minus(point, from)), lengthOf(minus(point, to)));
  if (isStraight(side)) return Math.abs(cross(chord, minus(point, from))) / lengthOf(chord);
  const centre = centreOfArc(side);
  return Math.abs(lengthOf(minus(point, centre)) - lengthOf(minus(from, centre)));
}

/** The corners of a polygon that follows a closed chain. */
export const polygonOf = (sides: Side[]): Vector[] =>
  sides.flatMap((side) => {
    const steps = Math.max(1, Math.ceil(Math.abs(side.turn) / FLAT_STEP - 1e-9));
    return Array.from({ length: steps }, (_, step) => pointAlong(side, step / steps));
  });

/** By the count of its edges that a ray from the point crosses. */
export function encloses(polygon: Vector[], [x, y]: Vector): boolean {
  let inside = false;
  for (const [index, [fromX, fromY]] of polygon.entries()) {
    const [toX, toY] = polygon[(index + 1) % polygon.length] as Vector;
    if (fromY > y !== toY > y && x < fromX + ((y - fromY) / (toY - fromY)) * (toX - fromX)) inside = !inside;
  }
  return inside;
}

/** The lowest and the highest corner of the box round some points. */
export function boxOf(points: Vector[]): [Vector, Vector] {
  const extreme = (pick: (a: number, b: number) => number, first: number) =>
    points.reduce<Vector>(([a, b], [x, y]) => [pick(a, x), pick(b, y)], [first, first]);
  return [extreme(Math.min, Infinity), extreme(Math.max, -Infinity)];
}

export const boxesMeet = (a: [Vector, Vector], b: [Vector, Vector]): boolean =>
  ([0, 1] as const).every((axis) => a[0][axis] <= b[1][axis] && b[0][axis] <= a[1][axis]);

/** The box round a closed chain. An arc reaches furthest where it runs level or upright. */
export function boxOfSides(sides: Side[]): [Vector, Vector] {
  const extremes = sides.flatMap((side) => {
    if (isStraight(side)) return [side.from];
    const [x, y] = minus(side.to, side.from);
    const start = Math.atan2(y, x) - side.turn / 2;
    const shares = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((quarters) => ((quarters * Math.PI) / 2 - start) / side.turn);
    return [0, ...shares.filter((share) => share > 0 && share < 1)].map((share) => pointAlong(side, share));
  });
  return boxOf(extremes);
}

/** The circle that a closed chain is, if it strays from one by no more than this share of the radius. */
export function circleOf(sides: Side[], within = 1e-6): { centre: Vector; radius: number } | undefined {
  if (sides.some(isStraight)) return undefined;
  const whole = sides.reduce((sum, { turn }) => sum + turn, 0);
  const centre = sides.reduce<Vector>((sum, side) => plus(sum, times(centreOfArc(side), side.turn / whole)), [0, 0]);
  const radii = sides.flatMap((side) => [0, 0.5].map((share) => lengthOf(minus(pointAlong(side, share), centre))));
  const radius = radii.reduce((sum, each) => sum + each, 0) / radii.length;
  return radii.every((each) => Math.abs(each - radius) <= within * radius) ? { centre, radius } : undefined;
}
