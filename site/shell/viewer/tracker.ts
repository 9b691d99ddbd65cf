import type { Box, Point } from '../geometry';
import type { Model } from '../scene/model';
import { byAxis, cornersOf, sizeOf, union } from './boxes';
import { Frame } from './frame';
import type { Built } from './tasks';
import { frontalViewpoint, type Viewpoint } from './viewpoint';

// The camera lags by this much of the wall clock, so that the machine's own starts and stops are still seen.
const LAG_S = 0.5;
// As shares of the frame's size.
const MOST_LAG = 0.12;
const LEAST_LAG = 1e-3;
const LOOK_EVERY_MS = 200;
// The whole machine is offered as a view of its own if it is this many times the size of the frame.
const LARGER = 1.6;

/** Frames one model, assembled or exploded, and goes along with it if it travels. */
export class Tracker {
  readonly viewpoint: Viewpoint;
  /** Some of the machine lies well outside the frame. */
  readonly leavesOut: boolean;
  /** The longest side of what is in view. */
  size: number;
  /** Counts the changes of the frame. */
  takes = 0;
  carried: Point = [0, 0, 0];
  /** The camera has yet to catch up with the machine. */
  lags = false;
  private readonly frames = new Map<boolean, Frame>();
  private frame: Frame;
  private showsWhole = false;
  private seen = { time: Infinity, lookedAt: 0 };

  constructor(
    readonly model: Model,
    private readonly built: Built,
  ) {
    this.frame = this.frameFor(false);
    this.size = sizeOf(union(this.frame.boxes));
    this.viewpoint = built.viewpoint ?? frontalViewpoint(union(this.frame.boxes));
    this.leavesOut = sizeOf(union(this.frame.whole)) > LARGER * this.size;
  }

  /** The points to keep in view. */
  framed(exploded: boolean, showsWhole: boolean): Point[] {
    this.frame = this.frameFor(exploded);
    this.showsWhole = showsWhole;
    const boxes: Box[] = showsWhole ? this.frame.whole : this.frame.boxes;
    this.size = sizeOf(union(boxes));
    return boxes.flatMap(cornersOf);
  }

  /** Follows the model as it is posed at `time`, `elapsed` seconds of the wall clock after the last call. */
  watch(time: number, elapsed: number): void {
    const { frame, seen } = this;
    const isAfresh = time < seen.time;
    seen.time = time;
    if (isAfresh) {
      for (const each of this.frames.values()) each.restart();
      this.takes++;
    }
    // A frame that stands alone may be the last before a pause.
    if (isAfresh || elapsed === 0 || performance.now() - seen.lookedAt > LOOK_EVERY_MS) {
      seen.lookedAt = performance.now();
      if (frame.see()) this.takes++;
    }
    const goal = this.showsWhole ? byAxis(() => 0) : frame.travel;
    const behind = byAxis((axis) => goal[axis] - this.carried[axis]);
    const distance = Math.hypot(...behind);
    const lag = isAfresh ? 0 : Math.min(distance * Math.exp(-elapsed / LAG_S), MOST_LAG * this.size);
    this.lags = lag > LEAST_LAG * this.size;
    this.carried = this.lags ? byAxis((axis) => goal[axis] - (behind[axis] * lag) / distance) : goal;
  }

  private frameFor(exploded: boolean): Frame {
    const { forecast, isAnchored, isClock } = this.built;
    const options = { explosion: Number(exploded), isAnchored, isClock };
    const frame = this.frames.get(exploded) ?? new Frame(this.model, forecast, options);
    this.frames.set(exploded, frame);
    return frame;
  }
}
