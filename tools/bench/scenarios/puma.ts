import { builtIn } from 'wheelwork';
import { type Contest, refined, stepLabel } from '../equal-accuracy.ts';
import * as mujoco from '../peers/mujoco.ts';
import { advanceBy, type Entrant, type Job, nativeSeconds, race, startMachine, WHEELWORK, withRun } from '../race.ts';
import type { ArmScene, Link, Run } from '../scenes.ts';
import { Standings } from '../standings.ts';

const STEPS = 1000;
// The motion is chaotic, so the two engines are compared early.
const STEPS_COMPARED = 100;

// MuJoCo refuses the published moments that no real body has, so both engines get the nearest that one can have.
function realLink(link: Partial<Omit<Link, 'alpha'>> & { alpha?: string }): Link {
  const { d = 0, a = 0, alpha = '0 deg', mass = 0.001, centre = [0, 0, 0], inertia = [0, 0, 0], armature = 0 } = link;
  const lacking = Math.max(2 * Math.max(...inertia) - (inertia[0] + inertia[1] + inertia[2]), 0);
  const raised = inertia.map((moment) => moment + (moment < Math.max(...inertia) ? 0.51 * lacking : 0));
  return {
    d,
    a,
    alpha: (Number.parseFloat(alpha) * Math.PI) / 180,
    mass,
    centre,
    inertia: raised as Link['inertia'],
    armature,
  };
}

const SCENE: ArmScene = {
  step: 0.01,
  links: ((builtIn('motor').elements.arm?.links ?? []) as Parameters<typeof realLink>[0][]).map(realLink),
  angles: [0, 0.4, 2.7, 0.3, 1.2, 0],
  rotor: { offset: 0.11, mass: 3, inertia: [0.012144, 0.012144, 0.024], speed: 300 },
};

const jointPaths = (list: string, rotor: string): string[] => [...SCENE.links.map((_, i) => `arm.${list}.${i}`), rotor];

const JOB: Job = {
  document: {
    format: 1,
    elements: {
      arm: { kind: 'arm', rung: 'dynamic', links: SCENE.links, angles: SCENE.angles },
      motor: {
        kind: 'motor',
        rung: 'dynamic',
        mount: 'arm.link_6',
        axis: [0, 0, 1],
        initial_angle: 0,
        initial_velocity: SCENE.rotor.speed,
      },
      flywheel: {
        kind: 'part',
        mount: 'motor.rotor',
        mass: SCENE.rotor.mass,
        at: [0, 0, SCENE.rotor.offset],
        inertia: SCENE.rotor.inertia,
      },
    },
  },
  watch: [...jointPaths('angles', 'motor.angle'), ...jointPaths('speeds', 'motor.speed')],
  step: SCENE.step,
  steps: STEPS,
};

function startOwn(job: Job, out: Float64Array): Run {
  const run = startMachine(job, out);
  const stored = run.machine.watch(['energy.stored']);
  return { ...run, energy: () => Number(stored()[0]) };
}

const OWN: Entrant = { name: WHEELWORK, start: (out) => startOwn(JOB, out) };

const peerAt = (substeps: number, integrator: mujoco.Integrator = 'RK4', step = SCENE.step): Entrant => ({
  name: `MuJoCo, ${integrator} at ${stepLabel(step / substeps)}`,
  start: (out) => mujoco.arm({ ...SCENE, step }, out, integrator, substeps),
});

function driftOf(run: Run, steps = STEPS): number {
  const atStart = Number(run.energy?.());
  let drift = 0;
  for (let i = 0; i < steps; i++) {
    run.advance();
    drift = Math.max(drift, Math.abs(Number(run.energy?.()) - atStart));
  }
  return drift;
}

function checkSameMotion(peer: Entrant): void {
  const [own, other] = [OWN, peer].map((entrant) =>
    withRun(entrant, (run, out) => {
      advanceBy(run, STEPS_COMPARED);
      return [...out];
    }),
  ) as [number[], number[]];
  const apart = Math.max(...own.map((value, i) => Math.abs(value - Number(other[i]))));
  if (!(apart < 1e-5)) throw new Error(`The two arms are not the same: their outputs differ by ${apart}.`);
}

export function pumaContest(): Contest {
  const job = { ...JOB, step: 1 / 60, steps: 600 };
  return {
    scene: 'Puma with a rotor, 10 s',
    errorOf: (run) => driftOf(run, job.steps),
    goals: [1, 1e-3, 1e-9],
    unit: 'J',
    job,
    start: startOwn,
    peers: mujoco.INTEGRATORS.map((integrator) => refined((substeps) => peerAt(substeps, integrator, job.step))),
  };
}

export function puma(): Standings {
  // The peer gets the shortest step at which it still drifts more, so the ratio does not flatter us.
  const ownDrift = withRun(OWN, (run) => driftOf(run));
  let substeps = 1;
  for (
    let finer = 2;
    withRun(peerAt(finer), (run) => driftOf(run)) > ownDrift && finer < 1000;
    finer = Math.ceil(1.25 * finer)
  ) {
    substeps = finer;
  }
  checkSameMotion(peerAt(substeps));
  const entries = race([OWN, peerAt(substeps)], STEPS, (run) => [driftOf(run)]);
  const standings = new Standings('µs a step', 'energy drift, J');
  standings.add('Puma with a rotor, 10 s', entries, nativeSeconds(JOB), 1e6 / STEPS);
  standings.wantSpeed('Puma', entries, 2);
  return standings;
}
