// Enters Wheelwork and Box2D for a scene of loose bodies.
import { type ContactScene, documentOf, FRAME, type Piece } from './contact-scenes.ts';
import * as box2d from './peers/box2d.ts';
import { type Entrant, type Job, startMachine, WHEELWORK } from './race.ts';
import { MOTION_OUTPUTS, type Motion, motionAt, type Run } from './scenes.ts';

// Box2D's manual recommends a step of one frame. The shorter one shows what more time buys.
const BOX2D_STEPS_A_FRAME = [1, 8];

export const contactJob = (scene: ContactScene, seconds: number): Job => ({
  document: documentOf(scene),
  watch: MOTION_OUTPUTS.slice(0, 3).map((output) => `b${scene.loose.length - 1}.${output}`),
  step: FRAME,
  steps: Math.round(seconds / FRAME),
});

function startOwn(scene: ContactScene, job: Job, out: Float64Array): Run {
  const run = startMachine(job, out);
  const read = run.machine.watch(scene.loose.flatMap((_, i) => MOTION_OUTPUTS.map((output) => `b${i}.${output}`)));
  return {
    ...run,
    motions() {
      const values = read();
      return scene.loose.map((_, i) => motionAt(values, MOTION_OUTPUTS.length * i));
    },
  };
}

/** Box2D's lengths and gravity are multiplied by `scale`, which leaves the motion as it is. */
export const contactEntrants = (scene: ContactScene, job: Job, scale: number): Entrant[] => [
  { name: WHEELWORK, start: (out) => startOwn(scene, job, out) },
  ...BOX2D_STEPS_A_FRAME.map((steps) => ({
    name: `Box2D at ${Math.round(steps / FRAME)} Hz`,
    start: (out: Float64Array) => box2d.looseBodies(scene, out, scale, steps),
  })),
];

export const motionsOf = (run: Run): Motion[] => run.motions?.() ?? [];

/** The scene's loose pieces as they are now. */
export function piecesOf({ loose }: ContactScene, run: Run): Piece[] {
  const motions = motionsOf(run);
  return loose.map(({ shape }, i) => ({ shape, ...(motions[i] as Motion) }));
}
