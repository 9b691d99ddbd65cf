import { type Contest, refined, stepLabel } from '../equal-accuracy.ts';
import { jansenLeg, walkerDocument, windowsDocument, windowsPath } from '../linkage-scenes.ts';
import * as mujoco from '../peers/mujoco.ts';
import {
  advanceBy,
  type Entrant,
  type Entry,
  type Job,
  nativeSeconds,
  race,
  startMachine,
  WHEELWORK,
} from '../race.ts';
import { DOUBLE_FOUR_BAR } from '../scenes.ts';
import { figure, Standings } from '../standings.ts';

const MOST_GROWTH = 15;
const MOST_FRAME_SECONDS = 0.002;

const windowsJob = (windows: number): Job => ({
  document: windowsDocument(windows),
  watch: ['crank0.points.tip.position.0', 'crank0.points.tip.position.1'],
  step: DOUBLE_FOUR_BAR.step,
  steps: 10_000,
});

const tipAtEnd = (windows: number): number[] => windowsPath(windows, 10, 1).flat();

export function fourBarContest(): Contest {
  const job = { ...windowsJob(2), step: 1 / 60, steps: 600 };
  const path = windowsPath(2, job.step, job.steps);
  return {
    scene: 'double four-bar, 10 s',
    errorOf: (run, out) =>
      path.reduce((greatest, [x, y]) => {
        run.advance();
        return Math.max(greatest, Math.hypot(x - Number(out[0]), y - Number(out[1])));
      }, 0),
    goals: [1e-2, 1e-4, 1e-6],
    unit: 'm',
    job,
    start: startMachine,
    peers: mujoco.LOOP_TUNINGS.map((tuning) =>
      refined((substeps) => ({
        name: `MuJoCo, ${tuning.integrator} at ${stepLabel(job.step / substeps)}`,
        start: (out) => mujoco.doubleFourBar(out, tuning, job.step, substeps),
      })),
    ),
  };
}

/** Adds a scene whose outputs are a point, which must end at `expected`. Returns Wheelwork's entry first. */
function addScene(standings: Standings, scene: string, job: Job, expected: number[], ...peers: Entrant[]): Entry[] {
  const own: Entrant = { name: WHEELWORK, start: (out) => startMachine(job, out) };
  const entries = race([own, ...peers], job.steps, (run, out) => {
    advanceBy(run, job.steps);
    return [Math.hypot(...expected.map((value, axis) => value - Number(out[axis])))];
  });
  standings.add(scene, entries, nativeSeconds(job), 1e6 / job.steps);
  standings.wantBelow(`the error of ${scene}`, entries[0]?.errors[0], 1e-5);
  return entries;
}

export function linkages(): Standings {
  const standings = new Standings('µs a step', 'error at the end, m');
  const peer: Entrant = {
    name: 'MuJoCo, RK4',
    start: (out) => mujoco.doubleFourBar(out, mujoco.LOOP_TUNINGS[2], DOUBLE_FOUR_BAR.step),
  };
  const entries = addScene(standings, 'double four-bar', windowsJob(2), tipAtEnd(2), peer);
  standings.wantSpeed('double four-bar', entries, 5);
  standings.wantBelow("the double four-bar's error", entries[0]?.errors[0], Number(entries[1]?.errors[0]) / 10);

  const [few, many] = [4, 40].map(
    (windows) => addScene(standings, `${windows} windows`, windowsJob(windows), tipAtEnd(windows))[0]?.seconds,
  );
  const growth = Number(many) / Number(few);
  if (growth > MOST_GROWTH)
    standings.shortfalls.push(`windows: the time grows ${figure(growth)} times, for ${MOST_GROWTH}`);

  for (const bars of ['rods', 'bodies'] as const) {
    const watch = ['shin0.points.foot.position.0', 'shin0.points.foot.position.1'];
    const job: Job = { document: walkerDocument(12, bars), watch, step: 1 / 60, steps: 135 };
    const scene = `twelve legs, bars as ${bars}`;
    const frame = Number(addScene(standings, scene, job, jansenLeg(Math.PI / 2).foot)[0]?.seconds) / job.steps;
    if (frame > MOST_FRAME_SECONDS) standings.shortfalls.push(`${scene}: ${figure(1e3 * frame)} ms a frame, for 2`);
  }
  return standings;
}
