import { beforeAll, describe, expect, test } from 'vitest';
import * as core from 'wheelwork';
import { loadCore } from '../workbench/core.ts';
import { withValue } from '../workbench/document/values.ts';
import { firstChoice, nextChoice, questionOf } from '../workbench/fit/log.ts';
import { columnsOf, rowsOf } from '../workbench/fit/reading.ts';
import { withError } from '../workbench/fit/report.ts';
import { scaleOf } from '../workbench/fit/scales.ts';
import { solve } from '../workbench/fit/solving.ts';
import { pack, readStored, storedText } from '../workbench/fit/stored.ts';
import { underlayOf } from '../workbench/fit/traces.ts';
import { unknownsOf, writtenFor } from '../workbench/fit/unknowns.ts';
import { COAST_DOWN } from '../workbench/gallery/coast-down.ts';
import { PARAMETERS } from '../workbench/sweep/settings.ts';
import { coastDownFile, NOISE_KMH, noise, speedAt, standardErrors, TRUE } from './coast-down.ts';

beforeAll(loadCore);

const PATHS = ['car.speed', 'car.position', 'Car.speed_limit'];

function logOf(content, target?, change = {}) {
  const file = { name: 'rig.csv', bytes: typeof content === 'string' ? new TextEncoder().encode(content) : content };
  const columns = columnsOf(core, file, PATHS);
  return { file, columns, choice: { ...firstChoice(columns, target), ...change } };
}

const numbersOf = (log) => {
  const { times, values } = rowsOf(core, log);
  return [times, ...values].map((column) => [...column]);
};

describe('the coast-down', () => {
  const { text, measured } = COAST_DOWN;

  test('has data that is the closed form with noise, and says that it is synthetic', () => {
    expect(measured.text).toBe(coastDownFile());
    const [times, speeds] = numbersOf(logOf(measured.text));
    const misses = times.map((time, row) => speeds[row] - 3.6 * speedAt(time));
    expect(Math.hypot(...misses) / Math.sqrt(times.length) / NOISE_KMH).toBeCloseTo(1, 0.5);
    for (const words of [measured.text, measured.name, JSON.parse(text).about]) expect(words).toMatch(/synthetic/i);
    expect(JSON.parse(text).about).toContain(`${TRUE.rolling} N and an air resistance of ${TRUE.air} N·s²/m²`);
  });

  test('gives back the true values from its file as it stands, with the errors of the closed form', () => {
    const { fitted, rms, warnings } = core.fit(text, measured.text, { free: ['rolling', 'air'] });
    const errors = standardErrors(rms['car.speed']);
    for (const [index, { path, value, error }] of fitted.entries()) {
      expect(Math.abs(value - TRUE[path])).toBeLessThan(3 * error);
      expect(error / errors[index]).toBeCloseTo(1, 1);
    }
    expect(warnings).toEqual([]);
  });

  test('cannot tell the mass from the resistances', () => {
    const { warnings } = core.fit(text, measured.text, { free: ['rolling', 'air', 'car.mass'] });
    expect(warnings.join()).toContain('cannot tell rolling, air and car.mass apart');
  });
});

