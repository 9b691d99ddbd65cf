import { cross, dot, lengthOf, minus, plus, times, turned, unit, type Vector } from '../../../shell/plane';
import { range, TURN } from '../instant';

/** As the report gives a body's walls: a point, and then each wall's end. */
export type Wall = Vector | { through: Vector; to: Vector };

const ARC_STEP = TURN / 72;

function arcPoints(from: Vector, through: Vector, to: Vector): Vector[] {
  const [b, c] = [minus(through, from), minus(to, from)];
  const radial = times(turned(minus(times(b, dot(c, c)), times(c, dot(b, b))), -Math.PI / 2), 0.5 / cross(b, c));
  const centre = minus(from, radial);
  // A chord's angle at the centre is twice the turn at any point of its arc.
  const swept = 2 * Math.atan2(cross(b, minus(c, b)), dot(b, minus(c, b)));
  const steps = Math.ceil(Math.abs(swept) / ARC_STEP);
  return range(steps).map((step) => plus(centre, turned(radial, (swept * (step + 1)) / steps)));
}

export function flatten(walls: Wall[]): Vector[] {
  const points: Vector[] = [];
  for (const wall of walls) {
    points.push(...(Array.isArray(wall) ? [wall] : arcPoints(points.at(-1) ?? [0, 0], wall.through, wall.to)));
  }
  return points;
}

/** Every so many, with the last. */
export function thinned<T>(items: T[], most: number): T[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, index) => index % stride === 0 || index === items.length - 1);
}

/** For each point of a chain, the step that moves the walls on both sides of it by 1 toward their solid side. */
export function mitres(points: Vector[]): Vector[] {
  const last = points.length - 1;
  const closed = last > 1 && lengthOf(minus(points[0] as Vector, points[last] as Vector)) < 1e-9;
  const rightOf = (wall: number): Vector => {
    const index = closed ? (wall + last) % last : Math.min(last - 1, Math.max(0, wall));
    const along = minus(points[index + 1] ?? [0, 0], points[index] ?? [0, 0]);
    return lengthOf(along) > 0 ? turned(unit(along), -Math.PI / 2) : [0, 0];
  };
  return points.map((_, index) => {
    const [before, after] = [rightOf(index - 1), rightOf(index)];
    return times(plus(before, after), 1 / Math.max(0.4, 1 + dot(before, after)));
  });
}
