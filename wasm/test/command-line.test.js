import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { flywheels, wheelwork } from './support.js';

const text = JSON.stringify(flywheels);
let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'wheelwork-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

test('run writes a row at every interval and at the end, and the table does not change the result', () => {
  const csv = join(folder, 'out.csv');
  const done = wheelwork(
    ['run', '-', '--until', '0.75', '--every', '100 ms', '--watch', 'slow.speed, energy.lost', '--csv', csv],
    text,
  );
  const [header, ...rows] = readFileSync(csv, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  expect(header).toEqual(['time', 'slow.speed', 'energy.lost']);
  expect(rows.map((row) => row[0])).toEqual(['0', '0.1', '0.2', '0.3', '0.4', '0.5', '0.6', '0.7', '0.75']);
  for (const [time, speed] of rows) expect(Number(speed)).toBeCloseTo((time * 50) / 0.6, 10);
  expect(done.stdout).toBe(wheelwork(['run', '-', '--until', '0.75'], text).stdout);
  expect(done.stderr).toBe('');
});

test('a name stays text in a spreadsheet', () => {
  const document = JSON.stringify({ format: 1, elements: { '=SUM("a")': { kind: 'shaft', inertia: 1 } } });
  const { stdout } = wheelwork(['run', '-', '--until', '1', '--watch', '=SUM("a").speed', '--csv', '-'], document);
  expect(stdout).toBe('time,"\'=SUM(""a"").speed"\n0,0\n1,0\n');
});

test('show and check apply every --set', () => {
  const file = join(folder, 'my machine.json');
  writeFileSync(file, text);
  const settings = ['--set', 'clutch.capacity=80 N*m', '--set', 'slow.inertia=2'];
  expect(JSON.parse(wheelwork(['show', ...settings, file]).stdout).elements.clutch.capacity).toBe('80 N*m');
  expect(JSON.parse(wheelwork(['check', file, ...settings]).stdout)).toMatchObject({
    elements: { slow: { inertia: 2 }, clutch: { capacity: 80 } },
    warnings: [],
  });
  expect(JSON.parse(wheelwork(['show', 'gearbox-spec']).stdout).gears[1].teeth).toEqual([15, 50]);
});

test.each([
  [['check', 'missing.json'], /missing\.json: there is no such file/],
  [['check', 'gerbox'], /Did you mean "gearbox"/],
  [['check', 'gearbox', '--set', 'car.gear=7'], /elements\.car\.gear/],
  [['run', 'gearbox'], /--until/],
  [['run', 'gearbox', '--until', '-1'], /--until/],
  [['run', 'gearbox', '--until', '1 kg'], /--until.*wrong dimension/],
  [['run', 'gearbox', '--until', '1', '--every', '0', '--watch', 'time', '--csv', '-'], /--every/],
  [['run', 'gearbox', '--until', '1', '--watch', 'clutch.slp', '--csv', '-'], /Did you mean "slip"/],
  [['fly', 'gearbox'], /run, sweep, check, modes, response, linearise, fit, verdict, table, export or show/],
])('%j is refused with status 2', (args, message) => {
  const { status, stdout, stderr } = wheelwork(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});

test('a run that fails has status 1 and leaves an older table as it was', () => {
  const csv = join(folder, 'out.csv');
  writeFileSync(csv, 'older');
  const jam = [
    '--set',
    'pawl={"kind":"freewheel","a":"slow","b":"ground"}',
    '--set',
    'motor={"kind":"drive","on":"slow","speed":{"table":[[0,-1],[2,1]]}}',
  ];
  const { status, stderr } = wheelwork(
    ['run', '-', ...jam, '--until', '2', '--every', '0.1', '--watch', 'slow.speed', '--csv', csv],
    text,
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/stopped at 1 s/);
  expect(readFileSync(csv, 'utf8')).toBe('older');
  expect(readdirSync(folder)).toEqual(['out.csv']);
});

test('a gradient that is all rounding stops with a message', () => {
  const feather = ['--set', 'flywheel.mass=1e-12', '--set', 'flywheel.inertia=[1e-14,1e-14,1e-14]'];
  const { status, stderr } = wheelwork(['run', 'motor', ...feather, '--until', '1', '--wrt', 'flywheel.inertia.2']);
  expect(status).toBe(1);
  expect(stderr).toMatch(/too fast/);
});
