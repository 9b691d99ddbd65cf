import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { builtIn, GearContact, type GearVariables } from 'wheelwork';
import { type Result, secondsFor } from '../result.ts';

const NATIVE = resolve(import.meta.dirname, '../../../build/bin/wheelwork_bench_gears');
const ROUNDS = 15;
const MOST_ERROR = 0.03;
const LEAST_SPEED_UP = 20;

const PAIRS: Record<string, Record<string, unknown>> = {
  'built-in': { ...builtIn('gears').elements.pair, a: undefined, b: undefined },
  'FZG type C': { module: '4.5 mm', teeth: [16, 24], width: '14 mm', shift: [0.1817, 0.1715], torque: 200 },
  'helical, 25°': { module: '2.2 mm', teeth: [22, 50], width: '19 mm', helix: '25 deg', torque: 130 },
  'wide spur': { module: '2 mm', teeth: [30, 60], width: '60 mm', backlash: '0.1 mm', torque: 250 },
  'fine spur': { module: '0.5 mm', teeth: [20, 40], width: '5 mm', backlash: '30 um', torque: 0.7 },
};

type Native = Record<'knots' | 'build' | 'error' | 'worst' | 'solve' | 'lookUp', number> & { poses: GearVariables[] };

/** The default force table against the direct solve, natively and through the package. */
export function gears(): Result {
  const result: Result = {
    head: ['pair', 'knots', 'error at 95 %', 'worst', 'solve / look-up, native', 'in Node', 'build, native', 'in Node'],
    rows: [],
    misses: [],
  };
  for (const [name, settings] of Object.entries(PAIRS)) {
    const pair = { kind: 'gear_pair', ...settings };
    const native: Native = JSON.parse(execFileSync(NATIVE, { input: JSON.stringify(pair), encoding: 'utf8' }));
    const contact = new GearContact(pair);
    const build = secondsFor(() => contact.table());
    const each = (call: 'solve' | 'lookUp') => {
      const all = () => {
        for (const pose of native.poses) contact[call](pose);
      };
      return Math.min(...Array.from({ length: ROUNDS }, () => secondsFor(all))) / native.poses.length;
    };
    const ratio = (solve: number, lookUp: number) =>
      `${(1e6 * solve).toFixed(1)} / ${(1e6 * lookUp).toFixed(2)} µs = ${(solve / lookUp).toFixed(0)}`;
    result.rows.push([
      name,
      String(native.knots),
      ...[native.error, native.worst].map((share) => `${(100 * share).toFixed(1)} %`),
      ratio(native.solve, native.lookUp),
      ratio(each('solve'), each('lookUp')),
      ...[native.build, build].map((seconds) => `${seconds.toFixed(1)} s`),
    ]);
    contact.dispose();
    if (native.error > MOST_ERROR) result.misses.push(`${name}: the error is above ${100 * MOST_ERROR} %`);
    if (native.solve < LEAST_SPEED_UP * native.lookUp) {
      result.misses.push(`${name}: a native look-up is not ${LEAST_SPEED_UP} times as fast as a solve`);
    }
  }
  return result;
}
