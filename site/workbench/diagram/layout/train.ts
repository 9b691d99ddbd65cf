import { lengthOf, minus, plus, type Vector } from '../../../shell/plane';
import { polar } from '../drawing';
import { clamp } from '../instant';
import { endAt, type Part, teethOf } from '../parts';
import { ADDENDUM, canDraw } from '../teeth';

export interface Axle {
  shaft: Part;
  at: Vector;
}

export interface Gear {
  axle: Axle;
  teeth: number;
  /** Of the pitch circle. */
  radius: number;
  /** Higher gears are drawn over lower ones. */
  level: number;
  /** The gear, earlier in the train, whose teeth it fits. */
  mate?: { gear: Gear; mesh: Part };
}

/** Shafts that are drawn as one picture, seen along their axes, with their gears in mesh. */
export interface Train {
  axles: Axle[];
  gears: Gear[];
}

const HUB_ROOM = 3.5;
const LONGEST = 330;
const LARGEST = 96;
const HEADINGS = [0, 35, -35, 60, -60, 90, -90, 115, -115].map((degrees) => (degrees * Math.PI) / 180);
const SIZES = [1, 0.85, 1.2, 0.7, 1.45];

export const tipRadius = ({ radius, teeth }: Pick<Gear, 'radius' | 'teeth'>) => radius * (1 + (2 * ADDENDUM) / teeth);

/** The pitch radius at which a mesh's larger gear is drawn. More teeth get more room, but not in proportion. */
export const wheelRadius = (teeth: number) => clamp(8.5 * Math.sqrt(teeth), 28, 72);

export function meshesOnFixedAxles(part: Part): boolean {
  const teeth = teethOf(part);
  const outside = part.kind === 'gear_pair' || (part.kind === 'mesh' && !part.settings.internal);
  const shafts = part.ends.filter(
    ({ role, shaft }) => role !== 'housing' && !['pendulum', 'assembly'].includes(shaft.kind),
  );
  return outside && !!teeth && canDraw(teeth) && part.ends.length === 2 && shafts.length === 2;
}

/** How badly two more gears would crowd a train. No gear may hide another's axle. */
function crowding({ axles, gears }: Train, driver: Gear, driven: Gear): number {
  const apart = (gear: Gear, axle: Axle) => lengthOf(minus(gear.axle.at, axle.at)) - tipRadius(gear);
  const hides = (gear: Gear, axle: Axle) => gear.axle !== axle && apart(gear, axle) < HUB_ROOM;
  if (axles.some((axle) => hides(driver, axle) || hides(driven, axle))) return Infinity;
  if (gears.some((gear) => hides(gear, driven.axle))) return Infinity;
  if (lengthOf(driven.axle.at) > LONGEST || Math.max(driver.radius, driven.radius) > LARGEST) return Infinity;
  let overlap = 0;
  for (const gear of gears.filter(({ axle }) => axle !== driver.axle)) {
    const depth = tipRadius(driven) - apart(gear, driven.axle);
    // In one plane, they would seem to be in mesh.
    if (depth > -2 && gear.level === driven.level) return Infinity;
    overlap += Math.max(0, depth);
  }
  return overlap;
}

/** Adds the shaft beyond a mesh to the train, if there is room. */
export function extend(train: Train, from: Axle, mesh: Part, shaft: Part): Axle | undefined {
  const counts = teethOf(mesh) ?? [1, 1];
  const [near, far] = endAt(mesh, 'a')?.shaft === from.shaft ? counts : [counts[1], counts[0]];
  const present = train.gears.filter(({ axle }) => axle === from);
  const idler = present.find(({ teeth }) => teeth === near);
  const usual = (wheelRadius(Math.max(near, far)) * near) / Math.max(near, far);
  let best: { cost: number; driver: Gear; driven: Gear } | undefined;
  for (const radius of idler ? [idler.radius] : SIZES.map((size) => size * usual)) {
    // On each axle, a smaller gear lies over a larger one.
    const level = present[0] ? present[0].level + present[0].radius - radius : 0;
    const driver = idler ?? { axle: from, teeth: near, radius, level };
    for (const heading of HEADINGS) {
      const axle = { shaft, at: plus(from.at, polar((radius * (near + far)) / near, heading)) };
      const driven = {
        axle,
        teeth: far,
        radius: (radius * far) / near,
        level: driver.level,
        mate: { gear: driver, mesh },
      };
      const cost = crowding(train, driver, driven) + 8 * Math.abs(heading) + 30 * Math.abs(Math.log(radius / usual));
      if (cost < (best?.cost ?? Infinity)) best = { cost, driver, driven };
    }
  }
  if (!best) return undefined;
  train.axles.push(best.driven.axle);
  train.gears.push(...(idler ? [] : [best.driver]), best.driven);
  return best.driven.axle;
}
