import loadMujoco from '@mujoco/mujoco';
import { type ArmScene, GRAVITY, JACK, PENDULUM, placeBob, type Run, slabs, TRAIN } from '../scenes.ts';

const mujoco = await loadMujoco();

export const INTEGRATORS = ['Euler', 'RK4'] as const;
export type Integrator = (typeof INTEGRATORS)[number];

interface Data {
  qpos: Float64Array;
  qvel: Float64Array;
  qfrc_applied: Float64Array;
  energy: Float64Array;
}

interface Options {
  step: number;
  substeps?: number;
  integrator: Integrator;
  gravity: string;
  /** What the scene does not need. */
  disabled: string[];
  /** Of its constraint solver. */
  tolerance?: number;
}

function open(options: Options, body: string, read: (positions: Float64Array, speeds: Float64Array) => void) {
  const { step, substeps = 1, integrator, gravity, disabled, tolerance = 1e-8 } = options;
  const flags = disabled.map((flag) => `${flag}="disable"`).join(' ');
  const model = mujoco.MjModel.from_xml_string(`<mujoco>
    <compiler angle="radian"/>
    <option timestep="${step / substeps}" integrator="${integrator}" gravity="${gravity}" tolerance="${tolerance}">
    <flag ${flags}/></option>
    ${body}</mujoco>`);
  const data: Data & { delete(): void } = new mujoco.MjData(model);
  const run: Run = {
    advance() {
      for (let i = 0; i < substeps; i++) mujoco.mj_step(model, data);
      read(data.qpos, data.qvel);
    },
    dispose() {
      data.delete();
      model.delete();
    },
  };
  return { model, data, run };
}

const massOf = (mass: number, moments: number[], centre = [0, 0, 0]): string =>
  `<inertial mass="${mass}" diaginertia="${moments.join(' ')}" pos="${centre.join(' ')}"/>`;
const ballOf = (mass: number, moment: number, x = 0): string => massOf(mass, [moment, moment, moment], [x, 0, 0]);

export function train(shafts: number, out: Float64Array, integrator: Integrator, substeps = 1): Run {
  let bodies = '';
  let gears = '';
  for (let i = 0; i < shafts; i++) {
    bodies += `<body pos="${i} 0 0"><joint name="s${i}"/>${ballOf(1, TRAIN.inertia)}</body>`;
    if (i === 0) continue;
    const [driver, driven] = TRAIN.teeth(i - 1);
    // The stiffest constraint that MuJoCo allows at this step.
    gears += `<joint joint1="s${i}" joint2="s${i - 1}" polycoef="0 ${-driver / driven} 0 0 0"
      solref="${(2 * TRAIN.step) / substeps} 1" solimp="0.9999 0.9999 0.001"/>`;
  }
  const { data, run } = open(
    { step: TRAIN.step, substeps, integrator, gravity: '0 0 0', disabled: ['contact', 'island'] },
    `<worldbody>${bodies}</worldbody><equality>${gears}</equality>`,
    (angles, speeds) => {
      out[0] = angles[shafts - 1] as number;
      out[1] = speeds[shafts - 1] as number;
    },
  );
  return { ...run, load: (torque) => data.qfrc_applied.set([torque]) };
}

export function jack(out: Float64Array, integrator: Integrator, substeps = 1): Run {
  const inPlane = '<joint type="slide" axis="1 0 0"/><joint type="slide" axis="0 1 0"/><joint axis="0 0 1"/>';
  const walls = slabs(0).map(
    ({ x, y, halfX, halfY }) => `<geom type="box" pos="${x} ${y} 0" size="${halfX} ${halfY} 5"/>`,
  );
  const tips = JACK.tips.map(([x, y]) => `<geom pos="${x} ${y} 0" size="${JACK.tipRadius}"/>`);
  // It has no restitution. A contact bounces if it is an undamped spring, which a shorter step lets be stiffer.
  const { data, run } = open(
    { step: JACK.step, substeps, integrator, gravity: `0 ${-GRAVITY} 0`, disabled: ['island'] },
    `<default><geom condim="1" solref="${-1000 * substeps ** 2} 0" solimp="0.0001 0.0001 0.001"/></default><worldbody>
      <body>${inPlane}${ballOf(JACK.box.mass, JACK.box.inertia)}${walls.join('')}</body>
      <body>${inPlane}${ballOf(JACK.jack.mass, JACK.jack.inertia)}${tips.join('')}</body></worldbody>`,
    (positions, speeds) => {
      for (let i = 0; i < 3; i++) {
        out[i] = positions[i] as number;
        out[3 + i] = speeds[i] as number;
        out[6 + i] = positions[3 + i] as number;
        out[9 + i] = speeds[3 + i] as number;
      }
    },
  );
  data.qfrc_applied[1] = JACK.box.mass * GRAVITY;
  data.qvel[2] = JACK.box.speed;
  data.qpos[5] = JACK.jack.angle;
  return run;
}

