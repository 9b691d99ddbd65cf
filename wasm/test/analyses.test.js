import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { fit as fitTo, InputError, linearise, Machine, modes, response, statistics } from 'wheelwork';
import { root, wheelwork } from './support.js';

// It swings as 0.1·cos 5t.
const swing = {
  format: 1,
  parameters: { k: { value: '50 N*m/rad', min: 1, max: 500 } },
  elements: {
    disc: { kind: 'shaft', inertia: 2, angle: 0.1 },
    spring: { kind: 'spring', a: 'disc', b: 'ground', stiffness: '=k' },
    hand: { kind: 'torque', on: 'disc', torque: 0 },
  },
};
const text = JSON.stringify(swing);

// That of a stiffness of 72 N·m/rad.
const rows = Array.from({ length: 100 }, (_, row) => `${30 * row},${(18 / Math.PI) * Math.cos(0.18 * row)}`);
const measured = ['Time [ms],Angle [deg]', ...rows].join('\n');
const options = { free: ['k'], columns: { Angle: 'disc.angle' } };

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'wheelwork-'));
  writeFileSync(join(folder, 'rig.csv'), measured);
});
afterEach(() => rmSync(folder, { recursive: true }));

function printed(args, input) {
  const { stdout, stderr, status } = wheelwork(args, input);
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

// Eigen multiplies matrices in blocks that suit the processor, so a shape's last digits differ.
function toRounding(value) {
  if (typeof value === 'number') return expect.closeTo(value, 10 - Math.log10(1 + Math.abs(value)));
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(toRounding);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, toRounding(inner)]));
}

const fitArguments = () => [
  'fit',
  '-',
  '--data',
  join(folder, 'rig.csv'),
  '--column',
  'Angle=disc.angle',
  '--free',
  'k',
];

test.each([
  ['gearbox', 1],
  ['gears', 0.1],
  ['motor', 1],
  ['clock', 1.3],
  [`${root}/site/workbench/gallery/servo.json`, 0.5],
  [`${root}/site/linkages/examples/jansen.json`, 0.3],
  [`${root}/site/linkages/examples/double-pendulum.json`, 0.3],
])('the modes and the matrices of %s are the native ones', (name, at) => {
  const source = name.endsWith('.json') ? readFileSync(name) : name;
  expect(modes(source, { at })).toEqual(toRounding(printed(['modes', name, '--at', `${at}`])));
  expect(linearise(source, { at })).toEqual(printed(['linearise', name, '--at', `${at}`]));
});

test('a response is that of the closed form, with the native bits', () => {
  const frequencies = { from: 0.1, to: '10 Hz', count: 3 };
  const found = response(swing, { input: 'hand.torque', output: 'disc.angle', frequencies });
  for (const { frequency, gain, phase } of found.points)
    expect(gain * Math.cos(phase) * (50 - 2 * (2 * Math.PI * frequency) ** 2)).toBeCloseTo(1, 9);
  const args = ['response', '-', '--input', 'hand.torque', '--output', 'disc.angle', '--frequencies', '0.1:10 Hz:3'];
  expect(found).toEqual(printed(args, text));
});

test('--set and --orders reach the critical speeds', () => {
  const found = printed(['modes', '-', '--set', 'k=72', '--orders', '2, 1.5', '--of', 'disc'], text);
  expect(found.critical_speeds).toEqual([
    { order: 2, mode: 0, speed: expect.closeTo(3, 9) },
    { order: 1.5, mode: 0, speed: expect.closeTo(4, 9) },
  ]);
});

test('a fit finds the stiffness with the native bits, and -o writes a document that has it', () => {
  const steps = [];
  const { document, ...found } = fitTo(swing, measured, { ...options, progress: (step) => steps.push(step) });
  expect(found.fitted[0].value).toBeCloseTo(72, 6);
  expect(steps.at(-1).rms['disc.angle']).toBeLessThan(steps[0].rms['disc.angle']);
  const file = join(folder, 'fitted.json');
  expect(printed([...fitArguments(), '-o', file], text)).toEqual(found);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(document);
  expect(document.parameters.k).toMatchObject({ min: 1, max: 500 });
  const machine = new Machine(document);
  machine.advanceTo(1);
  expect(machine.state().elements.disc.angle).toBeCloseTo(0.1 * Math.cos(6), 7);
});

test('an error in the progress ends a fit with that error, and the next fit works', () => {
  const progress = () => {
    throw new RangeError('enough');
  };
  expect(() => fitTo(swing, measured, { ...options, progress })).toThrow(RangeError);
  expect(() => fitTo(swing, measured, { free: ['k'] })).toThrow(InputError);
  expect(fitTo(swing, new TextEncoder().encode(measured), options).fitted[0].value).toBeCloseTo(72, 6);
});

test('a fit may not replace its data', () => {
  const { status } = wheelwork([...fitArguments(), '-o', join(folder, 'rig.csv')], text);
  expect([status, readFileSync(join(folder, 'rig.csv'), 'utf8')]).toEqual([2, measured]);
});

test('a run and a sweep give the statistics of a whole swing', () => {
  const until = (2 * Math.PI) / 5;
  const found = statistics(swing, { watch: ['disc.speed'], until });
  const near = (value) => expect.closeTo(value, 7);
  expect(found['disc.speed']).toMatchObject({
    mean: near(0),
    rms: near(Math.sqrt(0.125)),
    min: near(-0.5),
    max: near(0.5),
  });
  const span = ['--until', `${until}`, '--watch', 'disc.speed', '--statistics'];
  expect(printed(['run', '-', ...span], text).statistics).toEqual(found);

  const [headings, ...table] = wheelwork(['sweep', '-', '--vary', 'k=50,200', ...span], text)
    .stdout.trim()
    .split('\n');
  const column = (name) =>
    table.map((row) => Number(row.split(',')[headings.split(',').indexOf(`disc.speed (${name})`)]));
  expect(column('max')).toEqual([near(0.5), near(1)]);
  expect(column('rms')).toEqual([near(Math.sqrt(0.125)), near(Math.sqrt(0.5))]);
});

test.each([
  [['modes', '-', '--at', '-1'], /--at/],
  [['modes', '-', '--orders', '2'], /--of/],
  [['modes', '-', '--orders', '2', '--of', 'dics'], /Did you mean "disc"/],
  [['response', '-', '--input', 'hand.torque', '--output', 'disc.angle', '--frequencies', '1:5'], /FROM:TO:COUNT/],
  [['linearise', '-', '--input', 'hand.torq'], /hand\.torq/],
  [['fit', '-', '--data', 'missing.csv', '--free', 'k'], /missing\.csv: it cannot be read/],
])('%j is refused with status 2', (args, message) => {
  const { status, stdout, stderr } = wheelwork(args, text);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});
