import { afterEach, expect, test } from 'vitest';
import { Machine } from 'wheelwork';
import { motorCharts, titleOfPoint } from '../linkages/results/charts.ts';
import { RunRecord } from '../linkages/results/record.ts';
import { csvOf } from '../shell/csv.ts';

let machine: Machine;
afterEach(() => machine.dispose());

function recordOf(elements, duration, pace = 1, step = 1 / 60) {
  machine = new Machine({ format: 1, elements });
  const record = new RunRecord(machine, machine.state().energy.stored, pace);
  for (let count = 1; count <= Math.round(duration / step); count++) {
    machine.advanceTo(count * step);
    record.sample(pace);
  }
  return record;
}

/** A bar of 2 kg and 1 m, turned about its end at 3 rad/s against 0.5 N·m. */
const crank = (motor = 'motor') => ({
  bar: { kind: 'body', mass: 2, inertia: 1 / 6, position: [0.5, 1], points: { tip: [0.5, 0] } },
  axle: { kind: 'pin', a: 'bar', at: [0, 1] },
  friction: { kind: 'drag', on: 'axle', coulomb: 0.5 },
  [motor]: { kind: 'drive', on: 'axle', speed: 3 },
});

test('each column of the table has its closed form, under a heading with its unit', () => {
  const [headings, ...rows] = recordOf(crank(), 2).table('bar.points.tip');
  expect(rows).toHaveLength(121);
  for (const row of rows) {
    const angle = 3 * row[0];
    const stored = 9.81 * Math.sin(angle);
    const expected = {
      'time (s)': row[0],
      'energy put in (J)': stored + 0.5 * angle,
      'energy stored since the start (J)': stored,
      'energy lost (J)': 0.5 * angle,
      'motor.torque (N*m)': 9.81 * Math.cos(angle) + 0.5,
      'bar.points.tip x (m)': Math.cos(angle),
      'bar.points.tip y (m)': 1 + Math.sin(angle),
      'bar.points.tip speed (m/s)': 3,
      'bar.points.tip acceleration (m/s^2)': 9,
    };
    expect(headings).toEqual(Object.keys(expected));
    expect(row).toEqual(Object.values(expected).map((value) => expect.closeTo(value, 6)));
  }
});

test('it keeps eight seconds of the page at any pace, and at most a thousand rows', () => {
  const { times } = recordOf(crank(), 0.2, 0.01, 1e-5).history;
  expect(times.at(-1) - times[0]).toBeCloseTo(0.08, 3);
  expect(times.length).toBeGreaterThan(800);
  expect(times.length).toBeLessThanOrEqual(1001);
});

test('a name that looks like a formula stays text in the CSV', () => {
  expect(csvOf(recordOf(crank('+1'), 0).table(undefined))).toContain(",'+1.torque (N*m)\n");
});

test('a push along a slider has a chart of its own, and a load on a body has none', () => {
  const record = recordOf(
    {
      block: { kind: 'body', mass: 2, inertia: 1 },
      way: { kind: 'slider', a: 'block', at: [0, 0], direction: [1, 0] },
      ram: { kind: 'drive', on: 'way', speed: 1 },
      load: { kind: 'force', on: 'block', force: [-7, 0] },
    },
    0.1,
  );
  expect(motorCharts(record)).toMatchObject([{ unit: 'N', traces: [{ label: 'ram', path: 'ram.force' }] }]);
  expect(record.history.of('ram.force').at(-1)).toBeCloseTo(7, 9);
  expect(record.points).toEqual([]);
  expect(titleOfPoint('leg.shin.points.foot')).toBe('foot of leg.shin');
});
