import { plus, type Vector } from '../../../shell/plane';
import { shapeOf } from '../figures/catalogue';
import { Pose } from '../figures/figure';
import type { End, Part } from '../parts';
import type { Block, Label, Side } from './block';
import type { Tie } from './columns';
import { type Folded, type Placed, TURNING_ROOM } from './fold';
import { corner, hairpin, Route, swerve } from './route';
import type { Gear } from './train';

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
}

const HUB = 4;
const BEND = 14;

class Planner {
  private readonly poses = new Map<Part, Pose>();

  constructor(private readonly folded: Folded) {}

  private home(part: Part): [Block, Placed] {
    const block = this.folded.network.blocks.get(part) as Block;
    return [block, this.folded.places.get(block) as Placed];
  }

  private inPanel(block: Block, [x, y]: Vector): Vector {
    const { at, way } = this.folded.places.get(block) as Placed;
    return plus(at, [way * x, y]);
  }

  private seatOf(block: Block, part: Part): Vector {
    return this.inPanel(block, block.seats.find((seat) => seat.part === part)?.at ?? [0, 0]);
  }

  private sideOf(part: Part, other: Part): Side {
    return this.home(other)[0].rank > this.home(part)[0].rank ? 1 : -1;
  }

  /** Mirrors a figure so that each port faces its shaft. */
  private poseOf(part: Part): Pose {
    const [block, { way }] = this.home(part);
    const pose = new Pose(block.upright);
    const { heights } = this.folded.network;
    let [across, down] = [0, 0];
    for (const { role, shaft } of part.ends) {
      const [x, y] = pose.place(shapeOf(part).ports?.[role]?.at ?? [0, 0]);
      across += x * way * this.sideOf(part, shaft);
      down += y * way * ((heights.get(this.home(shaft)[0]) ?? 0) - (heights.get(block) ?? 0));
    }
    // A figure that hangs keeps its way up.
    return new Pose(block.upright, [Math.sign(across) || way, shapeOf(part).drop ? 1 : Math.sign(down) || 1]);
  }

  /** How far from a shaft's centre its links end. */
  private reachOf(block: Block, shaft: Part): number {
    const plain = shaft.kind !== 'pendulum' && !block.gears.some(({ axle }) => axle.shaft === shaft);
    return plain ? shapeOf(shaft).half[0] : HUB;
  }

  private tie({ part, end }: Tie): Link {
    const [[block, place], [train, trainPlace]] = [this.home(part), this.home(end.shaft)];
    const side = this.sideOf(part, end.shaft);
    const { ports, half } = shapeOf(part);
    const port = ports?.[end.role] ?? { at: [0, 0], reach: half[0] };
    const start = plus(plus(this.seatOf(block, part), this.poses.get(part)?.place(port.at) ?? [0, 0]), [
      place.way * side * (port.reach ?? 0),
      0,
    ]);
    const exit: Vector = [place.edges[side], start[1]];

    const trainSide = -side as Side;
    const outward = trainPlace.way * trainSide;
    const hub = this.seatOf(train, end.shaft);
    const lane = train.lanes.get(end.shaft)?.[trainSide];
    const entry: Vector = [trainPlace.edges[trainSide], lane === undefined ? hub[1] : trainPlace.at[1] + lane];
    const arrival =
      lane === undefined
        ? [plus(hub, [outward * this.reachOf(train, end.shaft), 0])]
        : [...corner([hub[0] + BEND * outward, entry[1]], [hub[0], entry[1] + BEND]), plus(hub, [0, -HUB])];

    const bulge = place.way * side * Math.min(TURNING_ROOM - 6, 10 + 0.06 * Math.abs(entry[1] - exit[1]));
    const turning = place.row !== trainPlace.row;
    const route = new Route([start, ...(turning ? hairpin(exit, entry, bulge) : swerve(exit, entry, 0)), ...arrival]);
    const level = Math.abs(entry[1] - exit[1]) < 1 && train.gears.length === 0;
    const middle: Vector = [(exit[0] + entry[0]) / 2, (exit[1] + entry[1]) / 2];
    const figureAt = turning
      ? plus(middle, [bulge, 0])
      : plus(level ? route.at(route.length / 2).point : middle, Math.abs(entry[1] - exit[1]) < 24 ? [0, -14] : [0, 0]);
    const roleAt = port.named ? ([place.at[0] + place.way * side * (half[0] + 8), start[1] + 9] as Vector) : undefined;
    return { part, end, route, figureAt, roleAt };
  }

  private satellite(block: Block, part: Part): Link {
    const end = part.ends[0] as End;
    const [from, to] = [this.seatOf(block, part), this.seatOf(block, end.shaft)];
    const way = Math.sign(to[1] - from[1]);
    const points = swerve(
      plus(from, [0, way * shapeOf(part).half[1]]),
      plus(to, [0, -way * this.reachOf(block, end.shaft)]),
      1,
    );
    return { part, end, route: new Route(points) };
  }

  plan(): Plan {
    const { columns, ties, blocks } = this.folded.network;
    for (const part of blocks.keys()) this.poses.set(part, this.poseOf(part));
    const plan: Plan = { figures: [], gears: [], links: ties.map((tie) => this.tie(tie)), labels: [] };
    for (const block of columns.flat()) {
      const place = (point: Vector) => this.inPanel(block, point);
      for (const { part, at } of block.seats) {
        if (block.gears.some(({ axle }) => axle.shaft === part)) continue;
        plan.figures.push({ part, at: place(at), pose: this.poses.get(part) ?? new Pose() });
      }
      const first = plan.gears.length;
      for (const gear of block.gears) {
        const mate = gear.mate && {
          ...gear.mate,
          gear: plan.gears[first + block.gears.indexOf(gear.mate.gear)] as Gear,
        };
        const at = place(gear.axle.at);
        plan.gears.push({ ...gear, axle: { ...gear.axle, at }, mate });
        const end = mate?.mesh.ends.find(({ shaft }) => shaft === gear.axle.shaft);
        if (mate && end)
          plan.links.push({ part: mate.mesh, end, route: new Route([mate.gear.axle.at, at]), inMesh: true });
      }
      plan.links.push(...block.satellites.map((part) => this.satellite(block, part)));
      const along = ({ box, target }: Label) => (target ?? box.at)[0];
      for (const { part, box, target } of block.labels.toSorted((a, b) => along(a) - along(b))) {
        plan.labels.push({ part, box: { ...box, at: place(box.at) }, target: target && place(target) });
      }
    }
    return plan;
  }
}

export const planOf = (folded: Folded): Plan => new Planner(folded).plan();
