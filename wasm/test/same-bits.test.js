import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtIn, Machine, verdict } from 'wheelwork';
import { nativeState, wheelwork } from './support.js';

const at = (time, element, command) => ({ at: time, element, command });

const drive = {
  format: 1,
  elements: { car: { kind: 'transaxle', gear: 1, speed: '2500 rpm' } },
  script: [
    at(0, 'throttle', { value: { sine: { amplitude: 0.3, frequency: 2, offset: 0.5 } } }),
    at(1, 'clutch', { engagement: 0 }),
    at(1.0137, 'gearbox', { gear: 2 }),
    at(1.5, 'clutch', {
      engagement: {
        table: [
          [1.5, 0],
          [2, 1],
        ],
      },
    }),
    at(3, 'gearbox', { gear: 3 }),
    at(6, 'clutch', { engagement: 0 }),
    at(6, 'brake', { value: 1 }),
    at(8, 'gearbox', { gear: 'R' }),
    at(9, 'brake', { value: 0 }),
    at(9, 'clutch', { engagement: 0.3 }),
  ],
};

test.each([30, 60, 144])('a scripted drive at %i Hz reaches the native hash', (rate) => {
  const machine = new Machine(drive);
  for (let frame = 0; frame < 10 * rate; frame++) machine.step(1 / rate);
  const { events, events_dropped, ...native } = nativeState(drive, 10);
  expect(native.models.gearbox.gear).toBe('R');
  expect(machine.state()).toEqual(native);
  expect(machine.drainEvents()).toEqual(events);
});

test('a snapshot taken in mid-shift reaches the native hash', () => {
  const machine = new Machine(drive);
  machine.advanceTo(1.201);
  expect(machine.state().models.gearbox.phase).toBe('sync');
  const restored = Machine.restore(machine.snapshot());
  restored.advanceTo(10);
  expect(restored.state().hash).toBe(nativeState(drive, 10).hash);
});

test('a cold box that rattles, pits and strips has the same bits', () => {
  const spec = { oil: { temperature: -20, volume: '0.1 L' }, engine: { ripple: 1 }, clutch: { margin: 3 } };
  const hardLife = {
    format: 1,
    elements: { car: { kind: 'transaxle', gear: 1, speed: '2500 rpm', fatigueSpeedup: 1e6, spec } },
    script: [at(0, 'throttle', { value: 1 }), at(0.5, 'gearbox', { oil: 2 }), at(2, 'brake', { value: 1 })],
  };
  const machine = new Machine(hardLife);
  machine.advanceTo(1.0011);
  const restored = Machine.restore(machine.snapshot());
  restored.advanceTo(4);
  const { events, events_dropped, ...native } = nativeState(hardLife, 4);
  expect(events.map(({ mode }) => mode)).toEqual(expect.arrayContaining(['bearing', 'pitting', 'stripped']));
  expect(native.models.gearbox.life.audio.rattle.impacts).toBeGreaterThan(0);
  expect(restored.state()).toEqual(native);
});

test('commands given live replay natively', () => {
  const machine = new Machine('gearbox');
  for (let frame = 0; frame < 200; frame++) {
    machine.step(0.016 + 0.003 * Math.sin(frame));
    if (frame % 7 === 0) machine.set({ element: 'engine', command: { speed: 80 + frame } });
    if (frame === 50) machine.set({ element: 'gearbox', command: { gear: 2 } });
  }
  expect(nativeState(machine.document(), machine.time).hash).toBe(machine.state().hash);
});

// Long enough for the sparse factorisation, and with one damper that calls for the implicit method.
test('a large, stiff chain has the same bits', () => {
  const elements = {
    push: { kind: 'torque', on: 's0', torque: { sine: { amplitude: 30, frequency: 0.7 } } },
    tiny: { kind: 'shaft', inertia: 1e-7 },
    damper: { kind: 'spring', a: 'tiny', b: 's0', stiffness: 10, damping: 5 },
  };
  for (let i = 0; i < 40; i++) {
    elements[`s${i}`] = { kind: 'shaft', inertia: 0.01 * (1 + (i % 7)) };
    const ends = { a: `s${i - 1}`, b: `s${i}` };
    if (i % 4 === 1) elements[`c${i}`] = { kind: 'clutch', ...ends, capacity: 25 - i / 2 };
    else if (i > 0) elements[`m${i}`] = { kind: 'mesh', ...ends, teeth: [20 + (i % 3), 21], efficiency: 0.97 };
  }
  const machine = new Machine({ format: 1, elements });
  machine.advanceTo(1.5);
  expect(machine.drainEvents().length).toBeGreaterThan(0);
  expect(machine.state().hash).toBe(nativeState({ format: 1, elements }, 1.5).hash);
});

