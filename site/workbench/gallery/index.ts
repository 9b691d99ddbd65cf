import type { View } from '../view';
import absorber from './absorber.json?raw';
import antiLock from './anti-lock.json?raw';
import arm from './arm.json?raw';
import atwood from './atwood.json?raw';
import automatic from './automatic.json?raw';
import backlash from './backlash.json?raw';
import bounce from './bounce.json?raw';
import cardan from './cardan.json?raw';
import { COAST_DOWN } from './coast-down';
import coupledClutches from './coupled-clutches.json?raw';
import dome from './dome.json?raw';
import eightGears from './eight-gears.json?raw';
import electricCar from './electric-car.json?raw';
import escapement from './escapement.json?raw';
import freewheel from './freewheel.json?raw';
import gyroscope from './gyroscope.json?raw';
import hoist from './hoist.json?raw';
import limitedSlip from './limited-slip.json?raw';
import pendulums from './pendulums.json?raw';
import planetaryShift from './planetary-shift.json?raw';
import screwJack from './screw-jack.json?raw';
import servo from './servo.json?raw';
import shaftLine from './shaft-line.json?raw';
import shuffle from './shuffle.json?raw';
import sliderCrank from './slider-crank.json?raw';

export interface Example {
  id: string;
  title: string;
  summary: string;
  /** The document as the editor shows it. Its `about` is the explanation. */
  text: string;
  /** The paths that are worth plotting. */
  plots: string[];
  /** Simulated seconds until all that the explanation tells has happened. */
  duration?: number;
  /** Simulated seconds to a real one, where 1 is too quick or too slow to follow. */
  speed?: number;
  /** The unit in which to plot an SI unit, where the explanation speaks in another than the usual one. */
  units?: Record<string, string>;
  /** The tab on which it opens, and what is chosen there. */
  opens?: Pick<View, 'tab' | 'choices'>;
  /** A CSV file of measurements that the example comes with. */
  measured?: { name: string; text: string };
}

const ROAD_UNITS = { 'm/s': 'km/h' };