export function pendulum(out: Float64Array, integrator: Integrator): Run {
  return open(
    { step: PENDULUM.step, integrator, gravity: `0 ${-GRAVITY} 0`, disabled: ['constraint'] },
    `<worldbody><body><joint axis="0 0 1"/>${ballOf(1, 1e-14, 1)}</body></worldbody>`,
    (angles, speeds) => placeBob(angles[0] as number, speeds[0] as number, out),
  ).run;
}

/** MuJoCo closes a loop with a spring and damper: their time constant, in steps, and their damping ratio. */
export interface LoopTuning {
  integrator: Integrator;
  timeConstant: number;
  damping: number;
}

/** The best of a grid of 15, for Euler, for RK4 at long steps, and for RK4 at short ones. */
export const LOOP_TUNINGS = [
  { integrator: 'Euler', timeConstant: 8, damping: 0.125 },
  { integrator: 'RK4', timeConstant: 4, damping: 0.12 },
  { integrator: 'RK4', timeConstant: 1, damping: 0.5 },
] as const satisfies LoopTuning[];

/** The first crank carries both top bars, and a constraint closes each loop. */
export function doubleFourBar(out: Float64Array, tuning: LoopTuning, step: number, substeps = 1): Run {
  const { integrator, timeConstant, damping } = tuning;
  const bar = (name: string, place: string, centre: number[], children = ''): string =>
    `<body name="${name}" pos="${place}"><joint/>${massOf(1, [1 / 12, 1 / 12, 1 / 12], centre)}${children}</body>`;
  const tops = bar('top1', '0 1 0', [0.5, 0, 0], bar('top2', '1 0 0', [0.5, 0, 0]));
  const cranks = [0, 1, 2].map((i) => bar(`crank${i}`, `${i} 0 0`, [0, 0.5, 0], i === 0 ? tops : ''));
  const loops = [1, 2].map(
    (i) =>
      `<connect body1="top${i}" body2="crank${i}" anchor="1 0 0" solref="${(timeConstant * step) / substeps} ${damping}" solimp="0.9999 0.9999 0.001"/>`,
  );
  const { data, run } = open(
    {
      step,
      substeps,
      integrator,
      gravity: `0 ${-GRAVITY} 0`,
      disabled: ['contact', 'island', 'refsafe'],
      tolerance: 1e-12,
    },
    `<worldbody>${cranks.join('')}</worldbody><equality>${loops.join('')}</equality>`,
    (angles) => {
      out[0] = -Math.sin(angles[0] as number);
      out[1] = Math.cos(angles[0] as number);
    },
  );
  data.qvel.set([-1, 1, 0, -1, -1]);
  return run;
}

export function arm(scene: ArmScene, out: Float64Array, integrator: Integrator, substeps: number): Run {
  const { rotor } = scene;
  let chain = `<body><joint axis="0 0 1"/>${massOf(rotor.mass, rotor.inertia, [0, 0, rotor.offset])}</body>`;
  // A body sits in its link's own frame, so its joint is the z axis of the frame before, as seen from there.
  for (const { d, a, alpha, mass, centre, inertia, armature } of scene.links.toReversed()) {
    const axis = `0 ${Math.sin(alpha)} ${Math.cos(alpha)}`;
    chain = `<body pos="${a} 0 ${d}" euler="${alpha} 0 0"><joint pos="${-a} 0 0" axis="${axis}" armature="${armature}"/>
      ${massOf(mass, inertia, centre)}${chain}</body>`;
  }
  const joints = scene.links.length + 1;
  const { model, data, run } = open(
    { step: scene.step, substeps, integrator, gravity: `0 0 ${-GRAVITY}`, disabled: ['constraint'] },
    `<worldbody>${chain}</worldbody>`,
    (angles, speeds) => {
      out.set(angles);
      out.set(speeds, joints);
    },
  );
  data.qpos.set(scene.angles);
  data.qvel[joints - 1] = rotor.speed;
  const energy = (): number => {
    mujoco.mj_forward(model, data);
    mujoco.mj_energyPos(model, data);
    mujoco.mj_energyVel(model, data);
    return (data.energy[0] as number) + (data.energy[1] as number);
  };
  return { ...run, energy };
}
