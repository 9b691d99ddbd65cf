// A loop within another is a hole in it, and a loop within a hole is a piece of its own, as when a sheet is cut.
import { boxesMeet, boxOf, distanceToSide, encloses, polygonOf, type Side } from '../../shell/linkage/sides';
import type { Vector } from '../../shell/plane';
import { FaultAt } from './chains';

export interface Region {
  edge: Side[];
  holes: Side[][];
}

interface Ring {
  sides: Side[];
  polygon: Vector[];
  box: [Vector, Vector];
}

const CROSSING = 'Two outlines cross or touch at {place}. Make one of them with Union, or move them apart.';

/** A shape is often written twice, once for its fill and once for its stroke. */
function isCopy(a: Ring, b: Ring, tolerance: number): boolean {
  const liesOn = (ring: Ring, other: Ring) =>
    ring.polygon.every((point) => other.sides.some((side) => distanceToSide(point, side) <= tolerance));
  return boxesMeet(a.box, b.box) && liesOn(a, b) && liesOn(b, a);
}

function isWithin(inner: Ring, outer: Ring): boolean {
  if (inner === outer || !boxesMeet(inner.box, outer.box)) return false;
  const inside = inner.polygon.map((point) => encloses(outer.polygon, point));
  const change = inside.indexOf(!inside[0]);
  if (change >= 0) throw new FaultAt(CROSSING, inner.polygon[inside[0] ? change - 1 : change] as Vector);
  return inside[0] === true;
}

export function regionsOf(loops: Side[][], tolerance: number): Region[] {
  const rings: Ring[] = [];
  for (const sides of loops) {
    const polygon = polygonOf(sides);
    const ring = { sides, polygon, box: boxOf(polygon) };
    if (!rings.some((other) => isCopy(ring, other, tolerance))) rings.push(ring);
  }
  const nested = rings.map((ring) => ({ ring, around: rings.filter((other) => isWithin(ring, other)) }));
  return nested
    .filter(({ around }) => around.length % 2 === 0)
    .map(({ ring, around }) => ({
      edge: ring.sides,
      holes: nested
        .filter((hole) => hole.around.length === around.length + 1 && hole.around.includes(ring))
        .map((hole) => hole.ring.sides),
    }));
}
