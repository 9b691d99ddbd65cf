import { builtIn } from 'wheelwork';
import { type Entrant, type Job, nativeSeconds, race, startMachine, WHEELWORK, withRun } from '../race.ts';
import { PENDULUM, type Run } from '../scenes.ts';
import { Standings } from '../standings.ts';
import { mujocoPendulum } from './pendulum.ts';

const HOUR = 3600;
const TIGHT_TOLERANCE = 1e-13;
// Each of the peer's steps costs the same, so it runs this share of the hour.
const PEER_SHARE = 0.01;

const JOB: Job = { document: builtIn('clock'), watch: ['escapement.rate'], step: HOUR, steps: 1 };

const entrantOf = (job: Job): Entrant => ({ name: WHEELWORK, start: (out) => startMachine(job, out) });

function rateOf(run: Run, out: Float64Array): number {
  run.advance();
  return Number(out[0]);
}

export function clock(): Standings {
  const tight = withRun(entrantOf({ ...JOB, document: { ...JOB.document, tolerance: TIGHT_TOLERANCE } }), rateOf);
  const peer = {
    ...mujocoPendulum('Euler'),
    name: 'MuJoCo, a bare pendulum at 1 ms',
    steps: (PEER_SHARE * HOUR) / PENDULUM.step,
  };
  const entries = race([entrantOf(JOB), peer], 1, (run, out) =>
    run.machine ? [Math.abs(rateOf(run, out) - tight)] : [],
  );
  for (const entry of entries.slice(1)) entry.seconds /= PEER_SHARE;
  const standings = new Standings('s', `rate against a tolerance of ${TIGHT_TOLERANCE}, s a day`);
  standings.add('clock, an hour', entries, nativeSeconds(JOB), 1);
  standings.wantSpeed('clock', entries, 20);
  standings.wantBelow("the error of the clock's rate", entries[0]?.errors[0], 0.05);
  return standings;
}
