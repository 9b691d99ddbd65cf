import type { MachineDocument } from 'wheelwork';
import { factsOf } from '../../shell/linkage/plate';
import { hullOf } from '../../shell/linkage/shapes';
import { cross, dot, minus, plus, times, type Vector } from '../../shell/plane';
import { constantOf, isSolid, Refusal, vectorOf, withSettings, written } from './elements';
import { distance, jointsOn, placeOn, SAME_PLACE, type Sketch, sketchOf } from './sketch';

// Of a body with one joint, which has no shape to go by.
const LEAST_GYRATION_M = 0.01;
const DIGITS = 6;

/** The centre, and the square of the radius of gyration, of an even bar or plate between these corners. */
export function evenSpread(corners: Vector[]): { centre: Vector; squaredRadius: number } {
  const hull = hullOf(corners);
  const [first = [0, 0], second] = hull;
  if (!second) return { centre: first, squaredRadius: LEAST_GYRATION_M ** 2 };
  if (hull.length === 2) {
    return { centre: times(plus(first, second), 0.5), squaredRadius: distance(first, second) ** 2 / 12 };
  }
  // A fan of triangles from the first corner. Each has the area (p×q)/2, and about that corner r² = (p·p + p·q + q·q)/6.
  let [area, moment, polar] = [0, [0, 0] as Vector, 0];
  for (const [index, corner] of hull.entries()) {
    const [p, q] = [minus(corner, first), minus(hull[index + 1] ?? first, first)];
    const share = cross(p, q) / 2;
    area += share;
    moment = plus(moment, times(plus(p, q), share / 3));
    polar += (share * (dot(p, p) + dot(p, q) + dot(q, q))) / 6;
  }
  const offset = times(moment, 1 / area);
  return { centre: plus(first, offset), squaredRadius: polar / area - dot(offset, offset) };
}

/** The settings of a body with this mass spread evenly between its corners. */
export function evenMass(mass: number, corners: Vector[]) {
  const { centre, squaredRadius } = evenSpread(corners);
  return { inertia: Number((mass * squaredRadius).toPrecision(DIGITS)), centre: written(centre) };
}

export const cornersOf = (sketch: Sketch, body: string): Vector[] =>
  jointsOn(sketch, body).map((joint) => placeOn(joint, body));

export const massOf = ({ document }: Sketch, body: string): number =>
  constantOf(document, document.elements[body]?.mass, 'kg') ?? Number(factsOf(document, body).mass ?? 0);

const inertiaOf = ({ document }: Sketch, body: string): number =>
  constantOf(document, document.elements[body]?.inertia, 'kg*m^2') ?? 0;

function isEven(sketch: Sketch, body: string): boolean {
  const { inertia, centre } = evenMass(massOf(sketch, body), cornersOf(sketch, body));
  const given = vectorOf(sketch.document, sketch.document.elements[body]?.centre);
  return distance(centre, given) < SAME_PLACE && Math.abs(inertia - inertiaOf(sketch, body)) < 1e-4 * inertia;
}

/** A body whose mass was spread evenly has it so in its new shape. Any other keeps its centre and inertia. */
export function withMassesFollowing(before: Sketch, document: MachineDocument): MachineDocument {
  const after = sketchOf(document);
  return [...after.poses.keys()]
    .filter(
      (body) => before.poses.has(body) && !isSolid(document, body) && isEven(before, body) && !isEven(after, body),
    )
    .reduce(
      (whole, body) => withSettings(whole, body, evenMass(massOf(after, body), cornersOf(after, body))),
      document,
    );
}

/** Its inertia keeps in proportion. */
export function setMass(sketch: Sketch, body: string, mass: number): MachineDocument {
  if (!(mass > 0)) throw new Refusal('Mass: it must be above 0 kg.');
  if (sketch.document.elements[body]?.inertia === undefined) return withSettings(sketch.document, body, { mass });
  const inertia = (inertiaOf(sketch, body) * mass) / (massOf(sketch, body) || mass);
  return withSettings(sketch.document, body, { mass, inertia: Number(inertia.toPrecision(DIGITS)) });
}
