import type { ModelNode } from 'wheelwork';
import type { Box, Point } from '../geometry';
import type { Model } from '../scene/model';
import { byAxis, centreOf, clipped, holds, shiftedBack, sidesOf, sizeOf, union, widened } from './boxes';
import { moverOf } from './moves';

// These are shares of the size of all that moves.
/** How far a part may leave the others and still be kept in view. */
const LEASH = 0.6;
/** What stands still is shown whole if it reaches no further than this. Of a longer floor there is a margin. */
const SURROUNDINGS = 0.8;
const MARGIN = 0.08;
/** A machine that is still on its way is followed, unless it is too slow to leave the view or too fast to be seen so. */
const JOURNEY = { least: 0.15, most: 12 };
/** How far a clock's dial and frame may reach beyond its wheels, as a share of their size. */
const MOVEMENT = 0.75;

const ORIGIN: Point = [0, 0, 0];

/** For each moving node, a box round each of its solids. */
type Pose = Box[][];

function movingNames(nodes: ModelNode[]): Set<string> {
  const names = new Set<string>();
  for (const { name, moves = [], parent = '' } of nodes) if (moves.length > 0 || names.has(parent)) names.add(name);
  return names;
}

/** What the camera keeps in view of a machine, whose parts may swing, fall away or go off together. */
export class Frame {
  /** The camera goes along with the machine. */
  follows = false;
  private readonly moving: string[];
  private readonly still: Box[];
  private readonly start: Pose;
  private readonly poses: Pose[];
  /** Round each moving solid, wherever it has been or is foreseen to be. */
  private swept: Box[] = [];
  private leash!: Box;
  /** Of the journeys that were foreseen. */
  private furthest = 0;
  /** Round a clock's wheels and dial, which its pendulum and its weight would dwarf. */
  private readonly movement?: Box;

  /** `forecast` has the values of the model's outputs at moments of its first seconds. It leaves the model at rest. */
  constructor(
    private readonly model: Model,
    forecast: ArrayLike<number>[],
    private readonly options: { explosion?: number; isAnchored?: boolean; isClock?: boolean } = {},
  ) {
    const shown = model.nodes.filter(({ solids, replaces }) => solids.length > 0 && !replaces).map(({ name }) => name);
    const moving = movingNames(model.nodes);
    this.moving = shown.some((name) => moving.has(name)) ? shown.filter((name) => moving.has(name)) : shown;
    const move = moverOf(model);
    const poseAt = (values: ArrayLike<number>) => {
      move(values);
      return this.pose();
    };
    this.poses = [...forecast, []].map(poseAt);
    this.start = this.poses.pop() as Pose;
    this.still = shown
      .filter((name) => !this.moving.includes(name))
      .flatMap((name) => model.posedBoxes(name, options.explosion));
    const wheels = model.nodes.flatMap(({ name, solids }) =>
      options.isClock
        ? model.posedBoxes(name, options.explosion).filter((_, solid) => solids[solid]?.figures.teeth)
        : [],
    );
    if (wheels.length > 0) this.movement = widened(union(wheels), MOVEMENT * sizeOf(union(wheels)));
    this.restart();
  }

  /** Boxes round what is to be in view, before the camera is carried along. */
  get boxes(): Box[] {
    const { swept, follows, movement } = this;
    // A part that travels alone needs room round it to be seen going anywhere.
    const moving = follows && this.moving.length === 1 ? [widened(union(swept), 2 * sizeOf(union(swept)))] : swept;
    const subject = union(moving);
    const [near, margin] = [SURROUNDINGS, MARGIN].map((share) => widened(subject, share * sizeOf(subject))) as [
      Box,
      Box,
    ];
    const boxes = [...moving, ...this.still.map((box) => (holds(near, box) && !follows ? box : clipped(box, margin)))];
    return movement ? boxes.filter((box) => holds(movement, box)) : boxes;
  }

  /** Round every solid, as the machine stands and as it started. */
  get whole(): Box[] {
    return [...this.still, ...this.start.flat(), ...this.pose().flat(), ...(this.follows ? [] : this.swept)];
  }

