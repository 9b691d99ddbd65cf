import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { Machine, type MachineDocument } from 'wheelwork';
import { secondsFor } from './result.ts';
import type { Run } from './scenes.ts';

const NATIVE = resolve(import.meta.dirname, '../../build/bin/wheelwork_bench_steps');
const LEAST_ROUNDS = 5;
const MOST_ROUNDS = 41;
const SECONDS_EACH = 0.6;

export interface Entrant {
  name: string;
  start(out: Float64Array): Run;
  /** Where it runs another scene than the rest. */
  steps?: number;
}

export interface Entry {
  name: string;
  /** For the whole run. */
  seconds: number;
  errors: number[];
}

/** A scene as Wheelwork takes it: `steps` times, a step and a reading of `watch`. */
export interface Job {
  document: MachineDocument;
  watch: string[];
  step: number;
  steps: number;
  /** For the native build: a signal, and the value to write to it before each step. */
  control?: { path: string; values: number[] };
}

export const WHEELWORK = 'Wheelwork';

/** Through the public API, with the default settings. */
export function startMachine(
  { document, watch, step }: Job,
  out: Float64Array,
  Build = Machine,
): Run & { machine: Machine } {
  const machine = new Build(document);
  const read = machine.watch(watch);
  return {
    machine,
    advance() {
      machine.step(step);
      read(out);
    },
    dispose: () => machine.dispose(),
  };
}

export function advanceBy(run: Run, steps: number): void {
  for (let i = 0; i < steps; i++) run.advance();
}

/** Hands a fresh run to `use`, with the array that it writes to. */
export function withRun<T>(entrant: Entrant, use: (run: Run, out: Float64Array) => T): T {
  const out = new Float64Array(16);
  const run = entrant.start(out);
  try {
    return use(run, out);
  } finally {
    run.dispose();
  }
}

/**
 * Judges each entrant on one run, which also warms it up, then gives its median seconds for `steps` on a fresh one.
 * Building is not timed. The entrants take turns, so that a slow spell of the machine falls on all.
 */
export function race(entrants: Entrant[], steps: number, judge: (run: Run, out: Float64Array) => number[]): Entry[] {
  const lanes = entrants.map((entrant) => ({ entrant, errors: withRun(entrant, judge), times: [] as number[] }));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const { entrant, times } of lanes) {
      if (round >= LEAST_ROUNDS && times.reduce((sum, time) => sum + time) > SECONDS_EACH) continue;
      times.push(withRun(entrant, (run) => secondsFor(() => advanceBy(run, entrant.steps ?? steps))));
    }
  }
  return lanes.map(({ entrant, errors, times }) => ({
    name: entrant.name,
    seconds: times.sort((a, b) => a - b)[times.length >> 1] as number,
    errors,
  }));
}

/** The median seconds for the same job in the native build. */
export function nativeSeconds(job: Job): number {
  return Number(execFileSync(NATIVE, { input: JSON.stringify(job), encoding: 'utf8' }));
}
