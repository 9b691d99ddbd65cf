import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { flywheels, root, wheelwork } from './support.js';

const program = `${root}/build/bin/wheelwork`;
let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'wheelwork-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

function older(name) {
  writeFileSync(join(folder, name), 'older');
  return join(folder, name);
}

function expectUntouched(name) {
  expect(readFileSync(join(folder, name), 'utf8')).toBe('older');
  expect(readdirSync(folder)).toEqual([name]);
}

const smallGrid = JSON.stringify(
  Object.fromEntries(['distance_error', 'axial_offset', 'twist', 'tilt'].map((axis) => [axis, { count: 2 }])),
);
const longJobs = [
  ['out.csv', ['run', 'jack', '--until', '1e6', '--every', '0.01', '--watch', 'jack.angle', '--csv']],
  ['out.csv', ['sweep', 'jack', '--vary', 'gravity=1:2:1000000', '--until', '0.1', '--watch', 'jack.angle', '--csv']],
];

test.each([
  ...longJobs,
  ['out.svg', ['export', 'gears', '-o']],
  ['out.json', ['table', 'gears', '--set', `pair.grid=${smallGrid}`, '--set', 'pair.slices=1', '-o']],
])('when there is no room for %s, the older file stays (%#)', (name, args) => {
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 1 && exec "$@"', 'sh', program, ...args, older(name)], {
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr).toContain(`${name}: it cannot be written`);
  expectUntouched(name);
});

test.each([...longJobs, ['out.glb', ['export', 'gearbox', '-o']], ['out.json', ['table', 'gears', '-o']]])(
  'when the writing of %s is interrupted, the older file stays (%#)',
  async (name, args) => {
    const job = spawn(program, [...args, older(name)]);
    const ended = once(job, 'exit');
    try {
      await vi.waitUntil(() => readdirSync(folder).length > 1, { interval: 2, timeout: 20_000 });
    } finally {
      job.kill('SIGINT');
    }
    expect(await ended).toEqual([null, 'SIGINT']);
    expectUntouched(name);
  },
);

test('a file that is replaced keeps its permissions, and the document itself is never replaced', () => {
  const file = older('private');
  const args = ['--until', '1', '--watch', 'slow.speed', '--csv', file];
  chmodSync(file, 0o600);
  expect(wheelwork(['run', '-', ...args], JSON.stringify(flywheels)).status).toBe(0);
  expect(readFileSync(file, 'utf8')).toMatch(/^time,slow.speed\n/);
  expect(statSync(file).mode & 0o777).toBe(0o600);

  writeFileSync(file, JSON.stringify(flywheels));
  expect(wheelwork(['run', file, ...args]).stderr).toMatch(/own document/);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(flywheels);
});
