// The shape of a body with no outline follows from the points at which things take hold of it.
import { cross, dot, lengthOf, minus, plus, times, type Vector } from '../plane';
import { type Body, inWorld, type Joint, type Linkage, type Poses } from './linkage';
import { boxOf, encloses, type Loop, polygonOf, sidesOfLoop } from './sides';

/** In the body's own frame. */
export interface Shape {
  body: Body;
  /** The corners of a plate, the two ends of a bar, or one point. */
  hull: Vector[];
  /** The radius of a wheel that turns about its centre of mass. */
  wheel?: number;
  /** The radius of a weight that hangs by one point. */
  bob?: number;
  /** The convex hull of its outline. */
  rim?: Vector[];
  /** A motor turns it. */
  driven: boolean;
}

export interface Shapes {
  /** From the back to the front. */
  shapes: Shape[];
  /** By a slider's name: the stretch of its line, from b's point, that b's named points and its stop mark out. */
  guides: Map<string, Vector>;
  /** The length of a usual bar, which sets how thick everything is drawn. */
  span: number;
}

// Points that are off a line by less than this share of their distance count as on it.
const IN_LINE = 1e-3;
// A fixed shape that is more than this many times as long as all that moves is a floor, of which a part is enough.
const ENDLESS = 20;
const FLOOR_IN_VIEW = 0.1;

