import type { Command, MachineDocument, Settings, SizingSheet } from 'wheelwork';
import { table } from '../../shell/signals';
import type { ViewName } from '../views';
import { withCar } from './with-car';

export interface Scene {
  label: string;
  /** What to notice. */
  about: string;
  showsHeat?: boolean;
  view?: ViewName;
  car(sheet: SizingSheet): Settings;
  script?: ({ at: number } & Command)[];
}

const at = (time: number, element: string, command: Settings) => ({ at: time, element, command });

const clutchFrom = (start: number, end: number, from: 0 | 1) =>
  at(start, 'clutch', { engagement: table([start, from], [end, 1 - from]) });

const topGear = (sheet: SizingSheet): number => Object.keys(sheet.gears).filter((gear) => gear !== 'R').length;

export const SCENES: Scene[] = [
  {
    label: 'Cold start',
    about: 'At −25 °C the oil is nearly 30 times as thick as at 80. The splash doubles, and the shift is slow.',
    car: () => ({ gear: 1, speed: '3000 rpm', spec: { oil: { temperature: -25 }, housing: { air_temperature: -25 } } }),
    script: [clutchFrom(4, 4.1, 1), at(4.2, 'gearbox', { gear: 2 }), clutchFrom(5, 5.8, 0)],
  },
  {
    label: 'Low oil',
    about: 'Flat out on a quarter of the oil. The splash is less, but so is the cooling: watch top gear warm up.',
    showsHeat: true,
    car: (sheet) => ({ gear: topGear(sheet), speed: '5000 rpm' }),
    script: [at(0, 'gearbox', { oil: 0.25 })],
  },
  {
    label: 'Grinding',
    view: 'synchroniser',
    about: 'Three tries at second without the clutch. The cone fights the engine, and all that work becomes heat.',
    showsHeat: true,
    car: () => ({ gear: 1, speed: '3000 rpm' }),
    script: [2, 4.5, 7].map((time) => at(time, 'gearbox', { gear: 2 })),
  },
  {
    label: 'Overload',
    view: 'synchroniser',
    about:
      'A clutch far too strong for this box is let in at 5000 rpm, with the car at rest. Slow motion then shows the damage.',
    car: ({ gears, torque }) => ({
      gear: 2,
      speed: 0,
      spec: { clutch: { margin: (1.5 * (gears[2]?.limit ?? torque)) / torque } },
    }),
    script: [at(0, 'clutch', { engagement: 0 }), at(0, 'engine', { speed: '5000 rpm' }), clutchFrom(3, 4, 0)],
  },
  {
    label: 'Idle rattle',
    about:
      'A real engine idles in pulses, which throw the free gears about in their backlash. Listen, then press the clutch.',
    car: () => ({ gear: 0, engine: 'torque', spec: { engine: { ripple: 1 } } }),
  },
];

export function documentFor(scene: Scene, document: MachineDocument, sheet: SizingSheet): MachineDocument {
  return { ...withCar(document, scene.car(sheet)), script: scene.script ?? [] };
}
