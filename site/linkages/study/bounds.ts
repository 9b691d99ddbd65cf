import { boundsOf } from '../../shell/linkage/shapes';
import { minus, type Vector } from '../../shell/plane';
import type { Bounds } from '../input/camera';
import type { Design } from './design';

const EMPTY_BOARD: Bounds = [
  [-0.3, -0.25],
  [0.7, 0.5],
];
// What is thrown or dropped is followed for this many of the linkage's own sizes.
const FARTHEST = 1;

/** The room that a design moves in. */
export function roomOf({ linkage, start, forecast }: Design): Bounds {
  if (linkage.bodies.length === 0) return EMPTY_BOARD;
  const first = boundsOf(linkage, start);
  const all = [first, ...forecast.frames.map((poses) => boundsOf(linkage, { elements: Object.fromEntries(poses) }))];
  const slack = FARTHEST * Math.max(...minus(first[1], first[0]));
  const least = (axis: 0 | 1) => Math.max(first[0][axis] - slack, Math.min(...all.map(([low]) => low[axis])));
  const most = (axis: 0 | 1) => Math.min(first[1][axis] + slack, Math.max(...all.map(([, high]) => high[axis])));
  return [[least(0), least(1)] as Vector, [most(0), most(1)]];
}
