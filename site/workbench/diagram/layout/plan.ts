import { plus, times, type Vector } from '../../../shell/plane';
import { shapeOf } from '../figures/catalogue';
import type { Pose } from '../figures/figure';
import { type End, ownersOf, type Part } from '../parts';
import { type Block, boxOf, type Label } from './block';
import { type Box, disc, overlaps } from './boxes';
import type { Tie } from './columns';
import { type Mounted, SIGN_ROOM } from './consoles';
import { type Folded, type Placed, TURNING_ROOM } from './fold';
import { type Frame, type Framed, framesOf, headingOf } from './frames';
import { blockWith, entryOf, portOf, poseOf, seatOf, sideOf } from './ports';
import { corner, hairpin, Route, swerve } from './route';
import { type Gear, tipRadius } from './train';

/** The way from a part to the shaft at one of its ends. */
export interface Link extends Tie {
  route: Route;
  /** Through the teeth of a train, where there is no shaft to draw. */
  inMesh?: boolean;
  /** Where its power is written. */
  figureAt?: Vector;
  /** Where its role is written, if the picture does not tell it. */
  roleAt?: Vector;
}

/** All that is drawn of one network, in the coordinates of its panel. */
export interface Plan {
  figures: { part: Part; at: Vector; pose: Pose }[];
  /** A gear comes after its mate. */
  gears: Gear[];
  links: Link[];
  labels: Label[];
  consoles: Mounted[];
  frames: Frame[];
  /** Round each figure and gear. A shaft's largest gear comes last. */
  outlines: { part: Part; box: Box }[];
}

const HUB = 4;
const BEND = 14;

const hasGears = ({ gears }: Block, part: Part) => gears.some(({ axle }) => axle.shaft === part);

/** How far from a shaft's centre its links end. */
const reachOf = (block: Block, shaft: Part) =>
  shaft.kind === 'pendulum' || shapeOf(shaft).slides || hasGears(block, shaft) ? HUB : shapeOf(shaft).half[0];

function linkOf({ network, places }: Folded, tie: Tie): Link {
  const { part, end } = tie;
  const { lettering } = network;
  const train = blockWith(network, end.shaft);
  const [here, there] = [places.get(blockWith(network, part)), places.get(train)] as [Placed, Placed];
  const side = sideOf(network, part, end.shaft);
  const toward = here.way * side;
  const port = portOf(network, tie, here.way);
  const start = plus(plus(here.at, port.at), [toward * (port.reach ?? 0), 0]);
  const exit: Vector = [here.edges[side], start[1]];

  const facing = sideOf(network, end.shaft, part);
  const outward = there.way * facing;
  const hub = plus(there.at, seatOf(train, end.shaft, there.way));
  const entry: Vector = [there.edges[facing], there.at[1] + entryOf(network, tie)];
  const arrival =
    entry[1] === hub[1]
      ? [plus(hub, [outward * reachOf(train, end.shaft), 0])]
      : [...corner([hub[0] + BEND * outward, entry[1]], [hub[0], entry[1] + BEND]), plus(hub, [0, -HUB])];

  const climb = Math.abs(entry[1] - exit[1]);
  const turning = here.row !== there.row;
  const bulge = toward * lettering * (turning ? Math.min(TURNING_ROOM - 12, 13 + 0.055 * climb) : 10);
  const route = new Route([
    start,
    ...(turning || facing === side ? hairpin(exit, entry, bulge) : swerve(exit, entry, 0)),
    ...arrival,
  ]);
  const clear = climb < 1 && train.gears.length === 0 && !port.named;
  const sides = [here.at[0] + toward * shapeOf(part).half[0], hub[0] + outward * shapeOf(end.shaft).half[0]] as const;
  const middle: Vector = clear ? [(sides[0] + sides[1]) / 2, exit[1]] : times(plus(exit, entry), 0.5);
  const roleAt: Vector = [
    here.at[0] + toward * (Math.sqrt(Math.max(0, shapeOf(part).half[0] ** 2 - port.at[1] ** 2)) + 21 * lettering),
    start[1] + 12 * lettering,
  ];
  return {
    ...tie,
    route,
    // Nested turns have one middle, so each has its figure nearer to its top.
    figureAt: plus(
      middle,
      turning ? [toward * lettering * (TURNING_ROOM / 2), -0.22 * climb] : [0, climb < 24 ? -14 * lettering : 0],
    ),
    roleAt: port.named ? roleAt : undefined,
  };
}

