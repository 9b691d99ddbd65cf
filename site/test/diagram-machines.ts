export const shaft = (inertia = 1, speed = undefined) => ({ kind: 'shaft', inertia, speed });
export const documentOf = (elements) => ({ format: 1, elements });
const mass = (kilograms, slope = 0) => ({ kind: 'mass', mass: kilograms, slope });

/** Every straight form, and every form of a rack. */
export const STRAIGHT = documentOf({
  ram: { kind: 'drive', on: 'a', speed: 0.2 },
  a: mass(1),
  grip: { kind: 'clutch', a: 'a', b: 'b', capacity: 9 },
  b: mass(1, 0.5),
  pad: { kind: 'brake', on: 'b', capacity: 1 },
  coil: { kind: 'spring', a: 'b', b: 'c', stiffness: 100, backlash: '2 mm' },
  c: mass(2),
  damper: { kind: 'drag', on: 'c', viscous: 1 },
  push: { kind: 'force', on: 'c', force: 1 },
  pawl: { kind: 'freewheel', a: 'c', b: 'd' },
  d: mass(1),
  ends: { kind: 'stop', on: 'd', limits: [-9, 9] },
  toothed: { kind: 'rack', a: 'pinion', b: 'd', teeth: 16, module: '2 mm' },
  pinion: shaft(1e-4),
  belt: { kind: 'belt', a: 'pinion', b: 'pulley', diameters: [0.1, 0.2], crossed: true },
  pulley: shaft(1e-4),
  rope: { kind: 'rack', a: 'pulley', b: 'hanging', radius: -0.2 },
  hanging: mass(0.001, '90 deg'),
  screw: { kind: 'rack', a: 'pulley', b: 'nut', lead: '5 mm' },
  nut: mass(1),
  wheel: { kind: 'rack', a: 'pulley', b: 'cart', radius: 0.2 },
  cart: mass(0.01),
});

const bar = (position) => ({ kind: 'body', mass: 1, inertia: 0.01, position });

/** Gears that turn a crank, a brake and a rack on its slider, and a bob on a rope and a coil. */
export const LINKED = documentOf({
  motor: { kind: 'drive', on: 'rotor', speed: 6 },
  rotor: shaft(0.01),
  gears: { kind: 'mesh', a: 'rotor', b: 'axle', teeth: [14, 42] },
  crank: bar([0.05, 0]),
  link: bar([0.25, 0]),
  ram: bar([0.4, 0]),
  bob: { ...bar([0.4, -0.3]), points: { middle: [0, 0] } },
  axle: { kind: 'pin', a: 'crank', at: [0, 0] },
  elbow: { kind: 'pin', a: 'link', b: 'crank', at: [0.1, 0] },
  wrist: { kind: 'pin', a: 'link', b: 'ram', at: [0.4, 0] },
  way: { kind: 'slider', a: 'ram', at: [0.4, 0] },
  rub: { kind: 'drag', on: 'elbow', viscous: 0.01 },
  pad: { kind: 'brake', on: 'way', capacity: 1 },
  rack: { kind: 'rack', a: 'pinion', b: 'way', teeth: 16, module: '2 mm' },
  pinion: shaft(1e-4),
  cord: { kind: 'rod', a: 'bob', b: 'ram', on_a: [0, 0], on_b: [0, 0], length: 0.3, slack: true },
  tether: { kind: 'coil', a: 'bob', on_a: [0, 0], on_b: [0.8, -0.3], stiffness: 5 },
  wind: { kind: 'force', on: 'bob', force: [-1, 0] },
});

const shift = (when, gear, engagements) => ({
  kind: 'rule',
  when,
  commands: [
    { element: 'gear', command: { value: gear } },
    ...['low', 'second', 'direct'].map((element, index) => ({ element, command: { engagement: engagements[index] } })),
  ],
});

/** A Simpson gearbox with six rules, behind a driver. */
export const AUTOMATIC = documentOf({
  wanted: { kind: 'signal', value: '=20 [m/s]' },
  driver: { kind: 'pid', error: '=wanted.value - car.speed', p: 0.5, limits: [0, 1] },
  pedal: { kind: 'lag', input: '=driver.value', time: 0.1 },
  engine: { kind: 'engine', on: 'crank', throttle: '=pedal.value' },
  crank: shaft(0.2, 80),
  converter: {
    kind: 'converter',
    a: 'crank',
    b: 'input',
    table: [
      [0, 15, 2],
      [0.9, 18, 1],
      [1, 35, 1],
    ],
  },
  ...Object.fromEntries(['input', 'sun', 'link', 'output'].map((name) => [name, shaft(0.1)])),
  front: { kind: 'planetary', sun: 'sun', ring: 'input', carrier: 'output', teeth: [30, 66] },
  rear: { kind: 'planetary', sun: 'sun', ring: 'output', carrier: 'link', teeth: [30, 66] },
  low: { kind: 'brake', on: 'link', capacity: 900 },
  second: { kind: 'brake', on: 'sun', capacity: 500, engagement: 0 },
  direct: { kind: 'clutch', a: 'input', b: 'sun', capacity: 500, engagement: 0 },
  tyre: { kind: 'tyre', a: 'output', b: 'car', radius: 0.1, load: 8000 },
  car: mass(1500),
  gear: { kind: 'signal', value: 1 },
  up_2: shift('=car.speed > 5', 2, [0, 1, 0]),
  up_3: shift('=car.speed > 12', 3, [0, 0, 1]),
  down_2: shift('=car.speed < 10 and gear.value > 2', 2, [0, 1, 0]),
  down_1: shift('=car.speed < 3 and gear.value > 1', 1, [1, 0, 0]),
  kickdown: shift('=time > 50', 2, [0, 1, 0]),
  neutral: shift('=time > 60', 0, [0, 0, 0]),
  fuel: { kind: 'integral', input: '=engine.power' },
});

/** Three stages of 2 to 1, the last two in an assembly of their own, and a governor that is an assembly of blocks. */
export const NESTED = {
  ...documentOf({
    motor: { kind: 'torque', on: 'rotor', torque: '=governor.smooth.value' },
    rotor: shaft(),
    first: { kind: 'assembly', use: 'stage', ports: { in: 'rotor' } },
    second: { kind: 'assembly', use: 'pair', ports: { in: 'first.out' } },
    load: { kind: 'drag', on: 'second.two.out', viscous: 8 },
    governor: { kind: 'assembly', use: 'governor', ports: { of: 'rotor' } },
  }),
  assemblies: {
    stage: {
      ports: ['in'],
      elements: { out: shaft(0.5), gears: { kind: 'mesh', a: 'in', b: 'out', teeth: [20, 40] } },
    },
    pair: {
      ports: ['in'],
      elements: {
        one: { kind: 'assembly', use: 'stage', ports: { in: 'in' } },
        two: { kind: 'assembly', use: 'stage', ports: { in: 'one.out' } },
        seal: { kind: 'drag', on: 'in', viscous: 0.1 },
      },
    },
    governor: {
      ports: ['of'],
      elements: {
        control: { kind: 'pid', error: '=10 - of.speed', p: 1 },
        smooth: { kind: 'lag', input: '=control.value', time: 0.1 },
      },
    },
  },
};