test.each([
  ['jack', 'hits', {}],
  ['jack', 'hits', { restitution: 0.5, friction: 0.3 }],
  ['jack', 'hits', { restitution: 1, friction: 0.5 }],
  ['clock', 'escapement', {}],
  ['clock', 'escapement', { type: 'recoil' }],
])('the %s with %s %j reaches the native hash, also through a snapshot', (name, element, settings) => {
  const document = builtIn(name);
  Object.assign(document.elements[element], settings);
  const first = new Machine(document);
  for (let frame = 0; frame < 20 * 60; frame++) first.step(1 / 60);
  const second = Machine.restore(first.snapshot());
  second.advanceTo(30);
  expect(second.state().hash).toBe(nativeState(document, 30).hash);
});

test("a clock's verdict is the command line's", () => {
  const found = verdict('printed-clock');
  expect(found.goes).toBe(true);
  expect(found).toEqual(JSON.parse(wheelwork(['verdict', 'printed-clock']).stdout));
});

test('the arm reaches the native hash and the native gradient, also through a snapshot', () => {
  const document = builtIn('motor');
  document.elements.flywheel.inertia = [0.001, 0.023, 0.024];
  document.elements.motor.rate = 100;
  const first = new Machine(document);
  for (let frame = 0; frame < 45; frame++) first.step(1 / 60);
  first.set({ element: 'arm', command: { gains: [1500, 4000, 1500, 0, 0, 6] } });
  const second = Machine.restore(first.snapshot());
  second.advanceTo(1.2);
  const run = wheelwork(['run', '-', '--until', '1.2', '--wrt', 'arm.links.1.mass'], JSON.stringify(second.document()));
  const { events, events_dropped, gradient, ...native } = JSON.parse(run.stdout);
  expect(second.state()).toEqual(native);
  expect(Math.abs(gradient.elements.arm.angles[1])).toBeGreaterThan(1e-6);
  expect(second.gradient('arm.links.1.mass')).toEqual(gradient);
  expect(() => second.gradient('arm.links.9.mass')).toThrow(/is not one number/);
});

test('formulas, controllers, rules and the driveline reach the native hash, also through a snapshot', () => {
  const document = {
    format: 1,
    parameters: { set: '10 m/s' },
    maps: { hill: { x: [0, 10, 30], values: [0, 0.05, -0.02] } },
    assemblies: { sensor: { ports: ['of'], elements: { speed: { kind: 'lag', input: '=of.speed', time: 0.05 } } } },
    elements: {
      rotor: { kind: 'shaft', inertia: 0.05 },
      pump: { kind: 'shaft', inertia: 0.05 },
      wheel: { kind: 'shaft', inertia: 0.3 },
      drum: { kind: 'shaft', inertia: 0.01 },
      flywheel: { kind: 'shaft', inertia: 0.2, speed: '900 rpm' },
      car: { kind: 'mass', mass: 20, slope: '=hill(car.position) + 0.01*tanh(sin(3*time))' },
      load: { kind: 'mass', mass: 1, position: 0.5, slope: 1 },
      seen: { kind: 'assembly', use: 'sensor', ports: { of: 'car' } },
      driver: { kind: 'pid', error: '=set - seen.speed.value', p: 20, i: 5, d: 0.1, limits: [-48, 48] },
      held: { kind: 'sample', input: '=driver.value', rate: 50 },
      motor: { kind: 'dc_motor', on: 'rotor', voltage: '=held.value', resistance: 1, inductance: 0.02, constant: 0.4 },
      belt: { kind: 'belt', a: 'rotor', b: 'pump', diameters: [0.1, 0.1], capacity: 9, efficiency: 0.97 },
      fluid: {
        kind: 'converter',
        a: 'pump',
        b: 'wheel',
        table: [
          [0, 15, 2],
          [0.5, 15, 1.5],
          [1, 35, 1],
        ],
      },
      tyre: { kind: 'tyre', a: 'wheel', b: 'car', radius: 0.2, load: '=200*cos(0.001*abs(car.position)^1.5)' },
      seal: { kind: 'drag', on: 'wheel', coulomb: 0.1, stribeck: 0.2, stribeck_speed: 2 },
      rope: { kind: 'rack', a: 'drum', b: 'load', radius: 0.1, efficiency: 0.9 },
      floor: { kind: 'stop', on: 'load', limits: [0, 1], restitution: 0.6 },
      engine: { kind: 'engine', on: 'flywheel', throttle: '=if(flywheel.speed < 2000 rpm, 1, 0)' },
      jolts: { kind: 'integral', input: '=abs(car.acceleration)' },
      slow: { kind: 'rule', when: '=car.position > 5', commands: [{ parameters: { set: '=set/4' } }] },
    },
  };
  const first = new Machine(document);
  for (let frame = 0; frame < 4 * 60; frame++) first.step(1 / 60);
  const second = Machine.restore(first.snapshot());
  second.advanceTo(9);
  const { events, events_dropped, ...native } = nativeState(document, 9);
  expect(native.elements.slow.fired).toBe(1);
  expect(second.state()).toEqual(native);
});

