/** How the travel of a straight axis is drawn at one frame. */
export interface Travel {
  /** In pixels for a metre. */
  scale: number;
  /** In metres. */
  position: number;
  /** The position that lies in the middle of the picture. */
  centre: number;
  /** The metres that it goes from one frame to the next. */
  sweep: number;
  /** The same for the middle of the picture. */
  pan: number;
}

export const AT_REST: Travel = { scale: 1, position: 0, centre: 0, sweep: 0, pan: 0 };
/** The pixels that a figure may move each way from its middle. */
export const STROKE = 20;

const LEAST_REACH = 1e-6;
const FRAMES_A_STROKE = 30;

/** How far it is from the middle of the picture, in pixels. */
export const offsetOf = ({ position, centre, scale }: Travel) => (position - centre) * scale;

/** As it is seen by one who rides on it. */
export const onBoard = (travel: Travel): Travel => ({ ...travel, centre: travel.position, pan: travel.sweep });

/**
 * Follows a straight axis as a camera would. The view takes in all the travel so far, so that a vibration of a
 * millimetre is seen. But it is never wider than half a second at the top speed: beyond that it pans, and the ground
 * goes by.
 */
export class Follower {
  private centre: number;
  private farthest = 0;
  private fastest = 0;
  private horizon = 0.5;

  constructor(private readonly start: number) {
    this.centre = start;
  }

  /** @param exposure The simulated time from frame to frame; 0 for a still picture. */
  follow(position: number, speed: number, exposure: number): Travel {
    this.farthest = Math.max(this.farthest, Math.abs(position - this.start));
    this.fastest = Math.max(this.fastest, Math.abs(speed));
    // Only a change of pace zooms the view, and not the frames' jitter.
    const wanted = FRAMES_A_STROKE * exposure;
    if (wanted > 2 * this.horizon || (wanted > 0 && wanted < this.horizon / 2)) this.horizon = wanted;
    const reach = Math.max(LEAST_REACH, Math.min(this.farthest, this.fastest * this.horizon || Infinity));
    this.centre = Math.min(position + reach, Math.max(position - reach, this.centre));
    // A longer travel gets more of the stroke, and all of it from a metre on, so that a start is seen as one.
    const share = Math.min(1, Math.max(0.25, 1 + Math.log10(this.farthest) / 5));
    const sweep = speed * exposure;
    const pan = (position - this.centre) * Math.sign(speed) > 0.999 * reach ? sweep : 0;
    return { scale: (STROKE * share) / reach, position, centre: this.centre, sweep, pan };
  }
}
