// A pointer, a finger and the keyboard's cursor all work the board through the same four calls.
import { minus, plus, type Vector } from '../../shell/plane';
import {
  drawBody,
  drawLoad,
  drawSlider,
  drawSpring,
  placeJoint,
  toggleGround,
  toggleMotor,
  toggleSlider,
} from '../actions';
import type { Board } from '../board';
import { canJoin, join, type Spot } from '../model/building';
import { GROUND, isSolid, Refusal, settingsOf } from '../model/elements';
import { elementNear, jointNear, jointOf, type Part, partFor, partNamed } from '../model/parts';
import { bothEnds } from '../model/places';
import { moveJoint } from '../model/reshaping';
import { distance, type End, type Joint, SAME_PLACE, type Sketch, toBody, toWorld } from '../model/sketch';
import { landmarkNear, solidNear } from '../model/surfaces';
import { roomOf } from '../study/bounds';
import { draws, isShapeTool } from '../tools';
import type { Aim, Gesture } from './aim';
import { Camera } from './camera';
import { carrying, draggingHandle, handleNear } from './carrying';
import { Follower } from './following';
import { Shaper } from './shaping';

const SNAPPED_ANGLE = Math.PI / 12;
// The steps to a square of the grid in which a running linkage is reshaped.
const FINE = 10;
// A bar is narrower than a joint.
const BAR_REACH = 0.6;

export class Gestures {
  readonly camera = new Camera();
  readonly shaper: Shaper;
  private readonly follower: Follower;
  /** What a drawing tool would take, or the Move tool choose, at the pointer. */
  hover?: { spot?: Spot; part?: Part };
  /** The line that is being dragged out. */
  stroke?: [Spot, Spot];
  /** The corners of the plate that is being drawn. */
  corners: Spot[] = [];
  /** The joint or the shape that is being dragged, by its name. */
  dragged?: string;

  constructor(readonly board: Board) {
    this.shaper = new Shaper(board, this.camera, (aim) => this.snapped(aim));
    this.follower = new Follower(board, this.camera);
    const follow = () => this.follower.follow(this.dragged !== undefined);
    board.simulation.on('frame', follow);
    let seen = { opened: board.opened, tool: board.tool, design: board.design };
    this.showAll();
    board.simulation.on('change', () => {
      const { opened, tool, design, simulation } = board;
      if (opened !== seen.opened) this.showAll();
      if (tool !== seen.tool || design !== seen.design || !simulation.paused) this.corners = [];
      if (tool !== seen.tool || design !== seen.design) this.hover = undefined;
      seen = { opened, tool, design };
      follow();
    });
  }

  showAll(): void {
    this.camera.fit(roomOf(this.board.design));
    this.follower.reset();
  }

  /** While an outline is being drawn, it takes back a corner. */
  undo(): void {
    if (this.shaper.isDrafting) this.shaper.takeBackCorner();
    else this.board.undo();
  }

  get isBusy(): boolean {
    return [this.dragged, this.stroke, this.shaper.preview, this.shaper.bending].some((each) => each !== undefined);
  }

  look(aim?: Aim): void {
    this.hover = aim && (draws(this.board.tool) ? { spot: this.spotAt(aim) } : { part: this.partAt(aim) });
    this.board.simulation.changed();
  }

  /** Nothing if the press is on the bare board and is no tool's, so that it may move the view. */
  begin(aim: Aim): Gesture | undefined {
    const { board } = this;
    if (this.shaper.isSecondClick(aim)) return { move() {}, end() {} };
    if (draws(board.tool)) {
      board.runner.holdStill();
      return isShapeTool(board.tool) ? this.shaper.begin(aim, this.spotAt(aim)) : this.drawing(aim);
    }
    const handle = handleNear(board, aim.at, BAR_REACH * aim.reach, this.camera.scale);
    if (handle) return this.steadied(draggingHandle(this.dragOf(handle.body, aim), handle));
    const part = this.partAt(aim);
    if (!part) return undefined;
    const joint = jointOf(board.design.sketch, part);
    if (board.tool === 'move') board.select(part);
    if (board.tool !== 'move') return this.pulling(part, aim);
    if (joint) return this.steadied(this.reshaping(joint, aim));
    const { document } = board.design;
    const isStill = board.simulation.paused || board.design.refusal || settingsOf(document, part.name).fixed;
    if (isStill && isSolid(document, part.name)) return this.steadied(carrying(this.dragOf(part.name, aim), part.name));
    return this.pulling(part, aim);
  }

