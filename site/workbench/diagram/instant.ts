import type { ElementState, MachineState } from 'wheelwork';
import { stateOf } from '../elements';
import type { End, Part } from './parts';
import { AT_REST, Follower, STROKE, type Travel } from './travel';

/** An angle, and how far it turns from one frame to the next. Both are anticlockwise. */
export interface Spin {
  angle: number;
  sweep: number;
}

export const STILL: Spin = { angle: 0, sweep: 0 };
export const TURN = 2 * Math.PI;

export const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));
export const range = (count: number) => Array.from({ length: count }, (_, index) => index);

export const scaled = ({ angle, sweep }: Spin, factor: number): Spin => ({
  angle: angle * factor,
  sweep: sweep * factor,
});
export const between = (from: Spin, to: Spin): Spin => ({ angle: to.angle - from.angle, sweep: to.sweep - from.sweep });

/**
 * How much of a pattern that repeats `count` times a turn may be shown, from 1 to 0. At half a repeat a frame it would
 * seem to run backward, so by then it has faded into a blur.
 */
export const sharpness = ({ sweep }: Spin, count: number) =>
  clamp((0.45 - (Math.abs(sweep) * count) / TURN) / 0.17, 0, 1);

/** What the frames of one run have shown so far, by a part's entry in the report. */
export class Memory {
  readonly followers = new WeakMap<object, Follower>();
  readonly peaks = new WeakMap<object, number>();
}

/** A mode's shape, as it stands at one frame. */
export interface Swung {
  state: MachineState;
  /** The state about which it swings. */
  rest: MachineState;
  /** Of each axis, by its name. The largest is 1. */
  shares: Map<string, number>;
  /** No straight axis goes further from its rest than these metres. */
  reach: number;
}

/** The machine as one frame shows it. */
export class Instant {
  /** Set if this is a mode's shape, and not the run. */
  readonly swung?: Swung;

  /**
   * @param powers By port.
   * @param exposure The simulated time from frame to frame; 0 for a still picture.
   */
  constructor(
    readonly state: MachineState | undefined,
    private readonly powers: ArrayLike<number> = [],
    private readonly before?: MachineState,
    readonly exposure = 0,
    private readonly memory = new Memory(),
  ) {}

  of(part: Part | undefined): ElementState {
    return (part && this.state && stateOf(this.state, part.name)) || {};
  }

  /** 0 for the ground. */
  number(part: Part | undefined, output: string): number {
    const value = this.of(part)[output];
    return typeof value === 'number' ? value : 0;
  }

  /** The watts that pass from an element into the shaft at one of its ends. */
  powerInto({ ports }: End): number {
    return ports.reduce((sum, port) => sum + (this.powers[port] ?? 0), 0);
  }

  spin(part: Part | undefined, output = 'angle'): Spin {
    const angle = this.number(part, output);
    const earlier = part && this.before && stateOf(this.before, part.name)?.[output];
    const elapsed = (this.state?.time ?? 0) - (this.before?.time ?? 0);
    // The mean speed, since a clock's train is at rest at most instants.
    const sweep = typeof earlier === 'number' && elapsed > 0 ? ((angle - earlier) / elapsed) * this.exposure : 0;
    return scaled({ angle, sweep }, part?.facts.reversed ? -1 : 1);
  }

  /** Of a straight axis, or of the ground. */
  travel(axis: Part | undefined): Travel {
    if (!axis || !this.state) return AT_REST;
    const follower = this.memory.followers.get(axis.facts) ?? new Follower(Number(axis.settings.position ?? 0));
    this.memory.followers.set(axis.facts, follower);
    return follower.follow(this.number(axis, 'position'), this.number(axis, 'speed'), this.exposure);
  }

  /** A part's one gauged value, as a share of the largest size that it has had: from -1 to 1. */
  shareOfPeak(part: Part, value: number): number {
    const peak = Math.max(Math.abs(value), this.memory.peaks.get(part.facts) ?? 1e-9);
    this.memory.peaks.set(part.facts, peak);
    return value / peak;
  }
}

/** All of its travels have one scale, so that they can be compared. */
export class SwungInstant extends Instant {
  constructor(override readonly swung: Swung) {
    super(swung.state);
  }

  override travel(axis: Part | undefined): Travel {
    if (!axis) return AT_REST;
    const centre = new Instant(this.swung.rest).number(axis, 'position');
    return { ...AT_REST, scale: STROKE / this.swung.reach, position: this.number(axis, 'position'), centre };
  }

  /** Of what is gauged, a shape has only the stretch of a spring. */
  override shareOfPeak(part: Part, value: number): number {
    const stretchAtRest = -new Instant(this.swung.rest).number(part, 'twist');
    return part.kind === 'spring' ? clamp((value - stretchAtRest) / this.swung.reach, -1, 1) : 0;
  }
}
