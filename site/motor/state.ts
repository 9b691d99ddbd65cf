import type { Machine, MachineState } from 'wheelwork';
import type { Point } from '../shell/geometry';
import type { Pose } from '../shell/pose';

type Six = [number, number, number, number, number, number];

/** What the page reads of its machine. The machine's z is up. */
export interface Elements {
  arm: { angles: Six; speeds: Six; torques: Six; frame_poses: Record<string, Pose> };
  motor: {
    angle: number;
    speed: number;
    torque: number;
    momentum: Point;
    gyroscopic_torque: Point;
    frame_poses: { base: Pose; rotor: Pose };
  };
  flywheel: Pose;
}

export interface RotorReport {
  mass: number;
  axial_inertia: number;
  mean_transverse_inertia: number;
  half_difference: number;
  residue: number;
}

export const elementsOf = (state: MachineState) => state.elements as unknown as Elements;
export const rotorOf = (machine: Machine) => machine.report().elements.motor as unknown as RotorReport;
