import { type Contest, refined, stepLabel } from '../equal-accuracy.ts';
import * as box2d from '../peers/box2d.ts';
import * as jolt from '../peers/jolt.ts';
import * as mujoco from '../peers/mujoco.ts';
import * as planck from '../peers/planck.ts';
import * as rapier from '../peers/rapier.ts';
import { type Entrant, type Job, nativeSeconds, race, startMachine, WHEELWORK } from '../race.ts';
import { GRAVITY, JACK, MOTION_OUTPUTS, type Motion, motionAt, type Run } from '../scenes.ts';
import { Standings } from '../standings.ts';

const { halfWidth: half, ...box } = JACK.box;
const corners = [1, -1, -1, 1, 1].map((x, i) => [x * half, (i % 4 < 2 ? 1 : -1) * half]);
// Rounding of positions that have fallen by hundreds of metres.
const TOUCHING = 1e-9;

const JOB: Job = {
  document: {
    format: 1,
    elements: {
      box: { kind: 'body', ...box, walls: corners },
      jack: { kind: 'body', ...JACK.jack, tips: JACK.tips },
      lift: { kind: 'force', on: 'box', force: [0, box.mass * GRAVITY] },
      hits: { kind: 'contact', tips: 'jack', walls: 'box' },
    },
  },
  watch: ['box', 'jack'].flatMap((body) => MOTION_OUTPUTS.map((output) => `${body}.${output}`)),
  step: JACK.step,
  steps: 6000,
};

const kinetic = ({ mass, inertia }: { mass: number; inertia: number }, { vx, vy, speed }: Motion): number =>
  (mass * (vx * vx + vy * vy) + inertia * speed * speed) / 2;

function depthOf(walls: Motion, cross: Motion): number {
  const turned = (x: number, y: number, angle: number): [number, number] => [
    x * Math.cos(angle) - y * Math.sin(angle),
    x * Math.sin(angle) + y * Math.cos(angle),
  ];
  const reaches = JACK.tips.flatMap((tip) => {
    const [x, y] = turned(...tip, cross.angle);
    return turned(cross.x - walls.x + x, cross.y - walls.y + y, -walls.angle).map(Math.abs);
  });
  return Math.max(...reaches) - half;
}

// The lift's work cancels the box's own potential energy. What a soft contact holds for a moment is no drift.
function errorsOf(run: Run, out: Float64Array): number[] {
  const atStart = (box.inertia * box.speed ** 2) / 2;
  let drift = 0;
  let deepest = 0;
  for (let i = 0; i < JOB.steps; i++) {
    run.advance();
    const [walls, cross] = [motionAt(out, 0), motionAt(out, 6)];
    const depth = depthOf(walls, cross);
    const energy = kinetic(box, walls) + kinetic(JACK.jack, cross) + JACK.jack.mass * GRAVITY * cross.y;
    deepest = Math.max(deepest, depth);
    if (depth <= TOUCHING) drift = Math.max(drift, Math.abs(energy - atStart));
  }
  return [drift, deepest];
}

export function jackContest(): Contest {
  const engines: Record<string, (out: Float64Array, substeps: number) => Run> = {
    'MuJoCo, Euler': (out, substeps) => mujoco.jack(out, 'Euler', substeps),
    'MuJoCo, RK4': (out, substeps) => mujoco.jack(out, 'RK4', substeps),
    Jolt: jolt.jack,
    Box2D: box2d.jack,
    Rapier: rapier.jack,
  };
  return {
    scene: 'jack, 60 s',
    errorOf: (run, out) => Number(errorsOf(run, out)[0]),
    goals: [30, 3, 1e-4],
    unit: 'J',
    job: JOB,
    start: startMachine,
    peers: Object.entries(engines).map(([name, start]) =>
      refined((substeps) => ({
        name: `${name} at ${stepLabel(JACK.step / substeps)}`,
        start: (out) => start(out, substeps),
      })),
    ),
  };
}

export function jack(): Standings {
  const entrants: Entrant[] = [
    { name: WHEELWORK, start: (out) => startMachine(JOB, out) },
    { name: 'MuJoCo, Euler', start: (out) => mujoco.jack(out, 'Euler') },
    { name: 'MuJoCo, RK4', start: (out) => mujoco.jack(out, 'RK4') },
    { name: 'Jolt', start: jolt.jack },
    { name: 'Box2D', start: box2d.jack },
    { name: 'planck', start: planck.jack },
    { name: 'Rapier', start: rapier.jack },
  ];
  const entries = race(entrants, JOB.steps, errorsOf);
  const standings = new Standings('µs a step', 'energy drift, J', 'penetration, m');
  standings.add('jack, 60 s', entries, nativeSeconds(JOB), 1e6 / JOB.steps);
  standings.wantSpeed('jack', entries, 3);
  standings.wantBelow("the jack's drift", entries[0]?.errors[0], 1e-4);
  standings.wantBelow("the jack's penetration", entries[0]?.errors[1], TOUCHING);
  return standings;
}
