import type { MachineDocument } from 'wheelwork';
import { advanceBy, type Job, nativeSeconds, race, startMachine } from '../race.ts';
import type { Result } from '../result.ts';
import { figure } from '../standings.ts';

const COUNTS = [1, 64];
const STEPS = 2400;
const MOST_COST = 2;
const MOST_DIFFERENCE = 1e-6;

type Element = MachineDocument['elements'][string];

const spring = (a: string): Element => ({ kind: 'spring', a, b: 'ground', stiffness: 4000, damping: 0.05 });

// The spring's law, drawn out to ten operations on the state, so that both machines make the same motion.
function formula(on: string): Element {
  const [x, v] = [`${on}.angle`, `${on}.speed`];
  return { kind: 'torque', on, torque: `=(k * ${x} + c * ${v}) * 2 - k * ${x} * 3 - ${v} * 3 * c` };
}

/** Shafts that each swing on a load of their own. */
function jobOf(count: number, load: (shaft: string) => Element): Job {
  const elements: MachineDocument['elements'] = {};
  for (let i = 0; i < count; i++) {
    elements[`s${i}`] = { kind: 'shaft', inertia: 1 + i / count, speed: 10 };
    elements[`load${i}`] = load(`s${i}`);
  }
  const parameters = { k: '4000 N*m/rad', c: '0.05 N*m*s/rad' };
  return { document: { format: 1, parameters, elements }, watch: ['s0.speed'], step: 1 / 240, steps: STEPS };
}

export function formulas(): Result {
  const head = ['shafts', 'load', 'µs a step', "over the spring's", 'µs, native', "over the spring's"];
  const result: Required<Result> = { head, rows: [], misses: [], shortfalls: [] };
  for (const count of COUNTS) {
    const jobs = [spring, formula].map((load) => ({ name: load.name, ...jobOf(count, load) }));
    const entrants = jobs.map((job) => ({ name: job.name, start: (out: Float64Array) => startMachine(job, out) }));
    const entries = race(entrants, STEPS, (run, out) => {
      advanceBy(run, STEPS);
      return [Number(out[0])];
    });
    const times = [entries.map(({ seconds }) => seconds), jobs.map(nativeSeconds)];
    for (const [i, { name }] of jobs.entries()) {
      const cells = times.flatMap((pair) => [(1e6 * Number(pair[i])) / STEPS, Number(pair[i]) / Number(pair[0])]);
      result.rows.push([i === 0 ? String(count) : '', name, ...cells.map(figure)]);
    }

    const cost = Math.max(...times.map(([builtIn, written]) => Number(written) / Number(builtIn)));
    if (cost > MOST_COST)
      result.shortfalls.push(`${count} formulas: ${figure(cost)} times the springs, for ${MOST_COST}`);
    const difference = Math.abs(Number(entries[0]?.errors[0]) - Number(entries[1]?.errors[0]));
    if (!(difference <= MOST_DIFFERENCE)) result.misses.push(`${count} formulas: the speeds differ by ${difference}`);
  }
  return result;
}
