import { cross, dot, lengthOf, minus, plus, times, type Vector } from '../../shell/plane';

/** Each corner with the next. A bar has one side. */
export const sidesOf = <Corner>(corners: Corner[]): [Corner, Corner][] =>
  corners
    .map((corner, index): [Corner, Corner] => [corner, corners[(index + 1) % corners.length] ?? corner])
    .slice(0, corners.length === 2 ? 1 : undefined);

export function nearestOnSide(point: Vector, [from, to]: [Vector, Vector]): Vector {
  const along = minus(to, from);
  const share = dot(minus(point, from), along) / (dot(along, along) || 1);
  return plus(from, times(along, Math.min(1, Math.max(0, share))));
}

export const isInside = (point: Vector, hull: Vector[]): boolean =>
  hull.length > 2 && sidesOf(hull).every(([from, to]) => cross(minus(to, from), minus(point, from)) >= 0);

/** The point at these distances from two centres, on the same side of them as `near`. Nothing if there is none. */
export function meetingOfCircles(a: Vector, fromA: number, b: Vector, fromB: number, near: Vector): Vector | undefined {
  const between = minus(b, a);
  const gap = lengthOf(between);
  const along = (fromA ** 2 - fromB ** 2 + gap ** 2) / (2 * gap);
  const squaredHeight = fromA ** 2 - along ** 2;
  if (!(squaredHeight > -1e-12 * gap ** 2)) return undefined;
  const height = Math.sqrt(Math.max(squaredHeight, 0)) * (cross(between, minus(near, a)) < 0 ? -1 : 1);
  return plus(a, times(plus(times(between, along), times([-between[1], between[0]], height)), 1 / gap));
}