describe('a measured file', () => {
  test('sends headings that are paths to their signals, in any case and order', () => {
    const log = logOf('CAR.SPEED (km/h),oil,Time [ms],car.position,car.speed filtered\n36,x,0,1,5\n72,y,500,2,6\n');
    expect(log.choice.channels).toEqual([
      { path: 'car.speed', column: 1, unit: 'km/h' },
      { path: 'car.position', column: 4, unit: '' },
    ]);
    expect(numbersOf(log)).toEqual([
      [0, 0.5],
      [36, 72],
      [1, 2],
    ]);
  });

  test('sends a lone column to the plot that it was dropped on, and asks about several', () => {
    const target = { path: 'car.speed', unit: 'km/h' };
    const unitOf = (text) => logOf(text, target).choice.channels.map(({ unit }) => unit);
    expect(['t,v\n0,1\n1,2', '0,1\n1,2', 'Zeit,v [mph]\n0,1\n1,2', 's,mph\n0,1\n1,2'].map(unitOf)).toEqual([
      ['km/h'],
      ['km/h'],
      ['mph'],
      ['mph'],
    ]);
    expect(questionOf(logOf('t,v,w\n0,1,2\n1,2,3', target))).toMatch(/^Choose the column that was measured/);
    expect(questionOf(logOf('n,v,w\n0,1,2\n1,2,3', target))).toMatch(/holds the time/);
    expect(questionOf(logOf('t,v [furlongs]\n0,1\n1,2', target))).toMatch(/unit of “v \[furlongs\]” is not clear/);
    expect(questionOf(logOf('t,car.speed,car.speed [mph]\n0,1,2\n1,2,3'))).toMatch(/^Choose the column/);
  });

  test('takes over the choices of the last with the same headings, but not its start', () => {
    const channels = [{ path: 'car.speed', column: 3, unit: 'mph' }];
    const last = logOf('t,a,b\n5,1,2\n6,2,3', undefined, { channels, start: 5 });
    const choiceFor = ({ file, columns }, target?) => nextChoice(last, file, columns, target);
    expect(choiceFor(logOf('t,a,b\n0,1,2\n10,2,3'))).toMatchObject({ channels, start: 0 });
    expect(choiceFor(logOf('t,b,a\n0,1,2\n10,2,3')).channels).toEqual([]);
    const again = choiceFor(last, { path: 'car.position', unit: 'm' });
    expect(again).toMatchObject({ channels: [...channels, { path: 'car.position', column: 0 }], start: 5 });
  });

  test('is the same as people really save it', () => {
    const messy = 'Rig 4\r\n\r\nTIME;Car.Speed\r\n[s];[km/h]\r\n0;36,5\r\n;\r\n0,5;35\r\n';
    const twice = 'time [s],car.speed [km/h]\ns,km/h\n0,36.5\n0.5,35\n';
    for (const content of [messy, twice, new Uint8Array(Buffer.from(`\ufeff${messy}`, 'utf16le'))]) {
      const log = logOf(content);
      expect(log.choice.channels).toEqual([{ path: 'car.speed', column: 2, unit: 'km/h' }]);
      expect(numbersOf(log)).toEqual([
        [0, 0.5],
        [36.5, 35],
      ]);
    }
  });

  test('counts its times from the start that is chosen', () => {
    const text = 't,car.speed\n-1,5\n0,6\n2,7\n3,8\n';
    expect(numbersOf(logOf(text))).toEqual([
      [0, 2, 3],
      [6, 7, 8],
    ]);
    expect(numbersOf(logOf(text, undefined, { start: 1.5 }))).toEqual([
      [0.5, 1.5],
      [7, 8],
    ]);
    expect(() => numbersOf(logOf(text, undefined, { start: 3 }))).toThrow(
      /^Run starts at: rig.csv has no row after 3 s/,
    );
  });

  test('ends at the time that is chosen, with its row', () => {
    const text = 't [ms],car.speed\n100,5\n200,6\n700,7\n800,8\n';
    expect(numbersOf(logOf(text, undefined, { start: 0.2, until: 0.7 }))[1]).toEqual([6, 7]);
    expect(() => numbersOf(logOf(text, undefined, { start: 0.3, until: 0.5 }))).toThrow(
      /^Data ends at: no row is left/,
    );
  });

  test('is refused in the words of the page', () => {
    const doubtful = 't;car.speed\n0;1,234\n1;2,345\n';
    expect(() => numbersOf(logOf(doubtful))).toThrow(/^rig.csv, line 2: .* Choose the mark under Decimals\.$/);
    expect(numbersOf(logOf(doubtful, undefined, { decimal: ',' }))[1]).toEqual([1.234, 2.345]);
    expect(() => numbersOf(logOf('t,car.speed\n0,1\n1,n/a\n'))).toThrow(/^rig.csv, line 3: "n\/a"/);
    expect(() => numbersOf(logOf('n [rpm],car.speed\n0,1\n1,2\n'))).toThrow(/^Time: “n \[rpm\]” is in rpm/);
    expect(() => logOf('')).toThrow(/^rig.csv: it is empty/);
  });

  test('keeps a spike of one row among 100,000 in its plot, and shows each row of a close-up', () => {
    const times = Float64Array.from({ length: 100_000 }, (_, row) => row / 1000);
    const trace = { signal: { path: 'a' }, times, values: times.map((_, row) => (row === 54_321 ? 9 : 1)) };
    const whole = underlayOf(trace);
    expect(whole.xs.length).toBeLessThan(5000);
    expect([whole.xs[whole.values.indexOf(9)], whole.xs.at(-1)]).toEqual([54.321, 99.999]);
    expect(underlayOf(trace, [54.32, 54.322])).toMatchObject({ mark: 'dots', values: [1, 9, 1] });
  });

  test('is stored with its choices, unless it is too large', async () => {
    const log = logOf('t,car.speed [mph]\n0,1\n1,2\n', undefined, { start: 0.5, until: 1, decimal: '.' });
    await pack(log.file);
    expect(await readStored(storedText(log))).toEqual({ file: log.file, choice: log.choice });
    await expect(readStored('{"format":2}')).rejects.toThrow(/damaged, or from a newer release/);
    const deviate = noise(1);
    const large = {
      ...log,
      file: { name: 'large.csv', bytes: new Uint8Array(Float64Array.from({ length: 250_000 }, deviate).buffer) },
    };
    await pack(large.file);
    expect(storedText(large)).toBeUndefined();
  });
});

