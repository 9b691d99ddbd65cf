// What every engine is asked to build. SI units.
import type { Machine } from 'wheelwork';

/** One engine's copy of a scene. */
export interface Run {
  /** Takes one of the scene's steps, and writes the scene's outputs to the array that the run was built with. */
  advance(): void;
  /** A train's: sets the torque on its first shaft. */
  load?(torque: number): void;
  /** An arm's, in J. It is never timed. */
  energy?(): number;
  /** Those of all loose bodies. It is never timed. */
  motions?(): Motion[];
  /** Wheelwork's. */
  machine?: Machine;
  dispose(): void;
}

export const GRAVITY = 9.81;

export type Motion = Record<'x' | 'y' | 'angle' | 'vx' | 'vy' | 'speed', number>;

/** A body's outputs in Wheelwork, in the order that `motionAt` reads. */
export const MOTION_OUTPUTS = ['position.0', 'position.1', 'angle', 'velocity.0', 'velocity.1', 'speed'];

export function motionAt(out: Float64Array, first: number): Motion {
  const [x = 0, y = 0, angle = 0, vx = 0, vy = 0, speed = 0] = out.subarray(first);
  return { x, y, angle, vx, vy, speed };
}

/** Equal shafts that mesh 20:30, 30:20 and so on. Outputs: the last one's angle and speed. */
export const TRAIN = {
  step: 1 / 240,
  inertia: 0.01,
  torque: 1,
  teeth: (mesh: number): [number, number] => (mesh % 2 === 0 ? [20, 30] : [30, 20]),
};

/** A jack in a spinning box whose weight is carried. Outputs: x, y, angle and their rates, of the box, then the jack. */
export const JACK = {
  step: 0.01,
  box: { mass: 100, inertia: 2400, speed: 0.5, halfWidth: 6 },
  jack: { mass: 4, inertia: 4, angle: 0.3 },
  tips: [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ] as [number, number][],
  /** The peers have no points, so their tips are small discs. */
  tipRadius: 0.01,
};

/** The box's walls as slabs, set back so that a disc touches when its centre is where Wheelwork's tip would. */
export function slabs(skin: number): { x: number; y: number; halfX: number; halfY: number }[] {
  const halfThickness = 1;
  const middle = JACK.box.halfWidth + JACK.tipRadius + skin + halfThickness;
  const halfLength = middle + halfThickness;
  return JACK.tips.map(([x, y]) => ({
    x: x * middle,
    y: y * middle,
    halfX: x === 0 ? halfLength : halfThickness,
    halfY: x === 0 ? halfThickness : halfLength,
  }));
}

/** 1 kg on a rod of 1 m, let go from the horizontal. Outputs: the bob's x, y and their rates. */
export const PENDULUM = { step: 0.001 };

/** Gives the pendulum's outputs from its angle above the horizontal. */
export function placeBob(angle: number, speed: number, out: Float64Array): void {
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  out[0] = x;
  out[1] = y;
  out[2] = -speed * y;
  out[3] = speed * x;
}

/** IFToMM's double four-bar. Outputs: x and y of the first crank's tip. */
export const DOUBLE_FOUR_BAR = { step: 0.001 };

export interface Link {
  d: number;
  a: number;
  alpha: number;
  mass: number;
  centre: [number, number, number];
  inertia: [number, number, number];
  armature: number;
}

/** An arm that swings freely, with a free rotor on its last axis. Outputs: the seven angles, then the seven speeds. */
export interface ArmScene {
  step: number;
  links: Link[];
  angles: number[];
  rotor: { offset: number; mass: number; inertia: [number, number, number]; speed: number };
}
