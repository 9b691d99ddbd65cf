import type { Figures } from './measures';

type Core = typeof import('wheelwork');

/** One run of a sweep. Without `since`, only the values at `until` are wanted. */
export interface Trial {
  text: string;
  paths: string[];
  since?: number;
  until: number;
}

/** A run's figures for each signal, or why it has none. */
export type Outcome = { figures: Figures[]; reason?: never } | { figures?: never; reason: string };

function figuresOf(core: Core, { text, paths, since, until }: Trial): Figures[] {
  if (since !== undefined) {
    const byPath = core.statistics(text, { watch: paths, from: since, until });
    return paths.map((path) => byPath[path] ?? {});
  }
  const machine = new core.Machine(text);
  try {
    const read = machine.watch(paths);
    machine.advanceTo(until);
    return Array.from(read(), (last) => ({ last }));
  } finally {
    machine.dispose();
  }
}

/** A run that is refused or stops has an outcome too, and leaves its worker fit for the next. */
export function outcomeOf(core: Core, trial: Trial): Outcome {
  try {
    return { figures: figuresOf(core, trial) };
  } catch (error) {
    if (error instanceof core.InputError || error instanceof core.RunError) return { reason: error.message };
    throw error;
  }
}
