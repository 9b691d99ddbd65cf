import { minus, plus, times, type Vector } from '../../shell/plane';

export type Bounds = [Vector, Vector];

const MARGIN_PX = 46;
// The tool's hint lies along the top, and a mount reaches above the joint that it holds.
const HINT_PX = 34;
const FINEST_STEP_PX = 8;
const MOST_ZOOM = 200;

/** Maps the world, in metres with y up, to the stage's pixels. It fits some bounds until it is zoomed or moved. */
export class Camera {
  size: Vector = [640, 480];
  private span: Vector = [1, 1];
  private centre: Vector = [0, 0];
  private zoom = 1;

  /** Pixels to a metre. */
  get scale(): number {
    const room = minus(this.size, [0, HINT_PX]);
    const along = (axis: 0 | 1) =>
      Math.max(room[axis] - 2 * Math.min(MARGIN_PX, 0.09 * room[axis]), 1) / this.span[axis];
    return this.zoom * Math.min(along(0), along(1));
  }

  /** The grid's pitch in metres: 1, 2 or 5 times a power of ten. */
  get step(): number {
    const least = FINEST_STEP_PX / this.scale;
    const decade = 10 ** Math.floor(Math.log10(least));
    return Number((([1, 2, 5].find((each) => each * decade >= least) ?? 10) * decade).toPrecision(1));
  }

  toPage(at: Vector): Vector {
    const [x, y] = times(minus(at, this.centre), this.scale);
    return [this.size[0] / 2 + x, (this.size[1] + HINT_PX) / 2 - y];
  }

  toWorld([x, y]: Vector): Vector {
    return plus(this.centre, times([x - this.size[0] / 2, (this.size[1] + HINT_PX) / 2 - y], 1 / this.scale));
  }

  /** To the grid, or to one with `parts` squares along each of its own. */
  snapped(at: Vector, parts = 1): Vector {
    const step = this.step / parts;
    return at.map((value) => Number((Math.round(value / step) * step).toPrecision(12))) as Vector;
  }

  fit([least, most]: Bounds): void {
    const [width, height] = minus(most, least);
    // A lone joint has no size, and a level bar no height.
    const floor = 0.3 * Math.max(width, height) || 1;
    this.span = [Math.max(width, floor), Math.max(height, floor)];
    this.centre = times(plus(least, most), 0.5);
    this.zoom = 1;
  }

  /** Moves the picture by some pixels. */
  pan([x, y]: Vector): void {
    this.centre = minus(this.centre, times([x, -y], 1 / this.scale));
  }

  zoomBy(factor: number, about = times(this.size, 0.5)): void {
    const held = this.toWorld(about);
    this.zoom = Math.min(MOST_ZOOM, Math.max(1 / MOST_ZOOM, this.zoom * factor));
    this.pan(minus(about, this.toPage(held)));
  }

  /** Moves no more than it must to show this place. */
  reveal(at: Vector): void {
    const place = this.toPage(at);
    const inside = (axis: 0 | 1) => Math.min(this.size[axis] - MARGIN_PX / 2, Math.max(MARGIN_PX / 2, place[axis]));
    this.pan(minus([inside(0), inside(1)], place));
  }
}
