import { Machine, type MachineDocument } from 'wheelwork';
import { advanceBy, type Entrant, type Job, nativeSeconds, race, startMachine } from '../race.ts';
import type { Result } from '../result.ts';
import { figure } from '../standings.ts';

const SIZES = [100, 400];
const STEPS = 2400;
const MOST_GROWTH = 8;

/** Shaft i is the carrier of shafts 2i + 1 and 2i + 2. A sine drives the root, and each leaf has a damped spring. */
export function treeJob(differentials: number): Job {
  const elements: MachineDocument['elements'] = {
    shake: { kind: 'torque', on: 's0', torque: { sine: { amplitude: 20, frequency: 2 } } },
  };
  for (let i = 0; i <= 2 * differentials; i++) {
    elements[`s${i}`] = { kind: 'shaft', inertia: 0.05 + 0.01 * (i % 3) };
    elements[`j${i}`] =
      i < differentials
        ? { kind: 'differential', carrier: `s${i}`, left: `s${2 * i + 1}`, right: `s${2 * i + 2}` }
        : { kind: 'spring', a: `s${i}`, b: 'ground', stiffness: 5, damping: 0.1 };
  }
  return { document: { format: 1, elements }, watch: ['s0.speed'], step: 1 / 240, steps: STEPS };
}

// A race times steps, so this one's step is a whole build.
const building = ({ document }: Job): Entrant => ({
  name: 'build',
  steps: 1,
  start: () => ({ advance: () => new Machine(document).dispose(), dispose() {} }),
});

export function tree(): Result {
  const head = ['differentials', 'ms to build', 'growth', 'ms for 10 s', 'growth', 'ms, native', 'energy residual, J'];
  const result: Required<Result> = { head, rows: [], misses: [], shortfalls: [] };
  const jobs = SIZES.map(treeJob);
  const builds = race(jobs.map(building), 1, () => []);
  const entrants = jobs.map((job): Entrant => ({ name: 'run', start: (out) => startMachine(job, out) }));
  const runs = race(entrants, STEPS, (run) => {
    advanceBy(run, STEPS);
    return [Math.abs(Number(run.machine?.state().energy.residual))];
  });
  for (const [i, job] of jobs.entries()) {
    const times = [builds, runs].flatMap((entries) => {
      const seconds = Number(entries[i]?.seconds);
      const growth = seconds / Number(entries[0]?.seconds);
      if (growth > MOST_GROWTH)
        result.shortfalls.push(`tree: a ${entries[i]?.name} grows ${figure(growth)} times, for ${MOST_GROWTH}`);
      return [1e3 * seconds, growth];
    });
    result.rows.push([SIZES[i], ...times, 1e3 * nativeSeconds(job), runs[i]?.errors[0]].map(Number).map(figure));
  }
  return result;
}
