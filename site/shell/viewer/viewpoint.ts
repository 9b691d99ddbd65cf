import type { Box, Point } from '../geometry';
import { sidesOf } from './boxes';

export interface Viewpoint {
  /** The direction from the model to the camera. */
  from: Point;
  lightTilt: number;
}

// In radians, for a flat machine and for one that is long in z.
const FLAT = { azimuth: 0.36, elevation: 0.2, lightTilt: 0.36 };
const LONG = { azimuth: 1.02, elevation: 0.36, lightTilt: 0.05 };
// A machine's depth, over the larger of its width and its height, at which it counts as each.
const DEPTHS = { flat: 0.3, long: 1.4 };

/** Wheels and bars are seen best from near the front, and what is strung along shafts from the side. */
export function viewpointOf(box: Box): Viewpoint {
  const [width, height, depth] = sidesOf(box);
  const length = (depth / Math.max(width, height) - DEPTHS.flat) / (DEPTHS.long - DEPTHS.flat);
  const share = Math.min(Math.max(length, 0), 1);
  const between = (flat: number, long: number) => flat + share * (long - flat);
  const azimuth = between(FLAT.azimuth, LONG.azimuth);
  return {
    from: [Math.sin(azimuth), Math.tan(between(FLAT.elevation, LONG.elevation)), Math.cos(azimuth)],
    lightTilt: between(FLAT.lightTilt, LONG.lightTilt),
  };
}
