import type { ModelNode } from 'wheelwork';
import type { Box, Point } from '../geometry';
import type { Model } from '../scene/model';
import { byAxis, centreOf, clipped, holds, shiftedBack, sidesOf, sizeOf, union, widened } from './boxes';
import { moverOf } from './moves';

// These are shares of the size of all that moves.
/** How far a part may leave the others and still be kept in view. */
const LEASH = 0.6;
/** What stands still is shown whole if it reaches no further than this. Of a longer floor there is a margin. */
const SURROUNDINGS = 0.5;
const MARGIN = 0.08;
/** A machine that is still on its way after going this far is followed. */
const JOURNEY = 0.3;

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

  /** `forecast` has the values of the model's outputs at moments of its first seconds. It leaves the model at rest. */
  constructor(
    private readonly model: Model,
    forecast: ArrayLike<number>[],
    private readonly explosion: number,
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
      .flatMap((name) => model.posedBoxes(name, explosion));
    this.restart();
  }

  /** Boxes round what is to be in view, before the camera is carried along. */
  get boxes(): Box[] {
    const subject = union(this.swept);
    const [near, margin] = [SURROUNDINGS, MARGIN].map((share) => widened(subject, share * sizeOf(subject))) as [
      Box,
      Box,
    ];
    return [
      ...this.swept,
      ...this.still.map((box) => (holds(near, box) && !this.follows ? box : clipped(box, margin))),
    ];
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
    const isOnItsWay = last >= Math.max(...distances) && last - late > 0.15 * last;
    this.sweep(isOnItsWay && last > JOURNEY * sizeOf(union(this.start.flat())));
  }

  /** Takes in the model as it is posed. Answers whether the frame has changed. */
  see(): boolean {
    const pose = this.pose();
    const subject = union(this.swept);
    const slack = MARGIN * sizeOf(subject);
    const room = widened(subject, slack / 2);
    const hasLeft = (boxes: Box[]) => !holds(room, union(boxes));
    if (!this.follows && pose.every(hasLeft) && Math.hypot(...this.travelIn(pose)) > slack) {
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
    return this.moving.map((name) => this.model.posedBoxes(name, this.explosion));
  }

  private placed(pose: Pose): Box[] {
    const travel = this.follows ? this.travelIn(pose) : ORIGIN;
    return pose.flat().map((box) => shiftedBack(box, travel));
  }

  /** Along each axis, the way that even the hindmost node has gone. */
  private travelIn(pose: Pose): Point {
    const [from, to] = [this.start, pose].map((each) => each.map((boxes) => centreOf(union(boxes))));
    return byAxis((axis) => {
      const ways = (to ?? []).map((centre, node) => centre[axis] - (from?.[node]?.[axis] ?? 0));
      return Math.max(Math.min(...ways), 0) + Math.min(Math.max(...ways), 0);
    });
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
