import type { ModelNode } from 'wheelwork';
import type { Box, Point } from '../geometry';
import { solidsAtRest } from './at-rest';
import { sidesOf } from './boxes';
import { pixelsInSight } from './visibility';

export interface Viewpoint {
  /** The direction from the model to the camera. */
  from: Point;
  lightTilt: number;
}

// In radians, for a view from near the front and for one from the side.
const FRONT = { azimuth: 0.36, elevation: 0.2, lightTilt: 0.36 };
const SIDE = { azimuth: 1.1, elevation: 0.36, lightTilt: 0.05 };
// A machine's depth, over the larger of its width and its height, at which it gets each.
const DEPTHS = { front: 0.45, side: 1.8 };
const TRIED = [0.2, 0.5, 0.75, 1];
// From behind, positive turns are clockwise, so that view must show clearly more.
const FROM_BEHIND = 0.9;
// Teeth are what there is to watch.
const TOOTHED = 3;

/** `share` goes from 0 at the front to 1 at the side. */
function viewpointAt(share: number, isBehind = false): Viewpoint {
  const between = (key: keyof typeof FRONT) => FRONT[key] + share * (SIDE[key] - FRONT[key]);
  const azimuth = isBehind ? Math.PI - between('azimuth') : between('azimuth');
  return {
    from: [Math.sin(azimuth), Math.tan(between('elevation')), Math.cos(azimuth)],
    lightTilt: between('lightTilt'),
  };
}

/** For a machine that has a front: the deeper it is, the further to the side. */
export function frontalViewpoint(box: Box): Viewpoint {
  const [width, height, depth] = sidesOf(box);
  const share = (depth / Math.max(width, height) - DEPTHS.front) / (DEPTHS.side - DEPTHS.front);
  return viewpointAt(Math.min(Math.max(share, 0), 1));
}

/** For a driveline, whose wheels hide each other: of a few, the one that shows most of the most parts. */
export function clearestViewpoint(nodes: ModelNode[]): Viewpoint {
  const solids = solidsAtRest(nodes);
  const weights = solids.map(({ element, figures }) => (element === undefined ? 0 : figures.teeth ? TOOTHED : 1));
  const tried = [false, true].flatMap((isBehind) =>
    TRIED.map((share) => {
      const viewpoint = viewpointAt(share, isBehind);
      // By the root, a part that comes into sight counts for more than one that grows.
      const shown = pixelsInSight(solids, viewpoint.from).reduce(
        (sum, pixels, solid) => sum + (weights[solid] ?? 0) * Math.cbrt(pixels),
        0,
      );
      return { viewpoint, score: isBehind ? FROM_BEHIND * shown : shown };
    }),
  );
  return tried.reduce((best, each) => (each.score > best.score ? each : best)).viewpoint;
}
