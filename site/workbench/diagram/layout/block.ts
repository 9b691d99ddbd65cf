import { minus, plus, times, type Vector } from '../../../shell/plane';
import { shapeOf } from '../figures/catalogue';
import { ownersOf, type Part } from '../parts';
import { around, type Box, captionHalf, clearPlace, disc } from './boxes';
import { padded } from './frames';
import type { Group, Seat } from './groups';
import { type Axle, type Gear, tipRadius } from './train';

/** Before the group (-1) or after it (1). */
export type Side = -1 | 1;

export interface Label {
  part: Part;
  box: Box;
  /** What it points at, where that is not plain. */
  target?: Vector;
  /** It is the heading of an open assembly, or lies on a block. */
  form?: 'heading' | 'chip';
}

/** A group with everything in its place. The line of its first axle is y = 0. */
export interface Block extends Group {
  labels: Label[];
  /** Its figures and labels. */
  solids: Box[];
  /** Round those, and its lanes. */
  content: Box;
  /** With room for the frames of the assemblies that it is in. */
  bounds: Box;
  /** A coupling with both shafts on one side stands on end. */
  upright: boolean;
  /** By shaft and side: the height at which a link passes over the gears that are in its way. */
  lanes: Map<Part, Partial<Record<Side, number>>>;
}

const LANE_WIDTH = 14;

const pitchPoint = ({ axle, radius }: Gear, mate: Gear): Vector =>
  plus(axle.at, times(minus(mate.axle.at, axle.at), radius / (radius + mate.radius)));

export function boxOf({ part, at }: Seat, upright: boolean): Box {
  const { half, drop = 0, round } = shapeOf(part);
  return { at: plus(at, [0, drop]), half: upright ? [half[1], half[0]] : half, round };
}

function lanesOf(group: Group, sidesOf: (part: Part) => Side[], taken: Box[]): Block['lanes'] {
  const lanes: Block['lanes'] = new Map();
  const whole = around(taken);
  const blocks = ({ axle, radius }: Gear, { at }: Axle, side: Side) =>
    side * (axle.at[0] - at[0]) > 1 && Math.abs(axle.at[1] - at[1]) < radius;
  for (const side of [-1, 1] as const) {
    let height = whole.at[1] - whole.half[1];
    const hemmedIn = group.axles.filter(
      (axle) => sidesOf(axle.shaft).includes(side) && group.gears.some((gear) => blocks(gear, axle, side)),
    );
    for (const { shaft, at } of hemmedIn.toSorted((a, b) => side * (b.at[0] - a.at[0]))) {
      height -= LANE_WIDTH;
      lanes.set(shaft, { ...lanes.get(shaft), [side]: height });
      const edge = whole.at[0] + side * (whole.half[0] + 60);
      taken.push({ at: [(at[0] + edge) / 2, height], half: [Math.abs(edge - at[0]) / 2, LANE_WIDTH / 2] });
    }
  }
  return lanes;
}

/** @param sidesOf The sides on which a part has links to other groups. */
export function blockOf(group: Group, sidesOf: (part: Part) => Side[], lettering: number): Block {
  const first = (group.seats[0] as Seat).part;
  const upright = !!shapeOf(first).axial && first.ends.length === 2 && new Set(sidesOf(first)).size === 1;
  const geared = (part: Part) => group.gears.some(({ axle }) => axle.shaft === part);
  const figures = [
    ...group.seats.filter(({ part }) => !geared(part)).map((seat) => boxOf(seat, upright)),
    ...group.gears.map((gear) => disc(gear.axle.at, tipRadius(gear) + 1)),
  ];
  const taken = [...figures];
  const lanes = lanesOf(group, sidesOf, taken);
  const laneHeights = taken.slice(figures.length).map(({ at, half }): Box => ({ at: [0, at[1]], half: [0, half[1]] }));
  // No label may lie on a link.
  for (const { shaft, at } of group.axles) {
    for (const side of sidesOf(shaft).filter((side) => lanes.get(shaft)?.[side] === undefined)) {
      taken.push({ at: plus(at, [side * 200, -6]), half: [200, 12] });
    }
  }

  const seats = [...group.seats];
  const labels: Label[] = [];
  for (const part of group.satellites) {
    const [figure, caption] = [shapeOf(part).half, captionHalf(part, lettering)];
    const axle = group.axles.find(({ shaft }) => shaft === part.ends[0]?.shaft) as Axle;
    const half: Vector = [Math.max(figure[0], caption[0]), figure[1] + caption[1] + 13];
    // Its link is upright, so it may not stand level with its axle.
    const box = clearPlace(axle.at, half, -1, [...taken, { at: axle.at, half: [Infinity, 1] }]);
    const away = Math.sign(box.at[1] - axle.at[1]);
    const seat = { part, at: plus(box.at, [0, away * (13 - caption[1])]) };
    seats.push(seat);
    labels.push({ part, box: { at: plus(box.at, [0, away * (13 + figure[1])]), half: caption } });
    taken.push(box, { at: times(plus(axle.at, box.at), 0.5), half: [8, Math.abs(box.at[1] - axle.at[1]) / 2] });
    figures.push(boxOf(seat, false));
  }

  const crowded = group.seats.length > 1;
  const label = (part: Part, target: Vector, side: number, points = crowded) => {
    const box = clearPlace(target, captionHalf(part, lettering), side, taken);
    taken.push(box);
    labels.push({ part, box, target: points ? target : undefined });
  };
  const hanging = ({ part }: Seat) => !!shapeOf(part).drop;
  for (const seat of group.seats.filter(hanging)) {
    const { drop = 0 } = shapeOf(seat.part);
    label(seat.part, plus(seat.at, [0, 2 * drop]), Math.sign(drop), false);
  }
  for (const { part, at } of group.seats.filter((seat) => !hanging(seat))) label(part, at, at[1] < -1 ? -1 : 1);
  for (const gear of group.gears) {
    if (gear.mate) label(gear.mate.mesh, pitchPoint(gear, gear.mate.gear), gear.axle.at[1] > 1 ? 1 : -1);
  }
  const solids = [...figures, ...labels.map(({ box }) => box)];
  const content = around([...solids, ...laneHeights]);
  const bounds = padded(content, ownersOf(first), lettering);
  return { ...group, seats, labels, solids, content, bounds, upright, lanes };
}