  finishPlate(): void {
    if (this.corners.length > 2) drawBody(this.board, this.corners);
    this.corners = [];
    this.board.simulation.changed();
  }

  partAt({ at, reach, over }: Aim): Part | undefined {
    const { sketch } = this.board.design;
    const { poses } = this.board.runner;
    const joint = jointNear(sketch, poses, at, reach / this.camera.scale);
    if (joint) return partFor(joint);
    const near = (BAR_REACH * reach) / this.camera.scale;
    const name = elementNear(sketch, poses, at, near)?.name ?? solidNear(sketch, poses, at, near) ?? over;
    return name === undefined ? undefined : partNamed(sketch, name);
  }

  /** For an edit that measures how far the pointer has gone, which a view that travels must not add to. */
  private steadied(gesture: Gesture): Gesture {
    const { shift } = this.follower;
    return { ...gesture, move: (aim) => gesture.move({ ...aim, at: plus(aim.at, minus(shift, this.follower.shift)) }) };
  }

  private dragOf(body: string, first: Aim) {
    const shows = (isChanged: boolean) => {
      this.dragged = isChanged ? body : undefined;
    };
    return { board: this.board, first, snapped: (aim: Aim) => this.snapped(aim), shows };
  }

  private snapped({ at, free }: Aim): Vector {
    return this.board.options.snaps && !free ? this.camera.snapped(at) : at;
  }

  private spotAt(aim: Aim): Spot {
    const { sketch } = this.board.design;
    const { poses } = this.board.runner;
    const reach = aim.reach / this.camera.scale;
    const at = this.snapped(aim);
    if (isShapeTool(this.board.tool) && this.board.tool !== 'disc') return { at };
    const joint = jointNear(sketch, poses, aim.at, reach);
    if (joint) return { at: toWorld(poses, joint.ends[0]), joint };
    const landmark = landmarkNear(sketch, poses, aim.at, reach);
    if (landmark) return landmark;
    const near = elementNear(sketch, poses, aim.at, BAR_REACH * reach);
    if (!near || !sketch.poses.has(near.name)) {
      // A fixed shape counts as the bare board.
      const body = solidNear(sketch, poses, aim.at);
      if (body === undefined || settingsOf(sketch.document, body).fixed) return { at };
      return { at: solidNear(sketch, poses, at, SAME_PLACE) === body ? at : aim.at, body };
    }
    const onGrid = elementNear(sketch, poses, at, 2 * reach);
    return { at: onGrid?.name === near.name ? onGrid.at : near.at, body: near.name };
  }

  private drawing(first: Aim): Gesture {
    const { board } = this;
    const from = this.spotAt(first);
    let last = first;
    const cancel = () => {
      this.stroke = undefined;
    };
    const direction = (): Vector => {
      const [x, y] = minus(last.at, from.at);
      const angle = Math.atan2(y, x);
      const way = board.options.snaps && !last.free ? Math.round(angle / SNAPPED_ANGLE) * SNAPPED_ANGLE : angle;
      return [Math.cos(way), Math.sin(way)];
    };
    return {
      cancel,
      move: (aim) => {
        last = aim;
        const isDirection = board.tool === 'slider' || board.tool === 'load';
        const length = distance(aim.at, from.at);
        const to = isDirection
          ? { at: plus(from.at, direction().map((part) => part * length) as Vector) }
          : this.spotAt(aim);
        if (isDirection || board.tool === 'bar' || board.tool === 'spring') this.stroke = [from, to];
        this.hover = { spot: to };
      },
      end: () => {
        const to = this.stroke && distance(this.stroke[1].at, from.at) > SAME_PLACE ? this.stroke[1] : undefined;
        cancel();
        const acts: Record<string, () => unknown> = {
          bar: () => (to ? drawBody(board, [from, to]) : placeJoint(board, from)),
          plate: () => this.addCorners(from, this.spotAt(last)),
          ground: () => toggleGround(board, from),
          slider: () => (to ? drawSlider(board, from, direction()) : toggleSlider(board, from)),
          motor: () => toggleMotor(board, from),
          spring: () => drawSpring(board, from, to ?? from),
          load: () => drawLoad(board, from, to && direction()),
        };
        acts[board.tool]?.();
      },
    };
  }

