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
    const lag = LAG_S * simulation.pace;
    // It aims ahead by the mean speed times the lag, which keeps the machine in the middle.
    const goal = travel * (1 + lag / (simulation.machine.time + lag));
    const elapsed = simulation.machine.time - this.time;
    this.time = simulation.machine.time;
    const kept = elapsed < 0 || atStart || !start ? 0 : Math.exp(-elapsed / lag);
    const shift = ([0, 0] as Vector).with(axis, goal + kept * (this.shift[axis] - goal)) as Vector;
    const [x, y] = times(minus(shift, this.shift), this.camera.scale);
    this.camera.pan([-x, y]);
    this.shift = shift;
  }
}
