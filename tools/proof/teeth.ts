// What can be read back from the solids of two gears.
import { type Body, type Closed, type Pose, placeOf, upright, withMoved } from './assembly.ts';

function tipRadius({ corners, group }: Body): number {
  return corners.reduce((most, corner) => Math.max(most, corner.clone().projectOnPlane(group.axis).length()), 0);
}

/** A cut across the tips crosses a circle just inside them twice for each tooth. */
export function countTeeth(gear: Closed): number {
  const { axis } = gear.group;
  const reach = tipRadius(gear);
  const tips = gear.corners.filter((corner) => corner.clone().projectOnPlane(axis).length() > 0.9999 * reach);
  const height = tips.reduce((sum, corner) => sum + corner.dot(axis), 0) / tips.length;
  const loops = withMoved(gear.solid, upright(gear.group), (moved) => {
    const cut = moved.slice(height);
    const polygons = cut.toPolygons();
    cut.delete();
    return polygons.map((loop) => loop.map(([x, y]) => Math.hypot(x, y)));
  });
  const circle = 0.993 * loops.flat().reduce((most, radius) => Math.max(most, radius), 0);
  const crossings = loops.flatMap((loop) =>
    loop.filter((radius, at) => radius > circle !== (loop.at(at - 1) ?? 0) > circle),
  );
  return crossings.length / 2;
}

/**
 * The sum of the gaps before the two flanks, in mm; infinite if b turns by half a pitch and nears neither. The kernel
 * gives only the smaller gap, so b is turned each way until that flank's shrinks steadily, and the turn is added back.
 */
export function backlashOf(a: Closed, b: Closed, teethOfB: number, pose: Pose): number {
  const reach = tipRadius(b);
  const halfPitch = Math.PI / teethOfB;
  const toA = placeOf(a.group, pose).invert();
  const gapAt = (angle: number, within: number): number =>
    withMoved(b.solid, placeOf(b.group, pose, angle).premultiply(toA), (moved) => a.solid.minGap(moved, within));
  // The search is slow over a long distance, so it widens by steps.
  let within = 0.02 * reach * halfPitch;
  let atRest = gapAt(0, within);
  while (atRest >= within && within < reach * halfPitch) {
    within *= 3;
    atRest = gapAt(0, within);
  }
  if (atRest === 0) return 0;

  const gapTowards = (sense: number): number => {
    let [angle, gap, rate] = [0, atRest, 0];
    while (angle < halfPitch) {
      // No point of b moves faster than its tips, so this step cannot close the gap.
      const step = (0.2 * gap) / reach;
      const next = gapAt(sense * (angle + step), 1.3 * gap);
      const before = rate;
      [angle, gap, rate] = [angle + step, next, (gap - next) / step];
      if (rate > 0 && Math.abs(rate - before) < 0.1 * rate) return gap + rate * angle;
    }
    return Number.POSITIVE_INFINITY;
  };
  return gapTowards(1) + gapTowards(-1);
}
