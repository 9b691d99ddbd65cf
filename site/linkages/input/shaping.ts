// The gestures of the tools that add shapes.
import { boxOf, pointAlong, sideThrough } from '../../shell/linkage/sides';
import { lengthOf, minus, plus, times, turned, type Vector } from '../../shell/plane';
import type { Board } from '../board';
import type { Spot } from '../model/building';
import { rounded } from '../model/elements';
import { isMechanism, type Mechanism } from '../model/mechanisms';
import { type Chain, chainOf, endOfStep, rectangle, type Step, sidesOfChain } from '../model/outlines';
import { distance, SAME_PLACE } from '../model/sketch';
import type { NewSolid } from '../model/solids';
import { solidNear } from '../model/surfaces';
import { drawMechanism, drawSolid } from '../shape-actions';
import { roomOf } from '../study/bounds';
import type { Aim, Gesture } from './aim';
import type { Camera } from './camera';
import { keepDraft, keptDraft } from './kept-draft';

// In squares of the grid, for a shape that is placed by a tap.
const DISC_RADIUS = 3;
const BLOCK: Vector = [6, 4];
const FLOOR_DEPTH = 2;
// A floor that is tapped is this many views wide.
const FLOOR_VIEWS = 3;
// In pixels. A side that is bent by less than this stays straight.
const LEAST_BEND = 2;
const DOUBLE_CLICK_MS = 500;

export class Shaper {
  /** The shape that is being dragged out. */
  preview?: NewSolid;
  /** The side that a drag is bending. */
  bending?: Step;
  private corners = keptDraft();
  /** Where on the page, and when, a press last closed an outline or placed a mechanism. */
  private finished?: { at: Vector; time: number };

  constructor(
    private readonly board: Board,
    private readonly camera: Camera,
    private readonly snapped: (aim: Aim) => Vector,
  ) {}

  /** The outline that is being drawn, in the world. It waits here while another tool or design is in use. */
  get draft(): Chain {
    return this.corners;
  }

  set draft(corners: Chain) {
    this.corners = corners;
    keepDraft(corners);
  }

  get isDrafting(): boolean {
    return this.board.tool === 'outline' && this.draft.length > 0;
  }

  /** The second click of a double one would start another outline, or choose the new mechanism's axle. */
  isSecondClick({ at, reach }: Aim): boolean {
    const { finished, camera } = this;
    if (!finished || performance.now() - finished.time > DOUBLE_CLICK_MS) return false;
    return distance(camera.toPage(at), finished.at) <= reach / 2;
  }

  takeBackCorner(): void {
    this.draft = this.draft.slice(0, -1);
    this.board.say({ text: 'The last corner is taken back.', tone: 'news' });
  }

  /** `spot` is what a bar would take there. A disc that starts on a joint or a body is pinned to it. */
  begin(first: Aim, spot: Spot): Gesture {
    const { board } = this;
    if (board.tool === 'outline') return this.outlining(first);
    const axle = board.tool === 'disc' && (spot.joint || spot.body) ? spot : undefined;
    const from = axle?.at ?? this.snapped(first);
    let isDragged = false;
    const cancel = () => {
      this.preview = undefined;
    };
    return {
      cancel,
      move: (aim) => {
        isDragged = true;
        this.preview = this.between(from, this.snapped(aim));
      },
      end: () => {
        const { preview } = this;
        const { tool } = board;
        cancel();
        // The second click of a double one lands on what the first has made.
        const under = solidNear(board.design.sketch, board.runner.poses, first.at, first.reach / 2 / this.camera.scale);
        if (preview) drawSolid(board, preview, axle);
        else if (under && !isDragged) board.select({ kind: 'element', name: under });
        else if (isMechanism(tool)) this.placeMechanism(tool, from, first);
        else if (!isDragged) drawSolid(board, this.tapped(from), axle);
        else
          board.say({ text: 'That has no size. Drag further, and for a block both across and up.', tone: 'warning' });
      },
    };
  }

