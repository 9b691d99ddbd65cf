import type { Machine, Report } from 'wheelwork';

/** Where an element exchanges power with a shaft. `role` is the setting that names the shaft. */
export interface Port {
  element: string;
  role: string;
  shaft: string;
}

/** Those on the ground are left out. */
export function portsOf({ elements }: Report): Port[] {
  return Object.entries(elements).flatMap(([element, { ports = {} }]) =>
    Object.entries(ports).flatMap(([role, shaft]) => (shaft === 'ground' ? [] : [{ element, role, shaft }])),
  );
}

/** Reads the watts that pass into the shaft at each port, in the order of `portsOf`. */
export function watchPowers(machine: Machine, report: Report): () => Float64Array {
  const ports = portsOf(report);
  const [efforts, flows] = ['effort', 'flow'].map((side) =>
    machine.watch(ports.map(({ element, role }) => `elements.${element}.ports.${role}.${side}`)),
  ) as [() => Float64Array, () => Float64Array];
  return () => {
    const speeds = flows();
    return efforts().map((torque, port) => torque * (speeds[port] ?? 0));
  };
}
