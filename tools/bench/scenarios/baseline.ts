import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Machine } from 'wheelwork';
import { advanceBy, type Job, race, startMachine } from '../race.ts';
import type { Result } from '../result.ts';
import { figure } from '../standings.ts';
import { shakenChain, sprungChain } from './chain.ts';
import { trainJob } from './train.ts';
import { treeJob } from './tree.ts';

// Timings of one build differ by about this much.
const MOST_RATIO = 1.05;

const path = process.env.BASELINE;
/** Another build, whose wasm/dist/bundle.js is named by the variable BASELINE. */
export const otherBuild: typeof import('wheelwork') | undefined = path
  ? await import(pathToFileURL(resolve(path)).href)
  : undefined;

/** Machines with no formula and no live command, in this build and in that one. */
export function baseline(): Result {
  if (!otherBuild) throw new Error("Set BASELINE to the path of another build's wasm/dist/bundle.js.");
  // An older build's documents open in this one, but not the other way round.
  const builtInJob = (name: 'gearbox' | 'clock' | 'jack' | 'motor', steps: number): Job => ({
    document: otherBuild.builtIn(name),
    watch: ['energy.input'],
    step: 1 / 240,
    steps,
  });
  const jobs = {
    'train of 8': { ...trainJob(8), steps: 48_000 },
    'chain of 100': { ...shakenChain(100), steps: 48 },
    '100 shafts on springs': sprungChain(100),
    'tree of 100 differentials': { ...treeJob(100), steps: 240 },
    gearbox: builtInJob('gearbox', 7200),
    clock: builtInJob('clock', 14_400),
    jack: builtInJob('jack', 14_400),
    motor: builtInJob('motor', 480),
  };
  const head = ['machine', 'µs a step', "the baseline's", 'ratio', 'same hash'];
  const result: Required<Result> = { head, rows: [], misses: [], shortfalls: [] };
  for (const [name, job] of Object.entries(jobs)) {
    const hashes = new Set<string | undefined>();
    const entrants = [Machine, otherBuild.Machine].map((build) => ({
      name,
      start: (out: Float64Array) => startMachine(job, out, build),
    }));
    const [own = 0, other = 0] = race(entrants, job.steps, (run) => {
      advanceBy(run, job.steps);
      hashes.add(run.machine?.state().hash);
      return [];
    }).map(({ seconds }) => (1e6 * seconds) / job.steps);
    result.rows.push([name, ...[own, other, own / other].map(figure), hashes.size === 1 ? 'yes' : 'no']);
    if (own > MOST_RATIO * other) result.shortfalls.push(`${name}: ${figure(own / other)} times the baseline's time`);
  }
  return result;
}
