import type { Point } from './geometry';

/** Of a frame of an arm or a motor, in the world. */
export interface Pose {
  position: Point;
  /** w, x, y, z */
  orientation: [number, number, number, number];
}

/** The frame's x, y and z. */
export function axesOf({ orientation: [w, x, y, z] }: Pose): [Point, Point, Point] {
  return [
    [1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)],
    [2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)],
    [2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)],
  ];
}
