import * as box2d from '../peers/box2d.ts';
import * as jolt from '../peers/jolt.ts';
import * as mujoco from '../peers/mujoco.ts';
import * as planck from '../peers/planck.ts';
import * as rapier from '../peers/rapier.ts';
import { type Entrant, type Job, nativeSeconds, race, startMachine, WHEELWORK } from '../race.ts';
import { GRAVITY, PENDULUM, placeBob, type Run } from '../scenes.ts';
import { Standings } from '../standings.ts';

const JOB: Job = {
  document: { format: 1, elements: { bob: { kind: 'pendulum', length: 1, mass: 1, angle: Math.PI / 2 } } },
  watch: ['bob.angle', 'bob.speed'],
  step: PENDULUM.step,
  steps: 10_000,
};

function startOwn(out: Float64Array): Run {
  const { advance, dispose } = startMachine(JOB, out);
  return {
    advance() {
      advance();
      placeBob((out[0] as number) - Math.PI / 2, out[1] as number, out);
    },
    dispose,
  };
}

function errorsOf(run: Run, out: Float64Array): number[] {
  let drift = 0;
  let lowest = 0;
  for (let i = 0; i < JOB.steps; i++) {
    run.advance();
    const [, y = 0, vx = 0, vy = 0] = out;
    drift = Math.max(drift, Math.abs((vx * vx + vy * vy) / 2 + GRAVITY * y));
    lowest = Math.min(lowest, y);
  }
  // One that stood still would keep its energy too.
  if (Math.abs(lowest + 1) > 0.01) throw new Error(`A pendulum swung down to ${lowest} m, and not to -1 m.`);
  return [drift];
}

export const mujocoPendulum = (integrator: mujoco.Integrator): Entrant => ({
  name: `MuJoCo, ${integrator}`,
  start: (out) => mujoco.pendulum(out, integrator),
});

export function pendulum(): Standings {
  const entrants: Entrant[] = [
    { name: WHEELWORK, start: startOwn },
    mujocoPendulum('Euler'),
    mujocoPendulum('RK4'),
    ...Object.entries({ Jolt: jolt, Box2D: box2d, planck, Rapier: rapier }).map(([name, engine]) => ({
      name,
      start: engine.pendulum,
    })),
  ];
  const entries = race(entrants, JOB.steps, errorsOf);
  const standings = new Standings('µs a step', 'energy drift, J');
  standings.add('pendulum, 10 s', entries, nativeSeconds(JOB), 1e6 / JOB.steps);
  standings.wantSpeed('pendulum', entries, 1, 'Box2D');
  standings.wantSpeed('pendulum', entries, 10, 'MuJoCo, RK4');
  standings.wantBelow("the pendulum's drift", entries[0]?.errors[0], 1e-7);
  return standings;
}
