import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Runs the native command line. */
export function wheelwork(args, input) {
  return spawnSync(`${root}/build/bin/wheelwork`, args, { input, encoding: 'utf8', maxBuffer: 1 << 26 });
}

/** Of a document or a built-in name. */
export function nativeState(source, until) {
  const [machine, input] = typeof source === 'string' ? [source] : ['-', JSON.stringify(source)];
  const { stdout, stderr, status } = wheelwork(['run', machine, '--until', String(until)], input);
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

export const flywheels = {
  format: 1,
  elements: {
    fast: { kind: 'shaft', inertia: 0.2, speed: 300 },
    slow: { kind: 'shaft', inertia: 0.6 },
    clutch: { kind: 'clutch', a: 'fast', b: 'slow', capacity: '50 N*m' },
  },
};
