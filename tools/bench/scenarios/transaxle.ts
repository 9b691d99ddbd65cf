import { builtIn, type Command, type MachineDocument } from 'wheelwork';
import { advanceBy, type Job, nativeSeconds, race, startMachine, WHEELWORK } from '../race.ts';
import { Standings } from '../standings.ts';
import { mujocoTrain } from './train.ts';

const SECONDS_IN_GEAR = 6;
const GEARS = [1, 2, 3, 4, 5];

// From rest through all five gears, with the real engine: off the throttle, clutch down, shift, clutch up.
const DRIVE: MachineDocument = {
  format: 1,
  elements: { car: { kind: 'transaxle', speed: '900 rpm' } },
  script: GEARS.flatMap((gear, i): (Command & { at: number })[] => {
    const at = i * SECONDS_IN_GEAR;
    const table = [
      [at + 0.8, 0],
      [at + 1.8, 1],
    ];
    return [
      { at, element: 'throttle', command: { value: 0 } },
      { at, element: 'clutch', command: { engagement: { table } } },
      { at: at + 0.1, element: 'gearbox', command: { gear } },
      { at: at + 0.8, element: 'throttle', command: { value: 0.6 } },
    ];
  }),
};

const SCENES: [name: string, document: MachineDocument, lastGear: number][] = [
  ['at a set speed', builtIn('gearbox'), 1],
  ['through five gears', DRIVE, 5],
];

export function transaxle(): Standings {
  const standings = new Standings('µs a step', 'energy residual, of the input');
  for (const [scene, document, lastGear] of SCENES) {
    const steps = 240 * SECONDS_IN_GEAR * GEARS.length;
    const job: Job = { document, watch: ['Halfshaft_L.angle', 'Halfshaft_L.speed'], step: 1 / 240, steps };
    const own = { name: WHEELWORK, start: (out: Float64Array) => startMachine(job, out) };
    const peer = { ...mujocoTrain(8, 'Euler'), name: 'MuJoCo, a bare train of 8' };
    const entries = race([own, peer], steps, (run) => {
      advanceBy(run, steps);
      if (!run.machine) return [];
      const [gear, residual = 0, input = 0] = run.machine.watch([
        'models.gearbox.gear',
        'energy.residual',
        'energy.input',
      ])();
      if (gear !== lastGear) throw new Error(`The drive ended in gear ${gear}, and not in ${lastGear}.`);
      return [Math.abs(residual / input)];
    });
    standings.add(scene, entries, nativeSeconds(job), 1e6 / steps);
    standings.wantSpeed(`transaxle ${scene}`, entries, 2);
    standings.wantBelow(`transaxle ${scene}: the residual`, entries[0]?.errors[0], 1e-6);
  }
  return standings;
}
