import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { builtIn, Machine } from 'wheelwork';
import { root, wheelwork } from './support.js';

const schema = JSON.parse(readFileSync(`${root}/schema/machine.schema.json`, 'utf8'));
const validate = new Ajv({ strict: false, allErrors: true, inlineRefs: false }).compile(schema);

const wheel = { kind: 'shaft', inertia: 1 };
const other = { kind: 'shaft', inertia: '200 kg·cm²', speed: '−1.2e3RPM' };
const beside = (it, script = []) => ({ format: 1, elements: { wheel, other, it }, script });
const torque = (signal) => beside({ kind: 'torque', on: 'wheel', torque: signal });
const car = (spec) => ({ format: 1, elements: { it: { kind: 'transaxle', spec } } });
const walled = (...walls) => beside({ kind: 'body', fixed: true, walls: [[0, 0], ...walls] });

const outlined = (outline, more = { mass: 1 }) => beside({ kind: 'body', outline, ...more });
const cam = (...motion) => outlined({ cam: { base_radius: 1, motion } });

test('what the reader takes, the schema takes', () => {
  const documents = [
    ...['gearbox', 'gears', 'clock', 'printed-clock', 'jack', 'motor'].map((name) => builtIn(name)),
    car(builtIn('gearbox-spec')),
    car({ gears: { 5: null, 1: { shift: null, teeth: [16, 49] } } }),
    torque('40 J'),
    torque({ sine: { amplitude: '5 lbf*ft', frequency: '2 Hz' } }),
    torque({ table: [['10 ms', '1 kN*m']] }),
    torque({ curve: { of: 'wheel.speed', points: [['100 rpm', 5]] } }),
    JSON.parse(readFileSync(`${root}/tools/fuzz/samples/outlines.json`, 'utf8')),
    walled(['10 mm', 0], { through: [1, 1], to: [0, 2] }),
    beside({ kind: 'body', mass: 1, inertia: 1 }, [{ at: '1 s', element: 'it', command: { impulse: [1, 2] } }]),
  ];
  for (const document of documents) {
    new Machine(document).dispose();
    validate(document);
    expect(validate.errors).toBeNull();
  }
});

test.each([
  ['/format', { format: 2, elements: {} }],
  ['/elements', { format: 1, elements: { 'a.b': wheel } }],
  ['/elements', { format: 1, elements: { ground: wheel } }],
  ['/elements/it/kind', beside({ kind: 'flywheel' })],
  ['/elements/it/kind', beside({ kind: 'pedal' })],
  ['/elements/it', beside({ kind: 'shaft' })],
  ['/elements/it', beside({ ...wheel, sped: 1 })],
  ['/elements/it/inertia', beside({ ...wheel, inertia: -1 })],
  ['/elements/it/inertia', beside({ ...wheel, inertia: '3 N*m' })],
  ['/elements/it/speed', beside({ ...wheel, speed: '50 Hz' })],
  ['/elements/it/speed', beside({ ...wheel, speed: '1,200 rpm' })],
  ['/elements/it/speed', beside({ ...wheel, speed: 'fast' })],
  ['/elements/it', beside({ kind: 'mesh', a: 'wheel', b: 'other' })],
  ['/elements/it/teeth', beside({ kind: 'mesh', a: 'wheel', b: 'other', teeth: [20] })],
  ['/elements/it/teeth/1', beside({ kind: 'mesh', a: 'wheel', b: 'other', teeth: [20, 40.5] })],
  ['/elements/it/module', beside({ kind: 'gear_pair', module: 2, teeth: [20, 40], width: '20 mm' })],
  ['/elements/it/torque', torque({ ramp: 1 })],
  ['/elements/it/torque/sine', torque({ sine: { amplitude: 1 } })],
  ['/elements/it/torque/table/0', torque({ table: [0, 1] })],
  ['/elements/it/torque/curve/of', torque({ curve: { of: 'wheel', points: [[0, 1]] } })],
  ['/elements/it', beside({ kind: 'body', mass: 1 })],
  ['/elements/it', outlined({ circle: 1 }, {})],
  ['/elements/it', outlined({ circle: 1 }, { density: 1000 })],
  ['/elements/it/outline', outlined([])],
  ['/elements/it/outline', outlined({ circle: 1, holes: [] })],
  ['/elements/it/outline/shapes/0', outlined({ shapes: [{ at: [0, 0] }] })],
  ['/elements/it/outline/cam/motion/1', cam({ rise: 1, over: 1 }, { return: 1 })],
  ['/elements/it/walls/1', walled({ to: [1, 1] })],
  ['/elements/it/links/0', beside({ kind: 'arm', rung: 'kinematic', links: [{ length: 1 }] })],
  [
    '/elements/it/inertia/1',
    beside({
      kind: 'part',
      mount: 'ground',
      mass: 1,
      inertia: [
        [1, 0, 0],
        [0, 1],
        [0, 0, 1],
      ],
    }),
  ],
  ['/elements/it/spec/sync', car({ sync: { time: 1 } })],
  ['/elements/it/spec/gears/R/teeth', car({ gears: { R: { teeth: [14, 45] } } })],
  ['/script/0', beside(wheel, [{ element: 'it', command: { impulse: 1 } }])],
  ['/script/0/command', beside(wheel, [{ at: 1, element: 'it', command: { kick: 1 } }])],
])('a mistake at %s is found there, and the reader refuses it too (%#)', (path, document) => {
  expect(validate(document)).toBe(false);
  expect(validate.errors.map((error) => error.instancePath)).toContain(path);
  expect(() => new Machine(document)).toThrow();
});

test('the schema takes tensors, conventions and diametral pitches, and tells editors to allow what the reader does', () => {
  const inertia = [
    [1, 0, 0.1],
    [0, 1, '-50 kg*cm^2'],
    [0.1, -0.005, 1],
  ];
  for (const element of [
    { kind: 'arm', rung: 'kinematic', convention: 'modified', links: [{ inertia }] },
    { kind: 'part', mount: 'ground', mass: 1, inertia },
    { kind: 'gear_pair', module: '24 DP', teeth: [20, 52], width: '0.25 in' },
  ]) {
    validate(beside(element));
    expect(validate.errors).toBeNull();
    expect(wheelwork(['check', '-'], JSON.stringify(beside(element))).stderr).toBe('');
  }
  expect(schema).toMatchObject({ allowComments: true, allowTrailingCommas: true });
});

test('the usual units convert as their definitions say', () => {
  const inSi = (value, si, unit) => {
    const { factor, offset = 0 } = schema['x-units'][si].find((entry) => entry.unit === unit);
    return value * factor + offset;
  };
  expect(inSi(30, 'rad/s', 'rpm')).toBeCloseTo(Math.PI, 14);
  expect(inSi(212, '°C', '°F')).toBeCloseTo(100, 12);
  expect(inSi(1, 'N*m', 'lbf*ft')).toBeCloseTo(1.355818, 6);
  const used = JSON.stringify(schema).matchAll(/"x-unit":"([^"*][^"]*)"/g);
  for (const [, unit] of used) expect(schema['x-units'][unit][0]).toEqual({ unit, factor: 1 });
});