test('a linkage with friction, a rope, a stop and a Cardan joint reaches the native hash, also through a snapshot', () => {
  const document = JSON.parse(readFileSync(new URL('../../tools/fuzz/samples/linkage.json', import.meta.url), 'utf8'));
  const first = new Machine(document);
  for (let frame = 0; frame < 2 * 60; frame++) first.step(1 / 60);
  const second = Machine.restore(first.snapshot());
  second.advanceTo(5);
  const { events, events_dropped, ...native } = nativeState(document, 5);
  expect(events.map(({ element }) => element)).toEqual(expect.arrayContaining(['rope', 'limit']));
  expect(second.state()).toEqual(native);
});

// Thirty shapes that fall into a bin, on a paddle that a motor turns through a clutch.
function pile() {
  const chain = (...numbers) =>
    [...numbers, ...numbers.slice(0, 2)].flatMap((x, i, all) => (i % 2 ? [] : [[x, all[i + 1]]]));
  const shapes = [
    { circle: 0.05 },
    chain(-0.06, -0.04, 0.06, -0.04, 0.06, 0.04, -0.06, 0.04),
    chain(-0.06, -0.04, 0.06, -0.04, 0, 0.06),
  ];
  const elements = {
    bin: {
      kind: 'body',
      fixed: true,
      outline: chain(-0.5, 0, 0.5, 0, 0.5, 2, 0.6, 2, 0.6, -0.1, -0.6, -0.1, -0.6, 2, -0.5, 2),
    },
    paddle: { kind: 'body', mass: 1, position: [0, 0.12], pivot: [0, 0], outline: shapes[1] },
  };
  for (let i = 0; i < 30; i++) {
    const position = [0.17 * ((i % 5) - 2) + 0.001 * i, 0.3 + 0.17 * Math.floor(i / 5)];
    elements[`b${i}`] = { kind: 'body', mass: 1, position, angle: `${i} rad`, outline: shapes[i % 3] };
  }
  elements.touch = { kind: 'contact', between: Object.keys(elements), restitution: 0.3, friction: 0.4 };
  elements.rotor = { kind: 'shaft', inertia: 0.1 };
  elements.motor = { kind: 'drive', on: 'rotor', speed: 2 };
  elements.clutch = { kind: 'clutch', a: 'rotor', b: 'paddle', capacity: 5 };
  return { format: 1, elements };
}

test('a pile reaches the native hash through time steps, and through a snapshot that is taken in one', () => {
  const first = new Machine(pile());
  const stepped = first.watch(['touch.stepped']);
  for (let frame = 0; frame < 42; frame++) first.step(1 / 60);
  const [before] = stepped();
  first.step(0.0101);
  expect(stepped()[0] - before).toBeGreaterThan(0.005);
  const second = Machine.restore(first.snapshot());
  const { events, events_dropped, ...native } = nativeState(pile(), 2);
  for (const machine of [first, second]) {
    machine.advanceTo(2);
    expect(machine.state()).toEqual(native);
  }
  expect(wheelwork(['run', '-', '--until', '1'], JSON.stringify(pile())).stderr).toMatch(
    /^warning: elements.touch: .*time steps/,
  );
});
