import { minus, times, type Vector } from '../../shell/plane';
import type { Board } from '../board';
import { originOf } from '../catalogue';
import type { Camera } from './camera';

// The view lags by this much of the wall clock, so that the machine's own starts and stops are still seen.
const LAG_S = 0.6;

/** Keeps the view on an example that travels. */
export class Follower {
  /** How far it has carried the view, in the world. */
  shift: Vector = [0, 0];
  private time = 0;

  constructor(
    private readonly board: Board,
    private readonly camera: Camera,
  ) {}

  /** After the view has been fitted to the design's start. */
  reset(): void {
    this.shift = [0, 0];
    this.time = Infinity;
  }

  /** During a drag the view stays `atStart`, where the drawing is. */
  follow(atStart: boolean): void {
    const { design, runner, simulation } = this.board;
    const { body = '', axis = 0 } = originOf(design.document)?.follows ?? {};
    const [start, now] = [design.sketch.poses.get(body), body ? runner.poses.get(body) : undefined];
    const travel = start && now && !atStart ? now.position[axis] - start.position[axis] : 0;
    const { time } = simulation.machine;
    const elapsed = time - this.time;
    this.time = time;
    // The view moves on at the machine's mean speed, and what is then left between the two fades.
    const behind = travel - this.shift[axis] - (time > 0 ? (travel / time) * elapsed : 0);
    const left = elapsed < 0 || atStart || !start ? 0 : behind * Math.exp(-elapsed / (LAG_S * simulation.pace));
    const shift = ([0, 0] as Vector).with(axis, travel - left) as Vector;
    const [x, y] = times(minus(shift, this.shift), this.camera.scale);
    this.camera.pan([-x, y]);
    this.shift = shift;
  }
}
