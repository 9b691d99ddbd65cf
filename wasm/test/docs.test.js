import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { Machine } from 'wheelwork';
import { examples, pages, promisedOutput } from './examples.js';
import { root } from './support.js';

// The C++ and CMake examples run in tools/pack/tests.

test.each(examples('js'))('a program in $page prints what its comments say', ({ code }) => {
  const printed = execFileSync(process.execPath, ['--input-type=module'], {
    cwd: root,
    input: code,
    encoding: 'utf8',
    env: {},
  });
  expect(printed.trim().split('\n')).toEqual(promisedOutput(code));
});

test.each(examples('json'))('a document in $page runs with its balance closed', ({ code }) => {
  const machine = new Machine(code);
  machine.advanceTo(10);
  const { residual, input, stored, lost } = machine.state().energy;
  expect(Math.abs(residual)).toBeLessThan(1e-6 * (lost || Math.abs(input) + Math.abs(stored)));
});

const commandLines = Map.groupBy(
  examples('sh').flatMap(({ page, code }) =>
    (code.replaceAll('\\\n', '').match(/^wheelwork .*/gm) ?? []).map((line) => ({ page, line })),
  ),
  ({ page }) => page,
);

test.concurrent.for([...commandLines])(
  'the command lines in %s succeed',
  { timeout: 180_000 },
  async ([page, lines]) => {
    const cwd = mkdtempSync(join(tmpdir(), 'wheelwork-'));
    const env = { PATH: `${root}/build/bin:${process.env.PATH}` };
    try {
      for (const [, code, file] of pages.get(page).matchAll(/```json.*\n([^`]*)```\s+Save it as `(.*?)`/g)) {
        writeFileSync(join(cwd, file), code);
      }
      for (const { line } of lines) {
        const { stdout } = await promisify(execFile)('bash', ['-eo', 'pipefail', '-c', line], { cwd, env });
        const file = line.match(/(?:-o|--csv|>) (\w\S*)/)?.[1];
        expect(file ? existsSync(join(cwd, file)) : stdout !== '', line).toBe(true);
      }
    } finally {
      rmSync(cwd, { recursive: true });
    }
  },
);

const prose = (text) => text.replace(/```.*?```/gs, '');

function anchorsOf(text) {
  const headings = [...prose(text).matchAll(/^#+ (.*)/gm)].map(([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\p{L}\p{N}_ -]/gu, '').replaceAll(' ', '-'));
}

test('every link in the manual leads to a file and a heading, and its index leads to every page', () => {
  const links = [...pages].flatMap(([page, text]) =>
    [...prose(text).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  const leadsSomewhere = ({ target, anchor }) =>
    existsSync(join(root, target)) && (!anchor || anchorsOf(pages.get(target) ?? '').includes(anchor));
  expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
  const listed = links.filter(({ page }) => page === 'docs/README.md').map(({ target }) => target);
  expect([...pages.keys()].filter((page) => !listed.includes(page))).toEqual(['README.md', 'docs/README.md']);
});
