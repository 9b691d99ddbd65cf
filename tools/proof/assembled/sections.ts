// Cuts across solids at right angles to their z, in mm.
import type { Closed } from '../assembly.ts';
import type { Point } from './design.ts';

export type Loop = Point[];

/** Outer loops run anticlockwise, and holes clockwise. */
export function sectionOf({ solid }: Closed, z: number): Loop[] {
  const cut = solid.slice(z);
  const loops = cut.toPolygons();
  cut.delete();
  return loops;
}

export function depthsOf({ solid }: Closed): [number, number] {
  const { min, max } = solid.boundingBox();
  return [min[2], max[2]];
}

export const edgesOf = (loop: Loop): [Point, Point][] => loop.map((to, index) => [loop.at(index - 1) as Point, to]);

export const areaOf = (loop: Loop): number =>
  edgesOf(loop).reduce((sum, [[x0, y0], [x1, y1]]) => sum + (x0 * y1 - x1 * y0) / 2, 0);

export function encloses(loop: Loop, [x, y]: Point): boolean {
  const crossed = edgesOf(loop).filter(
    ([[x0, y0], [x1, y1]]) => y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0),
  );
  return crossed.length % 2 === 1;
}

export function distanceTo(loop: Loop, [x, y]: Point): number {
  return edgesOf(loop).reduce((least, [[x0, y0], [x1, y1]]) => {
    const [dx, dy] = [x1 - x0, y1 - y0];
    const share = Math.min(1, Math.max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy) || 0));
    return Math.min(least, Math.hypot(x0 + share * dx - x, y0 + share * dy - y));
  }, Infinity);
}
