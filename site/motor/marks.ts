import type { Point } from '../shell/geometry';
import { axesOf, type Pose } from '../shell/pose';
import type { Sheet } from '../shell/sheet';
import type { Elements } from './state';

const METRES_PER_MOMENTUM = 0.04;
const METRES_PER_TORQUE = 0.035;
const LONGEST_ARROW = 0.42;
const AXIS_COLOURS = ['--loss-1', '--loss-5', '--accent'];

/** The machine has z up, and the picture y. */
const shown = ([x, y, z]: Point): Point => [x, z, -y];

const moved = ([x, y, z]: Point, [a, b, c]: Point, scale: number): Point => [
  x + scale * a,
  y + scale * b,
  z + scale * c,
];

export function drawArrows(sheet: Sheet, { motor, flywheel: { position } }: Elements): void {
  const arrow = (name: string, vector: Point, metresPerUnit: number, colour: string, nameAbove: number) => {
    const size = Math.hypot(...vector);
    const length = Math.min(size * metresPerUnit, LONGEST_ARROW);
    if (length < 0.01) return;
    const [x, y, z] = shown(moved(position, vector, length / size));
    sheet.arrow(shown(position), [x, y, z], { colour, width: 3 });
    if (length > 0.06) sheet.write(name, [x, y + nameAbove, z], { colour });
  };
  arrow('Momentum', motor.momentum, METRES_PER_MOMENTUM, '--accent', 0.035);
  arrow('Gyroscopic torque', motor.gyroscopic_torque, METRES_PER_TORQUE, '--loss-1', -0.045);
}

export function drawFrames(sheet: Sheet, { arm, motor }: Elements): void {
  const frame = (name: string, pose: Pose, size: number) => {
    for (const [index, axis] of axesOf(pose).entries()) {
      const end = moved(pose.position, axis, size);
      sheet.arrow(shown(pose.position), shown(end), { colour: AXIS_COLOURS[index] ?? '--ink', width: 1.5 });
      if (index === 0) sheet.write(name, shown(moved(end, axis, 0.025)), { colour: '--ink' });
    }
  };
  frame('ground', { position: [0, 0, 0], orientation: [1, 0, 0, 0] }, 0.26);
  // The last three share an origin, so each is a size smaller.
  for (const [index, pose] of Object.values(arm.frame_poses).entries())
    frame(`${index + 1}`, pose, 0.2 - 0.026 * index);
  frame('base', motor.frame_poses.base, 0.1);
  frame('rotor', motor.frame_poses.rotor, 0.16);
}