test('any unit has the size that its definition gives it', () => {
  expect(scaleOf('°F', '°C')).toMatchObject({
    factor: expect.closeTo(5 / 9, 12),
    offset: expect.closeTo(-160 / 9, 12),
  });
  expect(scaleOf('N/(km/h)^2', 'N*s^2/m^2').factor).toBeCloseTo(3.6 ** 2, 12);
  expect(scaleOf('%', '').factor).toBeCloseTo(0.01, 15);
  expect([scaleOf('rpm', 'm/s'), scaleOf('kg', 'N*s^2/m^2')]).toEqual([undefined, undefined]);
});

describe('fitted values', () => {
  const unknownsIn = (document, owner) => unknownsOf(document, new core.Machine(document).report(), owner);

  test('are written in the unit that was, and never over a formula or a count', () => {
    const document = {
      format: 1,
      parameters: { top: { value: '5 rad/s', max: '100 rpm' }, twice: '=2 * top', share: '40 %' },
      elements: {
        a: { kind: 'shaft', inertia: '=share * 1 [kg*m^2]', speed: '600 rpm' },
        b: { kind: 'shaft', inertia: 2, speed: '-300 rpm' },
        mesh: { kind: 'mesh', a: 'a', b: 'b', teeth: [20, 40] },
      },
    };
    const all = [PARAMETERS, 'a', 'b', 'mesh'].flatMap((owner) => unknownsIn(document, owner));
    const named = Object.fromEntries(all.map((one) => [one.name, one]));
    for (const name of ['twice', 'a.inertia', 'mesh.teeth.0']) expect(named[name]).toBeUndefined();
    expect(writtenFor(named['a.speed'], 10 * Math.PI, 0.1)).toBe('300 rpm');
    expect(writtenFor(named.share, 0.123456789, 0.01)).toBe('12.346 %');
    expect(writtenFor(named['b.inertia'], 1.23456789, 1e-5)).toBe(1.2345679);
    // To five digits, 100 rpm would be 10.472 rad/s, which is beyond it.
    const atBound = withValue(document, named.top.path, writtenFor(named.top, (100 * Math.PI) / 30, 1));
    expect(new core.Machine(atBound).report().parameters.top.value).toBeCloseTo(10.47197, 4);
  });

  test('may be a cell of a table whose units stand above its rows', () => {
    const table = [
      ['s', 'kN'],
      [0, 1],
      [10, 1],
      [20, 7],
    ];
    const document = {
      format: 1,
      elements: { car: { kind: 'mass', mass: 1000 }, push: { kind: 'force', on: 'car', force: { table } } },
    };
    const cell = unknownsIn(document, 'push').find(({ name }) => name === 'push.force.table.2.1');
    // A force that rises from 1 to 3 kN in 10 s.
    const times = Float64Array.from({ length: 11 }, (_, time) => time);
    const traces = [{ path: 'car.speed', times, values: times.map((time) => time + time ** 2 / 10) }];
    const steps = [];
    solve(core, { text: JSON.stringify(document), free: [cell.name], traces }, (step) => steps.push(step));
    expect(writtenFor(cell, steps.at(-1).values[0])).toBe(3);
  });

  test('show as many decimals as their errors', () => {
    expect([
      withError(180.234, 0.96),
      withError(-0.42, 0.00301),
      withError(-0.001, 0.996),
      withError(123456, 2345),
    ]).toEqual([
      ['180.23', '0.96'],
      ['−0.4200', '0.0030'],
      ['0.0', '1.0'],
      ['123500', '2300'],
    ]);
  });
});
