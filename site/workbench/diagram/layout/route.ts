import { lengthOf, minus, plus, times, type Vector } from '../../../shell/plane';
import { range } from '../instant';

const CURVE_STEPS = 14;

function bezier(a: Vector, b: Vector, c: Vector, d: Vector): Vector[] {
  return range(CURVE_STEPS + 1).map((step) => {
    const [t, s] = [step / CURVE_STEPS, 1 - step / CURVE_STEPS];
    return [times(a, s ** 3), times(b, 3 * s * s * t), times(c, 3 * s * t * t), times(d, t ** 3)].reduce(plus);
  });
}

/** Leaves and arrives along x (0) or y (1). */
export function swerve(from: Vector, to: Vector, axis: 0 | 1): Vector[] {
  const half = (to[axis] - from[axis]) / 2;
  const lead: Vector = axis === 0 ? [half, 0] : [0, half];
  return bezier(from, plus(from, lead), minus(to, lead), to);
}

/** Leaves along x and arrives along y. */
export function corner(from: Vector, to: Vector): Vector[] {
  return bezier(from, [(from[0] + to[0]) / 2, from[1]], [to[0], (from[1] + to[1]) / 2], to);
}

/** Out by `bulge` along x, along y, and back. */
export function hairpin(from: Vector, to: Vector, bulge: number): Vector[] {
  const x = from[0] + bulge;
  const bend = Math.sign(to[1] - from[1]) * Math.min(Math.abs(bulge), Math.abs(to[1] - from[1]) / 2);
  return [...corner(from, [x, from[1] + bend]), ...corner(to, [x, to[1] - bend]).reverse()];
}

/** A line of points, measured along its length. */
export class Route {
  readonly points: Vector[] = [];
  private readonly distances: number[] = [];
  readonly length: number = 0;

  constructor(points: Vector[]) {
    for (const point of points) {
      const last = this.points.at(-1);
      const step = last ? lengthOf(minus(point, last)) : 0;
      if (last && step < 1e-6) continue;
      this.length += step;
      this.points.push(point);
      this.distances.push(this.length);
    }
  }

  /** What is left of it from that far along on. */
  from(distance: number): Vector[] {
    return [this.at(distance).point, ...this.points.filter((_, index) => (this.distances[index] ?? 0) > distance)];
  }

  /** The point that far along it, and its direction there. */
  at(distance: number): { point: Vector; along: Vector } {
    const index = Math.max(
      1,
      this.distances.findIndex((reached) => reached >= Math.min(distance, this.length)),
    );
    const from = this.points[index - 1] ?? [0, 0];
    const step = minus(this.points[index] ?? plus(from, [1, 0]), from);
    const along = times(step, 1 / lengthOf(step));
    return { point: plus(from, times(along, distance - (this.distances[index - 1] ?? 0))), along };
  }
}