function satelliteLink(block: Block, { at, way }: Placed, part: Part): Link {
  const end = part.ends[0] as End;
  const [from, to] = [plus(at, seatOf(block, part, way)), plus(at, seatOf(block, end.shaft, way))];
  const down = Math.sign(to[1] - from[1]);
  const points = swerve(
    plus(from, [0, down * shapeOf(part).half[1]]),
    plus(to, [0, -down * reachOf(block, end.shaft)]),
    1,
  );
  return { part, end, route: new Route(points) };
}

/** Moves a link's power down until it is clear of those before it, as it must where many links turn together. */
function withPowersApart(links: Link[], lettering: number): Link[] {
  const taken: Box[] = [];
  return links.map((link) => {
    if (!link.figureAt) return link;
    const box: Box = { at: [...link.figureAt], half: times([20, 7], lettering) };
    while (taken.some((other) => overlaps(box, other))) box.at[1] += 2;
    taken.push(box);
    return { ...link, figureAt: box.at };
  });
}

/** In the order that the signals take. */
function chipLabels(consoles: Mounted[], lettering: number): Label[] {
  const shift = (SIGN_ROOM / 2) * lettering;
  return consoles.toReversed().flatMap(({ chips }) =>
    chips.map(
      ({ part, box: { at, half } }): Label => ({
        part,
        form: 'chip',
        box: { at: plus(at, [shift, 0]), half: [half[0] - shift, half[1]] },
      }),
    ),
  );
}

/** Each heading comes before the first of its assembly's elements. */
function withHeadings(labels: Label[], frames: Frame[], lettering: number): Label[] {
  const all = [...labels];
  for (const frame of frames) {
    const first = all.findIndex(({ part }) => ownersOf(part).includes(frame.assembly));
    all.splice(first, 0, { part: frame.assembly, form: 'heading', box: headingOf(frame, lettering) });
  }
  return all;
}

export function planOf(folded: Folded): Plan {
  const { network, places, consoles } = folded;
  const { lettering } = network;
  const links = withPowersApart(
    network.ties.map((tie) => linkOf(folded, tie)),
    lettering,
  );
  const labels = chipLabels(consoles, lettering);
  const plan: Plan = { figures: [], gears: [], links, labels, consoles, frames: [], outlines: [] };
  const framed: Framed[] = consoles.map(({ box, chips }) => ({ box, owners: ownersOf(chips[0]?.part as Part) }));
  for (const [block, placed] of places) {
    const inPanel = ([x, y]: Vector) => plus(placed.at, [placed.way * x, y]);
    const placedBox = (box: Box) => ({ ...box, at: inPanel(box.at) });
    framed.push({ box: placedBox(block.content), owners: ownersOf(block.seats[0]?.part as Part) });
    for (const { part, at } of block.seats.filter((seat) => !hasGears(block, seat.part))) {
      plan.outlines.push({ part, box: placedBox(boxOf({ part, at }, block.upright)) });
      plan.figures.push({ part, at: inPanel(at), pose: poseOf(network, part, placed.way) });
    }
    const first = plan.gears.length;
    for (const gear of block.gears) {
      const mate = gear.mate && { ...gear.mate, gear: plan.gears[first + block.gears.indexOf(gear.mate.gear)] as Gear };
      const at = inPanel(gear.axle.at);
      plan.gears.push({ ...gear, axle: { ...gear.axle, at }, mate });
      const end = mate?.mesh.ends.find(({ shaft }) => shaft === gear.axle.shaft);
      if (mate && end)
        plan.links.push({ part: mate.mesh, end, route: new Route([mate.gear.axle.at, at]), inMesh: true });
    }
    plan.links.push(...block.satellites.map((part) => satelliteLink(block, placed, part)));
    const along = ({ box, target }: Label) => (target ?? box.at)[0];
    for (const { part, box, target } of block.labels.toSorted((a, b) => along(a) - along(b))) {
      plan.labels.push({ part, box: placedBox(box), target: target && inPanel(target) });
    }
  }
  for (const gear of plan.gears.toSorted((a, b) => a.radius - b.radius)) {
    plan.outlines.push({ part: gear.axle.shaft, box: disc(gear.axle.at, tipRadius(gear)) });
  }
  const frames = framesOf(framed, lettering);
  return { ...plan, frames, labels: withHeadings(labels, frames, lettering) };
}
