import { expect, test } from 'vitest';
import { flywheels, wheelwork } from './support.js';

const sweep = (args, document = flywheels) => wheelwork(['sweep', '-', ...args], JSON.stringify(document));
const rowsOf = (csv) =>
  csv
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));

const grid = ['--vary', 'clutch.capacity=10 N*m:0.05 kN*m:5', '--vary', 'fast.speed=3000 rpm, 400'];
const reading = ['--until', '0.5', '--watch', 'slow.speed,fast.speed'];

test('a sweep is a grid in SI, with the last setting changing fastest', () => {
  const { stdout, stderr, status } = sweep([...grid, ...reading]);
  const [header, ...rows] = rowsOf(stdout);
  expect([status, stderr]).toEqual([0, '']);
  expect(header).toEqual(['clutch.capacity', 'fast.speed (set)', 'slow.speed', 'fast.speed', 'error']);
  expect(rows.map((row) => row[0]).join(' ')).toBe('10 10 20 20 30 30 40 40 50 50');
  rows.forEach(([capacity, start, slow, fast, error], index) => {
    expect(Number(start)).toBeCloseTo(index % 2 ? 400 : 100 * Math.PI, 10);
    expect(Number(slow)).toBeCloseTo((0.5 * capacity) / 0.6, 9);
    expect(Number(fast)).toBeCloseTo(start - (0.5 * capacity) / 0.2, 9);
    expect(error).toBe('');
  });
});

test('neither threads nor shards change a byte', () => {
  // The first run ends last.
  const args = ['--vary', 'clutch.engagement={"sine":{"amplitude":1,"frequency":2000}},1'];
  const slowFirst = [...args, '--until', '2', '--watch', 'slow.speed'];
  expect(sweep([...slowFirst, '--threads', '2']).stdout).toBe(sweep([...slowFirst, '--threads', '1']).stdout);

  const many = ['--vary', 'slow.inertia=0.1:100:1000', ...reading];
  const whole = sweep([...many, '--threads', '1']).stdout;
  expect(
    rowsOf(whole)
      .slice(1)
      .map((row) => Number(row[0])),
  ).toEqual(Array.from({ length: 1000 }, (_, i) => (i + 1) / 10));
  expect(sweep([...many, '--threads', '3']).stdout).toBe(whole);
  const shards = [1, 2, 3].map((number) => rowsOf(sweep([...many, '--shard', `${number}/3`]).stdout).slice(1));
  expect(shards.flat()).toEqual(rowsOf(whole).slice(1));
  expect(rowsOf(sweep([...grid, ...reading, '--shard', '1/20']).stdout)).toHaveLength(1);
});

