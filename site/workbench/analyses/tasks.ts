import type { MachineState, Modes } from 'wheelwork';
import { type Curve, type Moment, type Path, traced, usualBand } from './response';

type Core = typeof import('wheelwork');
type Tell = (share: number) => void;

/** One order that shakes the machine, with its input and output. */
export interface Forcing extends Path {
  order: number;
}

const LEGS = 40;
// The core runs the machine to the same time once more, and tells nothing meanwhile.
const FIRST_RUN_SHARE = 0.45;
const ROOM_ABOVE = 1.25;
// A response needs a lowest frequency above 0.
const LEAST_SPEED_SHARE = 0.005;

function withState<Result>(
  core: Core,
  { document, at }: Moment,
  tell: Tell,
  read: (machine: InstanceType<Core['Machine']>) => Result,
): Result {
  const machine = new core.Machine(document);
  try {
    for (let leg = 1; leg < LEGS && at > 0; leg++) {
      machine.advanceTo((at * leg) / LEGS);
      tell((FIRST_RUN_SHARE * leg) / LEGS);
    }
    machine.advanceTo(at);
    return read(machine);
  } finally {
    machine.dispose();
  }
}

/** Each runs in a worker, and tells how much of it is done. */
export const TASKS = {
  modes(core: Core, task: Moment & { watch: string[] }, tell: Tell): Modes & { rest: MachineState } {
    const rest = withState(core, task, tell, (machine) => machine.state());
    return { ...core.modes(task.document, { at: task.at, watch: task.watch }), rest };
  },

  /** Speeds are in rad/s. Without `fastest`, the range takes in the shaft's own speed and a critical speed of each order. */
  campbell(
    core: Core,
    task: Moment & { axis: string; orders: number[]; slowest: number; fastest?: number; forcing?: Forcing },
    tell: Tell,
  ): Modes & { speed: number; fastest: number; forced?: Curve } {
    const { document, at, axis, orders, slowest, forcing } = task;
    const [signed = 0] = withState(core, task, tell, (machine) =>
      machine
        .watch([`elements.${axis}.speed`])()
        .slice(),
    );
    const speed = Math.abs(signed);
    const found = core.modes(document, { at, orders, of: axis });
    const ofFirstMode = found.critical_speeds.filter(({ mode }) => mode === 0).map((critical) => critical.speed);
    const fastest = task.fastest ?? (ROOM_ABOVE * Math.max(speed, slowest, ...ofFirstMode) || 100);
    if (!forcing) return { ...found, speed, fastest };
    const hertzAt = (shaftSpeed: number) => (forcing.order * shaftSpeed) / (2 * Math.PI);
    const band = [hertzAt(slowest || LEAST_SPEED_SHARE * fastest), hertzAt(fastest)] as const;
    const forced = traced(core, task, forcing, band, found, (share) => tell((1 + share) / 2));
    return { ...found, speed, fastest, forced, warnings: [...new Set([...found.warnings, ...forced.warnings])] };
  },

  bode(core: Core, task: Moment & Path & { lowest?: number; highest?: number }, tell: Tell): Modes & Curve {
    const found = core.modes(task.document, { at: task.at });
    return { ...found, ...traced(core, task, task, usualBand(found, task.lowest, task.highest), found, tell) };
  },
};

export type TaskName = keyof typeof TASKS;
export type Given<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[1];
export type Found<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;
export type Answer<Name extends TaskName> = { share: number } | { found: Found<Name> };
