import { boundsOf } from '../../shell/linkage/shapes';
import { minus, plus, type Vector } from '../../shell/plane';
import { originOf } from '../catalogue';
import type { Bounds } from '../input/camera';
import type { Poses } from '../model/sketch';
import type { Design } from './design';

const EMPTY_BOARD: Bounds = [
  [-0.3, -0.25],
  [0.7, 0.5],
];
// What is thrown or dropped is followed for this many of the linkage's own sizes.
const FARTHEST = 1;

/** The room that a design moves in. */
export function roomOf({ document, linkage, start, forecast }: Design): Bounds {
  if (linkage.bodies.length === 0) return EMPTY_BOARD;
  const first = boundsOf(linkage, start);
  const { body = '', axis = 0 } = originOf(document)?.follows ?? {};
  const along = (poses?: Poses) => poses?.get(body)?.position[axis] ?? 0;
  const seen = forecast.frames.map((poses) => {
    // The view goes with a machine that travels.
    const back = ([0, 0] as Vector).with(axis, along(forecast.frames[0]) - along(poses)) as Vector;
    return boundsOf(linkage, { elements: Object.fromEntries(poses) }).map((corner) => plus(corner, back)) as Bounds;
  });
  const all = [first, ...seen];
  const slack = FARTHEST * Math.max(...minus(first[1], first[0]));
  const least = (axis: 0 | 1) => Math.max(first[0][axis] - slack, Math.min(...all.map(([low]) => low[axis])));
  const most = (axis: 0 | 1) => Math.min(first[1][axis] + slack, Math.max(...all.map(([, high]) => high[axis])));
  return [[least(0), least(1)] as Vector, [most(0), most(1)]];
}
