import type { MachineDocument } from 'wheelwork';
import * as box2d from '../peers/box2d.ts';
import * as jolt from '../peers/jolt.ts';
import * as mujoco from '../peers/mujoco.ts';
import * as planck from '../peers/planck.ts';
import { advanceBy, type Entrant, type Job, nativeSeconds, race, startMachine, WHEELWORK } from '../race.ts';
import { type Run, TRAIN } from '../scenes.ts';
import { Standings } from '../standings.ts';

const STEPS = 2400;
const SOON = 24;
const TARGETS = new Map([
  [8, 10],
  [64, 50],
  [512, 300],
]);

export function trainJob(shafts: number): Job {
  const elements: MachineDocument['elements'] = { push: { kind: 'torque', on: 's0', torque: TRAIN.torque } };
  for (let i = 0; i < shafts; i++) {
    elements[`s${i}`] = { kind: 'shaft', inertia: TRAIN.inertia };
    if (i > 0) elements[`m${i}`] = { kind: 'mesh', a: `s${i - 1}`, b: `s${i}`, teeth: TRAIN.teeth(i - 1) };
  }
  const watch = [`s${shafts - 1}.angle`, `s${shafts - 1}.speed`];
  return { document: { format: 1, elements }, watch, step: TRAIN.step, steps: STEPS };
}

function loaded(run: Run): Run {
  run.load?.(TRAIN.torque);
  return run;
}

export const mujocoTrain = (shafts: number, integrator: mujoco.Integrator): Entrant => ({
  name: `MuJoCo, ${integrator}`,
  start: (out) => loaded(mujoco.train(shafts, out, integrator)),
});

function entrantsFor(shafts: number, job: Job): Entrant[] {
  const own = (out: Float64Array): Run => {
    const run = startMachine(job, out);
    return { ...run, load: (torque) => run.machine.set({ element: 'push', command: { torque } }) };
  };
  const iterative = Object.entries({ Jolt: jolt, Box2D: box2d, planck }).map(
    ([name, engine]): Entrant => ({ name, start: (out) => loaded(engine.train(shafts, out, 8)) }),
  );
  return [{ name: WHEELWORK, start: own }, mujocoTrain(shafts, 'Euler'), mujocoTrain(shafts, 'RK4'), ...iterative];
}

// The train is one inertia, Σ J·r², under a constant torque.
export function lastAcceleration(shafts: number): number {
  let ratio = 1;
  let inertia = TRAIN.inertia;
  for (let mesh = 0; mesh + 1 < shafts; mesh++) {
    const [driver, driven] = TRAIN.teeth(mesh);
    ratio *= -driver / driven;
    inertia += TRAIN.inertia * ratio ** 2;
  }
  return (ratio * TRAIN.torque) / inertia;
}

// Iterative solvers converge under a steady load, so the speed is judged soon after each change of it.
function errorsOf(run: Run, out: Float64Array, acceleration: number): number[] {
  const error = (output: number, exact: number): number => Math.abs(Number(out[output]) / exact - 1);
  advanceBy(run, SOON);
  const early = error(1, acceleration * SOON * TRAIN.step);
  advanceBy(run, STEPS - SOON);
  const angle = error(0, (acceleration * (STEPS * TRAIN.step) ** 2) / 2);
  run.load?.(-TRAIN.torque);
  advanceBy(run, SOON);
  return [early, angle, error(1, acceleration * (STEPS - SOON) * TRAIN.step)];
}

export function train(): Standings {
  const standings = new Standings('µs a step', 'speed at 0.1 s', 'angle at 10 s', 'speed 0.1 s after reversal');
  for (const [shafts, target] of TARGETS) {
    const scene = `${shafts} shafts`;
    const job = trainJob(shafts);
    const entries = race(entrantsFor(shafts, job), STEPS, (run, out) => errorsOf(run, out, lastAcceleration(shafts)));
    standings.add(scene, entries, nativeSeconds(job), 1e6 / STEPS);
    standings.wantSpeed(scene, entries, target);
    standings.wantBelow(`${scene}: the error`, Math.max(...(entries[0]?.errors ?? [Number.NaN])), 1e-12);
  }
  return standings;
}
