import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { embedTables, InputError, Machine } from 'wheelwork';
import { headingsOf } from '../dist/for-site.js';
import { loadSecondModule } from '../dist/second-module.js';
import { wheelwork } from './support.js';

await loadSecondModule();

const folder = mkdtempSync(join(tmpdir(), 'wheelwork-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Returns its name from the working folder. */
function save(name, text) {
  writeFileSync(join(folder, name), text);
  return relative('.', join(folder, name));
}

const cycle = '\ufeffCycle;;\r\nTime (s);Slow (km/h);Fast (km/h)\r\n0;0,0;0,0\r\n10;36,0;72,0\r\n';
const car = {
  format: 1,
  elements: { car: { kind: 'mass', mass: 1000 }, d: { kind: 'drive', on: 'car', speed: { table: 'cycle.csv' } } },
};
mkdirSync(join(folder, 'car'));
const beside = save('car/cycle.csv', cycle);
const steady = save('steady.csv', '0,3\n');
const machine = save('car/car.json', JSON.stringify(car));

const sweep = (...args) => wheelwork(['sweep', machine, '--until', '10', '--watch', 'car.position', ...args]);
const column = ({ stdout }, index) =>
  stdout
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => Number(Number(row.split(',')[index]).toFixed(6)));

test('the command line and the package embed the same rows, from text or bytes', () => {
  const shown = JSON.parse(wheelwork(['show', machine]).stdout);
  expect(shown.elements.d.speed.table).toEqual([
    ['s', 'km/h'],
    [0, 0],
    [10, 36],
  ]);
  for (const file of [cycle, Buffer.from(cycle, 'utf16le'), new TextEncoder().encode(cycle).buffer]) {
    expect(embedTables(car, { 'cycle.csv': file })).toEqual(shown);
    expect(headingsOf(file)).toEqual(['Time (s)', 'Slow (km/h)', 'Fast (km/h)']);
  }
  expect(headingsOf('0,1\n')).toEqual(['', '']);
});

test('the package refuses a file that is missing, or that is neither text nor bytes', () => {
  expect(() => embedTables(car, {})).toThrow('elements.d.speed.table: cycle.csv: there is no such file.');
  expect(() => embedTables(car, { 'cycle.csv': 7 })).toThrow(InputError);
  expect(() => new Machine(car)).toThrow('embedTables');
});

test('a name from --set or --vary counts from the working folder', () => {
  const { stdout } = wheelwork(['run', machine, '--until', '10', '--set', `d.speed.table=${steady}`]);
  expect(JSON.parse(stdout).elements.car.position).toBeCloseTo(30, 8);
  expect(column(sweep('--vary', `d.speed.table=${beside},${steady}`), 1)).toEqual([50, 30]);
});

test('a sweep varies a column, or something else beside a file', () => {
  const named = `d.speed.table={"file": ${JSON.stringify(beside)}}`;
  expect(column(sweep('--set', named, '--vary', 'd.speed.table.y=slow,fast'), 1)).toEqual([50, 100]);
  expect(column(sweep('--vary', 'car.position=0:1 km:2'), 1)).toEqual([50, 1050]);
});

test('no output replaces a CSV file that is read', () => {
  const results = [
    wheelwork(['run', machine, '--until', '1', '--watch', 'car.speed', '--csv', beside]),
    sweep('--vary', `d.speed.table=${beside},${steady}`, '--csv', steady),
  ];
  for (const { status, stderr } of results) {
    expect(stderr).toContain('it is the file of elements.d.speed.table, which would be lost');
    expect(status).toBe(2);
  }
  expect([beside, steady].map((file) => readFileSync(file, 'utf8'))).toEqual([cycle, '0,3\n']);
});