  /** It is larger than the tap that places it, so the view makes room if it must. */
  private placeMechanism(kind: Mechanism, at: Vector, press: Aim): void {
    const { board, camera } = this;
    drawMechanism(board, kind, at, camera.step);
    this.finishAt(press);
    const room = roomOf(board.design);
    const isInView = (corner: Vector) =>
      camera.toPage(corner).every((place, axis) => place >= 0 && place <= (camera.size[axis] ?? 0));
    if (!room.every(isInView)) camera.fit(room);
  }

  private finishAt({ at }: Aim): void {
    this.finished = { at: this.camera.toPage(at), time: performance.now() };
  }

  private between(from: Vector, to: Vector): NewSolid | undefined {
    const span = minus(to, from);
    const [length, middle] = [lengthOf(span), times(plus(from, to), 0.5)];
    const size = span.map(Math.abs) as Vector;
    const { tool } = this.board;
    if (length < SAME_PLACE) return undefined;
    if (tool === 'disc') {
      const radius = this.snapped({ at: [length, 0], reach: 0 })[0] || length;
      return { stem: tool, outline: { circle: rounded(radius) }, position: from };
    }
    if (tool === 'block' && Math.min(...size) > SAME_PLACE)
      return { stem: tool, outline: rectangle(size), position: middle };
    if (tool !== 'floor') return undefined;
    const depth = FLOOR_DEPTH * this.camera.step;
    const angle = Math.atan(span[1] / span[0]);
    const position = plus(middle, turned([0, -depth / 2], angle));
    return { stem: tool, outline: rectangle([length, depth]), position, angle, fixed: true };
  }

  private tapped(at: Vector): NewSolid {
    const { step, size, scale } = this.camera;
    const { tool } = this.board;
    const reach =
      tool === 'floor' ? this.camera.snapped([(FLOOR_VIEWS * size[0]) / scale / 2, 0]) : times(BLOCK, step / 2);
    if (tool === 'disc') return this.between(at, plus(at, [DISC_RADIUS * step, 0])) as NewSolid;
    return this.between(minus(at, reach), plus(at, reach)) as NewSolid;
  }

  /** A press sets a corner, and a drag from there bends the side that leads to it. The first corner closes it. */
  private outlining(first: Aim): Gesture {
    const { board, camera } = this;
    const isAt = (step?: Step) => step && distance(endOfStep(step), first.at) <= first.reach / camera.scale;
    const [start, last] = [this.draft[0], this.draft.at(-1)];
    const closes = start !== undefined && this.draft.length > 1 && isAt(start);
    const to = closes ? endOfStep(start) : this.snapped(first);
    const isRepeated = last !== undefined && distance(endOfStep(last), to) < SAME_PLACE;
    const cancel = () => {
      this.bending = undefined;
    };
    return {
      cancel,
      move: (aim) => {
        if (!last || isRepeated) return;
        const [from, through] = [endOfStep(last), this.snapped(aim)];
        const side = sideThrough(from, through, to);
        const middle = pointAlong(side, 0.5);
        const isBent = distance(middle, times(plus(from, to), 0.5)) * camera.scale > LEAST_BEND;
        const isArc = Math.min(distance(through, from), distance(through, to)) > SAME_PLACE && Math.abs(side.turn) < 6;
        this.bending = isBent && isArc ? { through, to } : to;
      },
      end: () => {
        const draft = [...this.draft, this.bending ?? to];
        cancel();
        if (isRepeated) return;
        if (!closes) this.draft = draft;
        else if (draft.length < 4 && draft.every(Array.isArray)) {
          board.say({ text: 'An outline needs a third corner, or a side that is bent.', tone: 'warning' });
        } else {
          const sides = sidesOfChain(draft);
          const position = camera.snapped(times(plus(...boxOf(draft.map(endOfStep))), 0.5));
          if (drawSolid(board, { stem: 'shape', outline: chainOf(sides, position), position })) this.draft = [];
          this.finishAt(first);
        }
      },
    };
  }
}