  /** How far all that moves has gone together, as the model is posed. */
  get travel(): Point {
    return this.follows ? this.travelIn(this.pose()) : ORIGIN;
  }

  /** For a run from the start. */
  restart(): void {
    const distances = this.poses.map((pose) => Math.hypot(...this.travelIn(pose)));
    const [late = 0, last = 0] = [distances[Math.floor(0.75 * distances.length)], distances.at(-1)];
    const isOnItsWay = last >= 0.9 * Math.max(...distances) && last - late > 0.1 * last;
    this.furthest = Math.max(0, ...this.poses.map((pose) => this.journeyIn(pose)));
    const journey = this.furthest / sizeOf(union(this.start.flat()));
    this.sweep(false);
    // A ball in a bowl is best seen with the whole bowl, however far it goes in it.
    const swept = union(this.swept);
    const staysHome = this.still.length > 0 && holds(widened(swept, SURROUNDINGS * sizeOf(swept)), union(this.still));
    const travels = isOnItsWay && journey > JOURNEY.least && journey < JOURNEY.most;
    if (travels && !this.options.isAnchored && !staysHome) this.sweep(true);
  }

  /** Takes in the model as it is posed. Answers whether the frame has changed. */
  see(): boolean {
    const pose = this.pose();
    const subject = union(this.swept);
    const slack = MARGIN * sizeOf(subject);
    const room = widened(subject, slack / 2);
    const hasLeft = (boxes: Box[]) => !holds(room, union(boxes));
    const setsOff =
      !this.follows && !this.options.isAnchored && pose.some(hasLeft) && this.journeyIn(pose) > this.furthest + slack;
    if (setsOff) {
      this.sweep(true);
      return true;
    }
    const boxes = this.placed(pose).map((box) => clipped(box, this.leash));
    const strays = boxes.filter((box) => !holds(room, box));
    // With room to spare, so that the camera does not creep.
    if (strays.length > 0) this.swept.push(clipped(widened(union(strays), slack), widened(this.leash, slack)));
    return strays.length > 0;
  }

  private pose(): Pose {
    return this.moving.map((name) => this.model.posedBoxes(name, this.options.explosion));
  }

  private placed(pose: Pose): Box[] {
    const travel = this.follows ? this.travelIn(pose) : ORIGIN;
    return pose.flat().map((box) => shiftedBack(box, travel));
  }

  /** For each axis, how far each node has gone along it, from the least to the most. */
  private waysIn(pose: Pose): (axis: 0 | 1 | 2) => number[] {
    const [from = [], to = []] = [this.start, pose].map((each) => each.map((boxes) => centreOf(union(boxes))));
    return (axis) => to.map((centre, node) => centre[axis] - (from[node]?.[axis] ?? 0)).sort((a, b) => a - b);
  }

  /** How far even the hindmost node has gone. It is 0 for a machine that has one part which stays. */
  private journeyIn(pose: Pose): number {
    const ways = this.waysIn(pose);
    return Math.hypot(...byAxis((axis) => Math.max(ways(axis)[0] ?? 0, 0) + Math.min(ways(axis).at(-1) ?? 0, 0)));
  }

  /** That of the middle node, which neither a swinging leg nor a lost part can sway. */
  private travelIn(pose: Pose): Point {
    const ways = this.waysIn(pose);
    return byAxis((axis) => ways(axis)[Math.floor(pose.length / 2)] ?? 0);
  }

  private sweep(follows: boolean): void {
    this.follows = follows;
    const poses = [this.start, ...this.poses];
    const placed = poses.map((pose) => this.placed(pose));
    const start = union(this.start.flat());
    const wanders = this.start.map((_, node) =>
      sizeOf(union(poses.map((pose) => centreOf(union(pose[node] ?? []))).map((centre): Box => [centre, centre]))),
    );
    // Where everything moves far, as balls on a slope do, nothing has left the others.
    const leash = LEASH * Math.hypot(...sidesOf(start)) + (follows ? 0 : 2 * Math.min(...wanders));
    this.leash = widened(start, leash);
    this.swept = this.start
      .flat()
      .map((_, solid) => clipped(union(placed.map((boxes) => boxes[solid] as Box)), this.leash));
  }
}