const UNTITLED: Omit<Example, 'title'>[] = [
  {
    id: 'eight-gears',
    summary: 'Speed falls, torque rises, and power stays the same.',
    text: eightGears,
    plots: ['axle_1.speed', 'axle_2.speed', 'axle_5.speed', 'mesh_4.torque'],
    duration: 12,
  },
  {
    id: 'electric-car',
    summary: 'What a drive cycle costs, and what braking gives back.',
    text: electricCar,
    plots: ['cycle.value', 'car.speed', 'kWh_100km.value', 'drawn.value'],
    duration: 195,
    speed: 10,
    units: ROAD_UNITS,
  },
  COAST_DOWN,
  {
    id: 'automatic',
    summary: 'A converter, two planetary stages and the rules that shift them.',
    text: automatic,
    plots: ['crank.speed', 'turbine.speed', 'car.speed'],
    duration: 20,
    units: ROAD_UNITS,
  },
  {
    id: 'shuffle',
    summary: 'A sudden pedal rocks the car, until the engine damps it.',
    text: shuffle,
    plots: ['car.acceleration', 'pedal.value', 'engine.torque'],
    duration: 8,
  },
  {
    id: 'anti-lock',
    summary: 'A valve keeps the tyre near its best slip.',
    text: antiLock,
    plots: ['car.speed', 'tread.value', 'pressure.value', 'car.position'],
    duration: 5.5,
    units: ROAD_UNITS,
  },
  {
    id: 'coupled-clutches',
    summary: 'Three flywheels keep their momentum and lose their energy.',
    text: coupledClutches,
    plots: ['first.speed', 'second.speed', 'third.speed', 'energy.lost'],
    duration: 8,
  },
  {
    id: 'planetary-shift',
    summary: 'A brake hands over to a clutch, from 4:1 to direct drive.',
    text: planetaryShift,
    plots: ['sun.speed', 'carrier.speed', 'ring.speed', 'motor.torque'],
    duration: 8,
  },
  {
    id: 'hoist',
    summary: 'A whole band of torques leaves the load hanging.',
    text: hoist,
    plots: ['hand.torque', 'load.fallen'],
    duration: 8,
  },
  {
    id: 'screw-jack',
    summary: 'The friction that wastes the work also holds the load.',
    text: screwJack,
    plots: ['load.position', 'hand.torque', 'hand.work', 'thread.lost'],
    duration: 8,
    units: { m: 'mm' },
  },
  {
    id: 'backlash',
    summary: 'Lost motion, and a blow at each reversal.',
    text: backlash,
    plots: ['input.angle', 'table.angle', 'coupling.torque'],
    duration: 12,
  },
  {
    id: 'servo',
    summary: 'Which side of the play should the sensor be on?',
    text: servo,
    plots: ['target.value', 'arm.angle', 'error.value', 'motor.current'],
    duration: 8,
  },
  {
    id: 'limited-slip',
    summary: 'One wheel on ice, and the clutch that gets the car away.',
    text: limitedSlip,
    plots: ['left.speed', 'right.speed', 'engine.torque'],
    duration: 8,
  },
  {
    id: 'freewheel',
    summary: 'Power passes one way only.',
    text: freewheel,
    plots: ['sprocket.speed', 'wheel.speed', 'rider.power'],
    duration: 10,
  },
  {
    id: 'cardan',
    summary: 'A bent joint makes an even speed uneven.',
    text: cardan,
    plots: ['input.speed', 'flywheel.speed', 'motor.torque'],
    duration: 6,
  },
  {
    id: 'slider-crank',
    summary: 'Why a piston’s motion is not a sine.',
    text: sliderCrank,
    plots: ['bore.position', 'bore.speed', 'motor.torque'],
    duration: 3,
    speed: 0.5,
  },
  {
    id: 'absorber',
    summary: 'A small disc takes over a resonance.',
    text: absorber,
    plots: ['rotor.angle', 'disc.angle'],
    duration: 20,
    opens: {
      tab: 'Bode',
      choices: { input: 'shaker.torque', output: 'rotor.angle', lowest: '0.2 Hz', highest: '5 Hz' },
    },
  },
  {
    id: 'shaft-line',
    summary: 'The speeds at which a ship’s engine must not stay.',
    text: shaftLine,
    plots: ['intermediate.torque', 'propeller.speed'],
    duration: 60,
    speed: 2,
    units: { 'N*m': 'kN*m' },
    opens: {
      choices: {
        axis: 'flywheel',
        orders: '3, 6, 9, 12',
        fastest: '130 rpm',
        input: 'engine.value',
        output: 'intermediate.torque',
        order: '6',
        amplitude: '120 kN*m',
        limit: '400 kN*m',
      },
    },
  },
  {
    id: 'escapement',
    summary: 'A pendulum lets a train of gears go, beat by beat.',
    text: escapement,
    plots: ['pendulum.angle', 'axle_5.speed'],
    duration: 60,
  },
  {
    id: 'atwood',
    summary: 'Two weights on a pulley slow down free fall.',
    text: atwood,
    plots: ['left.position', 'right.position', 'left_cord.force', 'right_cord.force'],
    duration: 2.5,
  },
  {
    id: 'pendulums',
    summary: 'Where the schoolbook period stops being true.',
    text: pendulums,
    plots: ['narrow.angle', 'wide.angle'],
    duration: 14,
  },
  {
    id: 'bounce',
    summary: 'A geometric series that you can watch.',
    text: bounce,
    plots: ['ball.position.1', 'energy.lost'],
    duration: 5,
    speed: 0.5,
  },
  {
    id: 'dome',
    summary: 'Where does the puck take off?',
    text: dome,
    plots: ['puck.position.1', 'touch.gap'],
    duration: 2.5,
    speed: 0.25,
  },
  {
    id: 'arm',
    summary: 'What each joint must hold as the lever grows.',
    text: arm,
    plots: ['arm.torques.0', 'arm.torques.1', 'arm.torques.2'],
    duration: 6,
  },
  {
    id: 'gyroscope',
    summary: 'A weight that goes round instead of down.',
    text: gyroscope,
    plots: ['disc.position.0', 'disc.position.2', 'stand.speeds.0'],
    duration: 12,
  },
];

export const EXAMPLES: Example[] = UNTITLED.map((example) => ({ ...example, title: JSON.parse(example.text).name }));
