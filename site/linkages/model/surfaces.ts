// Where a body with an outline is solid, as the core reports it, for pointing at it.
import type { MachineDocument } from 'wheelwork';
import { factsOf } from '../../shell/linkage/plate';
import {
  boxOf,
  boxOfSides,
  circleOf,
  distanceToSide,
  encloses,
  polygonOf,
  type Side,
  sidesOfLoop,
} from '../../shell/linkage/sides';
import { lengthOf, minus, type Vector } from '../../shell/plane';
import { type Element, solidsIn } from './elements';
import { distance, type Poses, type Sketch, toBody, toWorld } from './sketch';

/** In the body's own frame. */
export interface Surface {
  loops: Side[][];
  polygons: Vector[][];
  box: [Vector, Vector];
  /** Where a pin most likely belongs: the centres of its circles, its origin, and its centre of mass. */
  landmarks: Vector[];
}

const known = new WeakMap<Element, Surface>();

export function surfaceOf(document: MachineDocument, body: string): Surface {
  const element = document.elements[body] as Element;
  const kept = known.get(element);
  if (kept) return kept;
  const { outline = [], centre = [0, 0] } = factsOf(document, body);
  const loops = outline.map(sidesOfLoop);
  const polygons = loops.map(polygonOf);
  const landmarks = [[0, 0], ...loops.map((loop) => circleOf(loop)?.centre), centre].filter(Boolean) as Vector[];
  const surface = { loops, polygons, box: loops.length > 0 ? boxOfSides(loops.flat()) : boxOf([[0, 0]]), landmarks };
  known.set(element, surface);
  return surface;
}

export const isSolidAt = ({ polygons }: Surface, at: Vector): boolean =>
  polygons.filter((polygon) => encloses(polygon, at)).length % 2 === 1;

/** The box round a body's outline, in the world. */
export function extentOf({ document, poses }: Sketch, body: string): [Vector, Vector] {
  const placed = (at: Vector) => toWorld(poses, { body, at });
  const sides = surfaceOf(document, body).loops.flat();
  return boxOfSides(sides.map(({ from, to, turn }) => ({ from: placed(from), to: placed(to), turn })));
}

/** Those that lie over others are mostly the smaller. */
function smallestFirst(document: MachineDocument): string[] {
  const size = (body: string) => lengthOf(minus(...surfaceOf(document, body).box));
  return solidsIn(document).sort((a, b) => size(a) - size(b));
}

/** The shape under a point, or else one whose edge is within reach. */
export function solidNear({ document }: Sketch, poses: Poses, at: Vector, reach = 0): string | undefined {
  const all = smallestFirst(document);
  const isBeside = (body: string) => {
    const own = toBody(poses, body, at);
    return surfaceOf(document, body).loops.some((loop) => loop.some((side) => distanceToSide(own, side) < reach));
  };
  return all.find((body) => isSolidAt(surfaceOf(document, body), toBody(poses, body, at))) ?? all.find(isBeside);
}

/** Of a shape that can move. */
export function landmarkNear({ document }: Sketch, poses: Poses, near: Vector, reach: number) {
  return smallestFirst(document)
    .filter((body) => !document.elements[body]?.fixed)
    .flatMap((body) => surfaceOf(document, body).landmarks.map((at) => ({ body, at: toWorld(poses, { body, at }) })))
    .find(({ at }) => distance(at, near) <= reach);
}
