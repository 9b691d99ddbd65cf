import { jansenLeg, walkerDocument, windowsDocument, windowsTip } from '../linkage-scenes.ts';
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
  const peer: Entrant = { name: 'MuJoCo, RK4', start: mujoco.doubleFourBar };
  const entries = addScene(standings, 'double four-bar', windowsJob(2), windowsTip(2, 10), peer);
  standings.wantSpeed('double four-bar', entries, 5);
  standings.wantBelow("the double four-bar's error", entries[0]?.errors[0], Number(entries[1]?.errors[0]) / 10);

  const [few, many] = [4, 40].map(
    (windows) => addScene(standings, `${windows} windows`, windowsJob(windows), windowsTip(windows, 10))[0]?.seconds,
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