/** Andrew's monotone chain. Points in line give their two ends. */
export function hullOf(points: Vector[]): Vector[] {
  const sorted = points.toSorted((p, q) => p[0] - q[0] || p[1] - q[1]);
  const size = Math.max(0, ...sorted.map((point) => lengthOf(minus(point, sorted[0] as Vector))));
  if (size < 1e-9) return sorted.slice(0, 1);
  const half = (ordered: Vector[]) => {
    const chain: Vector[] = [];
    for (const point of ordered) {
      while (chain.length > 1) {
        const [before, last] = chain.slice(-2) as [Vector, Vector];
        if (cross(minus(last, before), minus(point, before)) > 0) break;
        chain.pop();
      }
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  const hull = [...half(sorted), ...half(sorted.toReversed())];
  const farthestFrom = (from: Vector) =>
    hull.reduce((best, point) => (lengthOf(minus(point, from)) > lengthOf(minus(best, from)) ? point : best));
  const from = farthestFrom(hull[0] as Vector);
  const to = farthestFrom(from);
  const isBar = hull.every((point) => Math.abs(cross(minus(to, from), minus(point, from))) <= IN_LINE * size ** 2);
  return isBar ? [from, to] : hull;
}

function isOnLine(point: Vector, { b, direction = [1, 0] }: Joint): boolean {
  const offset = minus(point, b.at);
  return Math.abs(cross(direction, offset)) <= IN_LINE * lengthOf(offset) + 1e-9;
}

function attachmentsOf({ bodies, joints, loads }: Linkage): Map<string | undefined, Vector[]> {
  const points = new Map<string | undefined, Vector[]>(bodies.map((body) => [body.name, Object.values(body.points)]));
  const anchors = [...joints.flatMap(({ a, b }) => [a, b]), ...loads.map(({ on }) => on)];
  for (const { body, at } of anchors) points.get(body)?.push(at);
  return points;
}

const middleOf = (points: Vector[]): Vector => times(plus(...boxOf(points)), 0.5);

/** Bars join the separate parts of an outline, and whatever holds the body from outside them. */
function solidShape(body: Body, loops: Loop[], points: Vector[], driven: boolean): Shape {
  const polygons = loops.map((loop) => polygonOf(sidesOfLoop(loop)));
  const isOuter = (polygon: Vector[]) =>
    polygon.reduce((area, point, index) => area + cross(polygon.at(index - 1) as Vector, point), 0) > 0;
  const parts = polygons.filter(isOuter);
  const rim = hullOf(parts.flat());
  const middle = middleOf(rim);
  // A point on the edge counts as within it.
  const holds = (part: Vector[], point: Vector) => encloses(part, plus(middle, times(minus(point, middle), 0.98)));
  const isWhole = body.fixed || (parts.length === 1 && points.every((point) => holds(rim, point)));
  if (isWhole) return { body, hull: [], rim, driven };
  const unheld = parts.filter((part) => !points.some((point) => holds(part, point)));
  return { body, hull: hullOf([...points, ...unheld.map(middleOf)]), rim, driven };
}

function shapeOf(body: Body, points: Vector[], joints: Joint[], driven: boolean): Shape {
  const { name, centre, gyration, outline } = body;
  if (outline) return solidShape(body, outline, points, driven);
  const slots = joints.filter(({ kind, b }) => kind === 'slider' && b.body === name);
  // Named points on a slot's line mark its ends, and the rest of the body is joined to the slot's own point.
  const ends = Object.values(body.points).filter((point) => slots.some((slot) => isOnLine(point, slot)));
  const offSlots = points.filter((point) => !ends.includes(point));
  const hull = hullOf([...offSlots, ...slots.map(({ b }) => b.at)]);
  const reach = Math.max(0, ...points.map((point) => lengthOf(minus(point, centre))));
  // The radius of a solid disc of its mass and inertia.
  const radius = Math.SQRT2 * gyration;
  const isAtCentre = ({ body: on, at }: Joint['a']) => on === name && lengthOf(minus(at, centre)) <= IN_LINE * radius;
  const slides =
    slots.length > 0 || joints.some(({ kind, a, turns }) => kind === 'slider' && a.body === name && !turns);
  const hasAxle = joints.some(({ kind, a, b }) => kind === 'pin' && (isAtCentre(a) || isAtCentre(b)));
  if (slides || body.fixed) return { body, hull, driven };
  if (hasAxle && radius > reach) return { body, hull: hullOf([centre, ...hull]), wheel: radius, driven };
  const hangs = hull.length < 2 || (hull.length === 2 && !hasAxle && hull.some((at) => isAtCentre({ body: name, at })));
  if (!hangs) return { body, hull, driven };
  return { body, hull: hullOf([centre, ...hull]), bob: reach > 0 ? Math.min(radius, 0.55 * reach) : radius, driven };
}

function sizeOf({ body, hull, wheel = 0, rim = [] }: Shape): number {
  const corners = body.fixed ? hull : [...hull, ...rim];
  return Math.max(2 * wheel, ...corners.map((point) => lengthOf(minus(point, corners[0] as Vector))));
}

const known = new WeakMap<Linkage, Shapes>();

export function shapesOf(linkage: Linkage): Shapes {
  const kept = known.get(linkage);
  if (kept) return kept;
  const { bodies, joints, fittings } = linkage;
  const points = attachmentsOf(linkage);
  const motors = new Set(fittings.filter(({ kind }) => kind === 'motor').map(({ joint }) => joint));
  const driven = new Set(joints.filter(({ name, kind }) => kind === 'pin' && motors.has(name)).map(({ a }) => a.body));
  // Frames, wheels, cranks and lone blocks lie behind plates, and those behind bars.
  const depth = ({ body, wheel, driven, hull }: Shape) =>
    body.fixed ? 0 : wheel || driven || hull.length < 2 ? 1 : hull.length > 2 ? 2 : 3;
  const shapes = bodies
    .map((body) => shapeOf(body, points.get(body.name) ?? [], joints, driven.has(body.name)))
    .sort((p, q) => depth(p) - depth(q));

  const guides = new Map<string, Vector>();
  for (const slider of joints.filter(({ kind }) => kind === 'slider')) {
    const marks = Object.values(bodies.find(({ name }) => name === slider.b.body)?.points ?? {})
      .filter((point) => isOnLine(point, slider))
      .map((point) => dot(minus(point, slider.b.at), slider.direction ?? [1, 0]));
    const limits = fittings.flatMap(({ joint, limits }) => (joint === slider.name && limits) || []);
    guides.set(slider.name, [Math.min(...marks, ...limits), Math.max(...marks, ...limits)]);
  }

  const lengths = [...shapes.map(sizeOf), ...joints.map(({ kind, length = 0 }) => (kind === 'rod' ? length : 0))]
    .filter((length) => length > 0)
    .sort((p, q) => p - q);
  const result = { shapes, guides, span: lengths[lengths.length >> 1] ?? Infinity };
  known.set(linkage, result);
  return result;
}

/** The lowest and the highest corner of what is drawn at these poses, in the world. Marks reach some 30 px further. */
export function boundsOf(linkage: Linkage, poses: Poses): [Vector, Vector] {
  const points = linkage.joints.flatMap(({ a, b, kind }) => (kind === 'slider' ? [a] : [a, b]));
  const discs = points.map((anchor) => ({ anchor, radius: 0 }));
  const fixtures: [Vector, Vector][] = [];
  for (const { body, hull, wheel, bob, rim = [] } of shapesOf(linkage).shapes) {
    if (body.fixed && rim.length > 0) fixtures.push(boxOf(rim.map((at) => inWorld(poses, { body: body.name, at }))));
    for (const at of [...hull, ...(body.fixed ? [] : rim), ...Object.values(body.points)])
      discs.push({ anchor: { body: body.name, at }, radius: 0 });
    if (wheel ?? bob) discs.push({ anchor: { body: body.name, at: body.centre }, radius: wheel ?? bob ?? 0 });
  }
  const corners = discs.flatMap(({ anchor, radius }) =>
    [-radius, radius].map((reach) => plus(inWorld(poses, anchor), [reach, reach])),
  );
  if (corners.length === 0) return boxOf(fixtures.length > 0 ? fixtures.flat() : [[0, 0]]);
  const [least, most] = boxOf(corners);
  const size = Math.max(...minus(most, least));
  const margin = FLOOR_IN_VIEW * size;
  const near = (point: Vector) =>
    ([0, 1] as const).map((axis) => Math.min(most[axis] + margin, Math.max(least[axis] - margin, point[axis])));
  const shown = fixtures.flatMap((box) => (Math.max(...minus(box[1], box[0])) > ENDLESS * size ? box.map(near) : box));
  return boxOf([least, most, ...(shown as Vector[])]);
}
