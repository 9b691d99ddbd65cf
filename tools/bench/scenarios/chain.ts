import type { MachineDocument } from 'wheelwork';
import { advanceBy, type Job, nativeSeconds, race, startMachine } from '../race.ts';
import type { Result } from '../result.ts';
import { figure } from '../standings.ts';

const SIZES = [100, 1000];
const STEPS = 240;
const MOST_GROWTH = 15;

interface Scene {
  name: string;
  /** Of the shafts that a clutch joins. */
  startingSpeed(pair: number, second: boolean): number;
  /** Of the springs. */
  damping: number;
}

const SCENES: Scene[] = [
  { name: 'shaken at one end', startingSpeed: () => 0, damping: 0.1 },
  // A time constant of 1 µs.
  { name: 'shaken, with stiff dampers', startingSpeed: () => 0, damping: 5e4 },
  // No two clutches lock at the same time, so the events grow with the length too.
  {
    name: 'every clutch slipping',
    startingSpeed: (pair, second) => (second ? -1 : 1) * (2 + Math.sin(pair)),
    damping: 0.1,
  },
];

// Shafts joined in turn by a clutch and a spring. The torque at the end is enough to make the first clutches slip.
function jobOf(shafts: number, { startingSpeed, damping }: Scene): Job {
  const elements: MachineDocument['elements'] = {
    shake: { kind: 'torque', on: 's0', torque: { sine: { amplitude: 20, frequency: 2 } } },
  };
  for (let i = 0; i < shafts; i++) {
    elements[`s${i}`] = { kind: 'shaft', inertia: 0.05, speed: startingSpeed(i >> 1, i % 2 === 1) };
    if (i === 0) continue;
    const joint = i % 2 === 1 ? { kind: 'clutch', capacity: 10 } : { kind: 'spring', stiffness: 500, damping };
    elements[`j${i}`] = { ...joint, a: `s${i - 1}`, b: `s${i}` };
  }
  return {
    document: { format: 1, elements },
    watch: ['s0.speed', `s${shafts - 1}.speed`],
    step: 1 / 240,
    steps: STEPS,
  };
}

export const shakenChain = (shafts: number): Job => jobOf(shafts, SCENES[0] as Scene);

/** Shafts on damped springs alone, under the same torque, for 10 s. */
export function sprungChain(shafts: number): Job {
  const job = shakenChain(shafts);
  const elements = { ...job.document.elements };
  for (let i = 1; i < shafts; i += 2)
    elements[`j${i}`] = { kind: 'spring', a: `s${i - 1}`, b: `s${i}`, stiffness: 500, damping: 0.1 };
  return { ...job, document: { format: 1, elements }, steps: 10 * STEPS };
}

export function chain(): Result {
  const head = ['chain, 1 s', 'shafts', 'slips and locks', 'ms', 'growth', 'ms, native', 'energy residual, J'];
  const result: Required<Result> = { head, rows: [], misses: [], shortfalls: [] };
  for (const scene of SCENES) {
    const jobs = SIZES.map((shafts) => jobOf(shafts, scene));
    const entrants = jobs.map((job, i) => ({
      name: String(SIZES[i]),
      start: (out: Float64Array) => startMachine(job, out),
    }));
    const entries = race(entrants, STEPS, (run) => {
      advanceBy(run, STEPS);
      return [Number(run.machine?.drainEvents().length), Math.abs(Number(run.machine?.state().energy.residual))];
    });
    for (const [i, { name, seconds, errors }] of entries.entries()) {
      const growth = seconds / Number(entries[0]?.seconds);
      const times = [1e3 * seconds, growth, 1e3 * nativeSeconds(jobs[i] as Job)].map(figure);
      result.rows.push([i === 0 ? scene.name : '', name, String(errors[0]), ...times, figure(Number(errors[1]))]);
      if (growth > MOST_GROWTH)
        result.shortfalls.push(`chain, ${scene.name}: the time grows ${figure(growth)} times, for ${MOST_GROWTH}`);
    }
  }
  return result;
}
