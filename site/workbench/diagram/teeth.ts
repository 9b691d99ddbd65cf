import { turned, type Vector } from '../../shell/plane';
import { range, type Spin, TURN } from './instant';

const PRESSURE_ANGLE = Math.PI / 9;
const FLANK_POINTS = 5;
/** In modules. A little short, so that pinions of few teeth clear their wheels. */
export const ADDENDUM = 0.9;
export const DEDENDUM = 1.15;

/** Whether teeth can be drawn at these counts, large enough to be seen. */
export const canDraw = (teeth: number[]) => Math.min(...teeth) >= 5 && Math.max(...teeth) <= 160;

const involute = (angle: number) => Math.tan(angle) - angle;

/** An involute gear of module 1 with a tooth at the angle 0. For a ring it is the hole, with a space at that angle. */
export function toothOutline(teeth: number, ring = false): Vector[] {
  const pitch = teeth / 2;
  const base = pitch * Math.cos(PRESSURE_ANGLE);
  const [root, tip] = ring ? [pitch - ADDENDUM, pitch + DEDENDUM] : [pitch - DEDENDUM, pitch + ADDENDUM];
  const thickness = Math.PI / 2 + (ring ? 0.08 : -0.08);
  const halfAngle = (radius: number) =>
    thickness / teeth + involute(PRESSURE_ANGLE) - involute(Math.acos(Math.min(1, base / radius)));
  const flank = range(FLANK_POINTS).map((step) => root + ((tip - root) * step) / (FLANK_POINTS - 1));
  return range(teeth).flatMap((tooth) => {
    const at = (radius: number, side: number) => turned([radius, 0], (tooth * TURN) / teeth + side * halfAngle(radius));
    return [...flank.map((radius) => at(radius, -1)), ...flank.toReversed().map((radius) => at(radius, 1))];
  });
}

/**
 * The angle at which a gear's teeth fit those of its mate. It differs from its shaft's angle by a constant.
 * @param line The direction from the mate's centre to the gear's or, with a ring, from the ring's to the pinion's.
 */
export function meshedWith(mate: Spin, mateTeeth: number, teeth: number, line: Spin, internal = false): Spin {
  const ratio = (internal ? mateTeeth : -mateTeeth) / teeth;
  const offset = internal ? 0 : Math.PI + Math.PI / teeth;
  return {
    angle: line.angle + offset + ratio * (mate.angle - line.angle),
    sweep: line.sweep + ratio * (mate.sweep - line.sweep),
  };
}
