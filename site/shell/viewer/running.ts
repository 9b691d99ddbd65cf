import type { ElementState, Machine, MachineDocument, Report } from 'wheelwork';
import { watchPowers } from '../ports';
import type { Motion } from './moves';

/** One machine's run, as the viewer needs it. */
export interface Running extends Motion {
  /** What its model is made from. */
  readonly document: MachineDocument;
  readonly report: Report;
  /** It shows the shape of a mode, which has no speeds, forces or powers to read. */
  readonly isShape?: boolean;
  /** The watts into each port's shaft, in the order of `portsOf`. */
  powers(): ArrayLike<number>;
  elements(): Record<string, ElementState>;
}

/** For a machine on the page's own thread. */
export function runningOf(machine: Machine, document: MachineDocument): Running {
  const report = machine.report();
  return {
    document,
    report,
    get time() {
      return machine.time;
    },
    watch: (paths) => machine.watch(paths),
    powers: watchPowers(machine, report),
    elements: () => machine.state().elements,
  };
}