test('a run that is refused or stops is a row with its reason', () => {
  const elements = {
    wheel: { kind: 'shaft', inertia: 1 },
    pawl: { kind: 'freewheel', a: 'wheel', b: 'ground' },
    motor: {
      kind: 'drive',
      on: 'wheel',
      speed: {
        table: [
          [0, -1],
          [2, 1],
        ],
      },
    },
  };
  const args = ['--vary', 'wheel.inertia=-1,1', '--vary', 'motor.speed.table.1.1=-1:1:2'];
  const { stdout, stderr, status } = sweep([...args, '--until', '2', '--watch', 'wheel.angle'], {
    format: 1,
    elements,
  });
  expect(status).toBe(0);
  expect(stderr).toMatch(/^3 of 4 runs failed/);
  const lines = stdout.split('\n');
  expect(lines[1]).toMatch(/^-1,-1,,"?elements\.wheel\.inertia: -1 is out of range/);
  expect(Number(lines[3].match(/^1,-1,(.*),$/)[1])).toBeCloseTo(-2, 10);
  expect(lines[4]).toMatch(/^1,1,,"?The run stopped at 1 s/);
});

test('--every adds the extremes from a time on', () => {
  const elements = {
    wheel: { kind: 'shaft', inertia: 1, speed: 1 },
    spring: { kind: 'spring', a: 'wheel', b: 'ground', stiffness: 1 },
  };
  const args = [
    '--vary',
    'wheel.speed=1:2:2',
    '--until',
    '4',
    '--every',
    '1 ms',
    '--from',
    '2',
    '--watch',
    'wheel.angle',
  ];
  const [header, , row] = rowsOf(sweep(args, { format: 1, elements }).stdout);
  expect(header.slice(1, 4)).toEqual(['wheel.angle', 'wheel.angle (min)', 'wheel.angle (max)']);
  for (const [i, time] of [4, 4, 2].entries()) expect(Number(row[1 + i])).toBeCloseTo(2 * Math.sin(time), 8);
});

test.each([
  [['--vary', 'clutch.capacty=1:2:2'], /Did you mean "capacity"/],
  [['--vary', 'cluch.capacity=1:2:2'], /Did you mean "clutch"/],
  [['--vary', 'clutch.capacity=1:2'], /FROM:TO:COUNT/],
  [['--vary', 'clutch.capacity=1:2:2.5'], /COUNT.*whole number/],
  [['--vary', 'clutch.capacity=1 kg:2 kg:2'], /wrong dimension/],
  [['--vary', 'clutch.capacity=0,5:2:2'], /comma/],
  [['--vary', 'fast.speed=1000:3000 rpm:3'], /only one end has a unit/],
  [['--vary', 'fast.speed=1,2', '--vary', 'fast.speed=3'], /varied twice/],
  [['--vary', 'fast.speed=1:2:99999', '--vary', 'slow.speed=1:2:99999'], /more than 1e9/],
  [[...grid, '--watch', 'slow.sped'], /Did you mean "speed"/],
  [[...grid, '--shard', '0/2'], /--shard.*from 1 to 2/],
  [[...grid, '--threads', '0'], /--threads/],
])('sweep %j is refused before any run', (args, message) => {
  const { status, stdout, stderr } = sweep([...args, ...reading]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});

const drum = {
  format: 1,
  parameters: { r: '0.3 m', pace: { value: '60 rpm', min: 0, max: '600 rpm' } },
  assemblies: {
    rotor: { parameters: { j: '1 kg*m^2' }, elements: { a: { kind: 'shaft', inertia: '=j', speed: 2 } } },
  },
  elements: {
    drum: { kind: 'shaft', inertia: 1, speed: '=pace' },
    rim: { kind: 'signal', value: '=r * drum.speed + 1 [m/s]' },
    first: { kind: 'assembly', use: 'rotor' },
  },
};
const sweepDrum = (vary, watch = 'rim.value') => sweep(['--vary', vary, '--until', '0', '--watch', watch], drum);

test.each([
  ['r=100 mm:0.2 m:2', [0.2 * Math.PI + 1, 0.4 * Math.PI + 1]],
  ['r=10 in,=min(1 m, 2 m)', [0.508 * Math.PI + 1, 2 * Math.PI + 1]],
  ['pace=0:120 rpm:2', [1, 1.2 * Math.PI + 1]],
  ['first.parameters.j=500 g*m^2:3 kg*m^2:2', [1 + 2 * Math.PI ** 2, 6 + 2 * Math.PI ** 2], 'energy.stored'],
])('a parameter is varied by its name, as in %s', (vary, expected, watch) => {
  const [, ...rows] = rowsOf(sweepDrum(vary, watch).stdout);
  expect(rows.map((row) => Number(row.at(-2)))).toEqual(expected.map((value) => expect.closeTo(value, 9)));
});

test('a parameter keeps its unit through --set and --vary, so a wrong one is refused', () => {
  const run = (setting) => wheelwork(['run', '-', '--until', '0', '--set', setting], JSON.stringify(drum));
  expect(JSON.parse(run('r=500 mm').stdout).elements.rim.value).toBeCloseTo(Math.PI + 1, 9);
  expect(run('r=1 kg').status).toBe(2);
  for (const vary of ['r=1 kg:2 kg:2', 'r=1 kg,2 kg']) expect(sweepDrum(vary).stderr).toContain('2 of 2 runs failed');
  expect(sweepDrum('r=1 m:2 kg:2').stderr).toContain('FROM is a length, and TO is a mass');
});