  /** A drag gives two corners. A corner that is taken again closes the plate. */
  private addCorners(from: Spot, to: Spot): void {
    const isTaken = ({ at }: Spot) => this.corners.some((corner) => distance(corner.at, at) < 0.99 * this.camera.step);
    if (!isTaken(from) && distance(from.at, to.at) > SAME_PLACE) this.corners.push(from);
    if (!isTaken(to)) this.corners.push(to);
    else if (this.corners.length > 2) this.finishPlate();
  }

  /** The machine runs on with each new shape, while the drawing stays under the pointer. */
  private reshaping(live: Joint, first: Aim): Gesture {
    const { board } = this;
    const sketch: Sketch = board.runner.present;
    const joint = jointOf(sketch, partFor(live)) ?? live;
    const offset = minus(joint.at, toWorld(board.runner.poses, live.ends[0]));
    // Where a linkage has left its start, the joints that the pointer sees are not those of the drawing.
    const mayJoin = board.simulation.paused && !board.simulation.failure && distance(offset, [0, 0]) < SAME_PLACE;
    // A square of the grid can be the difference between a leg that walks and one that jams.
    const isTuned = !board.simulation.paused || board.simulation.failure !== undefined;
    let [shown, target]: [Vector, Joint?] = [joint.at];
    const finish = (keeps: boolean) => {
      this.dragged = undefined;
      board.endPreview(keeps);
    };
    return {
      move: (aim) => {
        const others = {
          ...sketch,
          joints: mayJoin ? sketch.joints.filter((other) => other !== joint && canJoin(joint, other)) : [],
        };
        target = jointNear(others, sketch.poses, aim.at, (BAR_REACH * first.reach) / this.camera.scale);
        const to =
          target?.at ??
          (isTuned
            ? this.camera.snapped(plus(joint.at, minus(aim.at, first.at)), FINE)
            : this.snapped({ ...aim, at: plus(aim.at, offset) }));
        if (distance(to, shown) < SAME_PLACE) return;
        try {
          const document = target ? join(sketch, joint, target) : moveJoint(sketch, joint, to);
          const from = this.dragged === undefined ? 0 : board.runner.phase;
          [shown, this.dragged] = [to, target?.name ?? joint.name];
          board.preview(document, from);
        } catch (error) {
          // The joint is passing over a neighbour, and stays where it last was.
          if (!(error instanceof Refusal)) throw error;
        }
      },
      end: () => finish(true),
      cancel: () => finish(false),
    };
  }

  private pulling(part: Part, first: Aim): Gesture {
    const { runner, design } = this.board;
    const { sketch } = design;
    const { poses } = runner;
    const gap = (end: End) => distance(toWorld(poses, end), first.at);
    const ends = jointOf(sketch, part)?.ends ?? bothEnds(sketch, part.name).toSorted((a, b) => gap(a) - gap(b));
    const point =
      sketch.poses.has(part.name) && part.kind === 'element'
        ? { body: part.name, at: toBody(poses, part.name, first.at) }
        : ends.find(({ body }) => body !== GROUND);
    return {
      move: ({ at }) => {
        if (runner.grip) return runner.pull(at);
        if (!point || sketch.document.elements[point.body]?.fixed) return;
        runner.take(point, at);
        const text = design.period
          ? 'The motor keeps its speed, so your pull shows in its torque and in the joints’ forces.'
          : 'Your hand pulls through a spring, and its work counts in the energy.';
        if (runner.grip) this.board.say({ text, tone: 'news', holds: () => runner.grip !== undefined });
      },
      end: () => runner.letGo(),
      cancel: () => runner.letGo(),
    };
  }
}
