import { expect, test } from 'vitest';
import { builtIn, Drivetrain, GearContact, InputError, Machine, modelOf, RunError } from 'wheelwork';
import { flywheels, wheelwork } from './support.js';

test('a machine opens from a document, its text, its bytes or a name', () => {
  const text = JSON.stringify(builtIn('gearbox'));
  const sources = ['gearbox', builtIn('gearbox'), `\uFEFF${text}`, Buffer.from(`\uFEFF${text}`, 'utf16le')];
  const speeds = sources.map((source) => new Machine(source).state().elements.Shaft_In.speed);
  for (const speed of speeds) expect(speed).toBeCloseTo((700 * Math.PI) / 30, 12);
  expect(modelOf(sources[3], { lite: true, part: 'Gear_1' }).map(({ name }) => name)).toEqual(['Gear_1']);
});

test('the report gives in SI the settings that a drawing needs', () => {
  const arc = { through: ['50 cm', '-25 cm'], to: [1, 0] };
  const machine = new Machine({
    format: 1,
    elements: {
      bowl: { kind: 'body', fixed: true, walls: [[0, 0], arc] },
      lever: { kind: 'body', mass: 1, inertia: 1, tips: [['250 mm', 0]], pivot: [0, '50 cm'] },
      wheel: { kind: 'shaft', inertia: 1 },
      spring: { kind: 'spring', a: 'wheel', b: 'ground', stiffness: 1, backlash: '2 deg' },
      arm: { kind: 'arm', rung: 'kinematic', links: [{ a: 1, mass: 1 }] },
      tool: { kind: 'part', mount: 'arm.link_1', mass: '500 g', inertia: [2, 3, 4] },
    },
  });
  const { bowl, lever, spring, tool } = machine.report().elements;
  const settings = expect.any(Object);
  expect(bowl).toMatchObject({
    kind: 'body',
    settings,
    tips: [],
    walls: [[0, 0], { through: [0.5, -0.25], to: [1, 0] }],
  });
  expect(lever).toMatchObject({ kind: 'body', settings, mass: 1, tips: [[0.25, 0]], walls: [], pivot: [0, 0.5] });
  expect(spring.backlash).toBeCloseTo(Math.PI / 90, 15);
  expect(tool).toEqual({ kind: 'part', settings, mass: 0.5, inertia: [2, 3, 4] });
});

test('watch gives new arrays, or fills yours, also after the heap has grown', () => {
  const machine = new Machine(flywheels);
  const read = machine.watch(['slow.speed', 'clutch.locked']);
  const before = read();
  const ballast = Array.from({ length: 600 }, () => new Machine('gearbox'));
  machine.advanceTo(2);
  const mine = new Float64Array(2);
  expect(read(mine)).toBe(mine);
  expect([...before]).toEqual([0, 0]);
  expect(mine[0]).toBeCloseTo(75, 10);
  expect(mine[1]).toBe(1);
  for (const other of ballast) other.dispose();
});

test("a refusal is a real Error with the command line's message", () => {
  const bad = { format: 1, elements: { 'Rad ä': { kind: 'shaft', intertia: 1 } } };
  expect(() => new Machine(bad)).toThrow(InputError);
  expect(() => new Machine(bad)).toThrow(new InputError(wheelwork(['check', '-'], JSON.stringify(bad)).stderr.trim()));
});

test('what JSON cannot hold is refused by name, and nothing changes', () => {
  const machine = new Machine(flywheels);
  const { hash } = machine.state();
  expect(() => machine.set({ element: 'clutch', command: { engagement: Number.NaN } })).toThrow(
    /command\.engagement: NaN/,
  );
  expect(() => machine.set({ element: 'clutch', command: { engagement: undefined } })).toThrow(/empty/);
  for (const call of [
    () => machine.set(),
    () => machine.step(),
    () => machine.step('1'),
    () => machine.advanceTo(Number.POSITIVE_INFINITY),
    () => machine.watch('fast.speed'),
    () => new Machine(),
    () => Machine.restore('{}'),
    () => builtIn('kettle'),
  ]) {
    expect(call).toThrow(InputError);
  }
  expect(machine.state().hash).toBe(hash);
});

test('many refusals in a row do not wear out the stack', () => {
  const machine = new Machine(flywheels);
  for (let i = 0; i < 5000; i++) expect(() => machine.set({ element: 'none', command: {} })).toThrow(InputError);
  machine.advanceTo(2);
  expect(machine.state().elements.clutch.lost).toBeCloseTo(6750, 8);
});

test('a run that fails throws a RunError and stays readable', () => {
  const machine = new Machine({
    format: 1,
    elements: {
      a: { kind: 'shaft', inertia: 1 },
      pawl: { kind: 'freewheel', a: 'a', b: 'ground' },
      motor: {
        kind: 'drive',
        on: 'a',
        speed: {
          table: [
            [0, -1],
            [2, 1],
          ],
        },
      },
    },
  });
  expect(() => machine.advanceTo(2)).toThrow(RunError);
  expect(machine.time).toBeCloseTo(1, 10);
});

test('use after dispose is a readable error, in every call', () => {
  const machine = new Machine(flywheels);
  const read = machine.watch(['time']);
  const contact = new GearContact('gears');
  const neverStarted = new Drivetrain();
  const calls = [read, () => machine.time, () => neverStarted.step(1)];
  const takes = {
    step: 1,
    advanceTo: 1,
    set: {},
    control: [],
    watch: ['slow.speed'],
    drainSounds: 'box',
    gradient: 'gravity',
  };
  for (const object of [machine, contact]) {
    const members = Object.entries(Object.getOwnPropertyDescriptors(object.constructor.prototype));
    for (const [name, { value }] of members) {
      if (value && name !== 'constructor' && name !== 'dispose') calls.push(() => object[name](takes[name]));
    }
  }
  for (const object of [machine, machine, contact, contact, neverStarted]) object.dispose();
  expect(calls.length).toBeGreaterThan(20);
  for (const call of calls) expect(call).toThrow(/^[a-z ]+: it has been disposed of\./);
});
