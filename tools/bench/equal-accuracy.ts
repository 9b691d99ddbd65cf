// Compares engines at the same error: each gets the cheapest of its settings that reaches a goal.
import { type Entrant, type Entry, type Job, race, withRun } from './race.ts';
import { type Result, secondsFor } from './result.ts';
import type { Run } from './scenes.ts';
import { figure } from './standings.ts';

const TOLERANCES = Array.from({ length: 12 }, (_, i) => Number(`1e-${i + 2}`));
const REFINEMENTS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256];
// No finer setting is tried after one whose run took this long.
const MOST_SECONDS = 1.5;

export interface Contest {
  scene: string;
  /** The greatest error of a whole run. */
  errorOf(run: Run, out: Float64Array): number;
  /** The errors to reach, from coarse to fine. */
  goals: number[];
  unit: string;
  job: Job;
  start(job: Job, out: Float64Array): Run;
  /** Each engine's settings, from cheap to dear. */
  peers: Entrant[][];
}

/** An engine with ever more substeps or iterations. */
export const refined = (engine: (count: number) => Entrant): Entrant[] => REFINEMENTS.map(engine);

interface Trial {
  entrant: Entrant;
  error: number;
}

/** Tries an engine's settings, from cheap to dear, until one reaches the finest goal. */
function trialsOf(settings: Entrant[], { errorOf, goals }: Contest): Trial[] {
  const trials: Trial[] = [];
  for (const entrant of settings) {
    let error = Number.NaN;
    const seconds = secondsFor(() => {
      error = withRun(entrant, errorOf);
    });
    if (Number.isFinite(error)) trials.push({ entrant, error });
    if (error <= Math.min(...goals) || seconds > MOST_SECONDS) break;
  }
  return trials;
}

function rowsOf(contest: Contest): string[][] {
  const { scene, job, unit } = contest;
  const ownAt = (tolerance?: number): Entrant => ({
    name: tolerance?.toExponential() ?? 'default',
    start: (out) => contest.start({ ...job, document: { ...job.document, tolerance } }, out),
  });
  const own = trialsOf(TOLERANCES.map(ownAt), contest);
  const peers = contest.peers.map((settings) => trialsOf(settings, contest));
  const closest = peers.flat().reduce((best, trial) => (trial.error < best.error ? trial : best));

  return contest.goals.map((goal, row) => {
    const cheapest = (trials: Trial[]): Entrant[] =>
      trials.flatMap(({ entrant, error }) => (error <= goal ? [entrant] : [])).slice(0, 1);
    const [tuned] = cheapest(own);
    if (!tuned) throw new Error(`${scene}: no tolerance brings the error to ${goal} ${unit}.`);
    const entrants = [tuned, ownAt(), ...peers.flatMap(cheapest)];
    const [mine, byDefault, ...others] = race(entrants, job.steps, () => []) as [Entry, Entry, ...Entry[]];
    const [fastest] = others.sort((a, b) => a.seconds - b.seconds);
    const peer = fastest
      ? [
          fastest.name,
          ...[1e3 * fastest.seconds, fastest.seconds / mine.seconds, fastest.seconds / byDefault.seconds].map(figure),
        ]
      : [`none; the least error is ${figure(closest.error)} ${unit}`, '', '', ''];
    return [row === 0 ? scene : '', `${figure(goal)} ${unit}`, mine.name, figure(1e3 * mine.seconds), ...peer];
  });
}

export function atEqualAccuracy(contests: Contest[]): Result {
  const head = ['scene', 'error', 'tolerance', 'ms', 'fastest peer', 'ms', "over Wheelwork's", 'over its default'];
  return { head, rows: contests.flatMap(rowsOf), misses: [] };
}

/** A peer's step, for its name. */
export const stepLabel = (seconds: number): string => `${Number((1000 * seconds).toPrecision(2))} ms`;
