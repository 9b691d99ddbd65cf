import type { MachineDocument } from 'wheelwork';
import { type Contest, refined, stepLabel } from '../equal-accuracy.ts';
import * as box2d from '../peers/box2d.ts';
import * as jolt from '../peers/jolt.ts';
import * as mujoco from '../peers/mujoco.ts';
import { advanceBy, type Entrant, type Job, nativeSeconds, race, startMachine, WHEELWORK } from '../race.ts';
import { type Run, TRAIN } from '../scenes.ts';
import { figure, Standings } from '../standings.ts';
import { lastAcceleration, trainJob } from './train.ts';

const STEPS = 2400;
const SIZES = [8, 64, 512];
const TIMES_BOX2D = 2;
const MOST_GROWTH = 1.5;
const TORQUES = Array.from({ length: STEPS }, (_, i) => TRAIN.torque * (1 + Math.sin(i / 10) / 2));

/** Gives the next torque before each step. */
function commanded(run: Run, load = run.load): Run {
  let next = 0;
  return {
    ...run,
    advance() {
      load?.(TORQUES[next++] as number);
      run.advance();
    },
  };
}

function startControlled(job: Job, out: Float64Array): Run {
  const run = startMachine(job, out);
  const write = run.machine.control(['push.torque']);
  return commanded(run, (torque) => write([torque]));
}

const throughControl = (job: Job): Entrant => ({ name: WHEELWORK, start: (out) => startControlled(job, out) });

function throughSet(job: Job): Entrant {
  const start = (out: Float64Array): Run => {
    const run = startMachine(job, out);
    return commanded(run, (torque) => run.machine.set({ element: 'push', command: { torque } }));
  };
  return { name: `${WHEELWORK}, through \`set\``, start };
}

const commandedJob = (shafts: number): Job => ({
  ...trainJob(shafts),
  steps: STEPS,
  control: { path: 'push.torque', values: TORQUES },
});

/** The same shafts on springs, so that each has a motion of its own. */
function elasticJob(shafts: number): Job {
  const job = commandedJob(shafts);
  const elements: MachineDocument['elements'] = { ...job.document.elements };
  for (let i = 1; i < shafts; i++) elements[`m${i}`] = { kind: 'spring', a: `s${i - 1}`, b: `s${i}`, stiffness: 1 };
  return { ...job, document: { format: 1, elements } };
}

// The speed is judged, since a peer's angle lags by half a step whatever its solver does.
export function commandsContest(): Contest {
  const shafts = 8;
  const iterating = Object.entries({ Box2D: box2d, Jolt: jolt }).map(([name, engine]) =>
    refined((iterations) => ({
      name: `${name} with ${iterations} ${iterations === 1 ? 'iteration' : 'iterations'}`,
      start: (out: Float64Array) => commanded(engine.train(shafts, out, iterations)),
    })),
  );
  const stepping = mujoco.INTEGRATORS.map((integrator) =>
    refined((substeps) => ({
      name: `MuJoCo, ${integrator} at ${stepLabel(TRAIN.step / substeps)}`,
      start: (out) => commanded(mujoco.train(shafts, out, integrator, substeps)),
    })),
  );
  return {
    scene: `train of ${shafts} with a command at each step, 10 s`,
    errorOf(run, out) {
      let exact = 0;
      return TORQUES.reduce((greatest, torque) => {
        run.advance();
        exact += (lastAcceleration(shafts) * TRAIN.step * torque) / TRAIN.torque;
        return Math.max(greatest, Math.abs(Number(out[1]) - exact));
      }, 0);
    },
    goals: [1, 1e-2, 1e-6],
    unit: 'rad/s',
    job: commandedJob(shafts),
    start: startControlled,
    peers: [...iterating, ...stepping],
  };
}

export function commands(): Standings {
  const standings = new Standings('µs a step', 'speed at 10 s');
  const impulse = TORQUES.reduce((sum, torque) => sum + torque * TRAIN.step, 0);

  const times = SIZES.map((shafts) => {
    const scene = `${shafts} shafts`;
    const job = commandedJob(shafts);
    const peer: Entrant = { name: 'Box2D', start: (out) => commanded(box2d.train(shafts, out, 8)) };
    const entries = race([throughControl(job), throughSet(job), peer], STEPS, (run, out) => {
      advanceBy(run, STEPS);
      return [Math.abs(Number(out[1]) / ((lastAcceleration(shafts) * impulse) / TRAIN.torque) - 1)];
    });
    standings.add(scene, entries, nativeSeconds(job), 1e6 / STEPS);
    standings.wantSpeed(`commands to ${scene}`, entries, TIMES_BOX2D, 'Box2D');
    standings.wantBelow(`commands to ${scene}: the error`, entries[0]?.errors[0], 1e-12);
    return Number(entries[0]?.seconds);
  });
  const growth = Number(times.at(-1)) / Number(times[0]);
  if (growth > MOST_GROWTH)
    standings.shortfalls.push(`commands: the time grows ${figure(growth)} times with the train`);

  for (const shafts of SIZES) {
    const job = elasticJob(shafts);
    const idle: Entrant = { name: `${WHEELWORK}, with no command`, start: (out) => startMachine(job, out) };
    const entries = race([throughControl(job), idle], STEPS, () => []);
    standings.add(`${shafts} on springs`, entries, nativeSeconds(job), 1e6 / STEPS);
  }
  return standings;
}
