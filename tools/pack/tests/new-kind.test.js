// Adds the manual's retarder to the core with no edit but the one to the list of kinds, and looks for it everywhere.
import { globSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { beforeAll, expect, test, vi } from 'vitest';
import { examples } from '../../../wasm/test/examples.js';
import { root } from '../../../wasm/test/support.js';
import { env, run, useScratch } from './outside.js';

const scratch = useScratch();
const folder = scratch('kind');
const workbench = (module) => import(join(root, 'site/workbench', module));

function writeSources() {
  const files = examples('cpp')
    .filter(({ code }) => !code.includes('int main('))
    .map(({ code }) => [code.match(/^\/\/ (\S+\.[ch]pp)\n/)[1], code]);
  const list = 'core/src/kinds/kind_list.inc';
  const listed = `${readFileSync(join(root, list), 'utf8')}WHEELWORK_KIND(retarderKind)\n`;
  for (const [file, code] of [...files, [list, listed]]) {
    scratch(join('kind', dirname(file)));
    writeFileSync(join(folder, file), code);
  }
  symlinkSync(root, join(folder, 'checkout'));
  const includes = (paths) => paths.map((path) => `#include "${path}"\n`).join('');
  const own = (start) => files.map(([file]) => file).filter((file) => file.startsWith(start) && file.endsWith('.cpp'));
  // The folder that has the list is compiled again, and takes the place of the library's.
  writeFileSync(
    join(folder, 'core.cpp'),
    includes([...globSync('checkout/core/src/kinds/*.cpp', { cwd: folder }), ...own('core/')]),
  );
  writeFileSync(join(folder, 'tests.cpp'), includes(own('native_tests/')));
}

beforeAll(async () => {
  writeSources();
  const includes = ['core/src', 'checkout/core/src', 'checkout/core/include', 'checkout/native_tests'];
  const flags = ['-std=c++20', ...includes.map((name) => `-I${name}`), '-isystem', `${env.CONDA_PREFIX}/include`];
  await Promise.all(['core', 'tests'].map((name) => run(folder, [env.CXX, ...flags, '-c', `${name}.cpp`])));
  const libraries = ['core.o', 'checkout/build/core/libwheelwork.a', `-Wl,-rpath,${env.CONDA_PREFIX}/lib`];
  const link = (program, objects) => run(folder, [env.CXX, ...objects, ...libraries, '-o', program]);
  await link('tests', ['tests.o', `-L${env.CONDA_PREFIX}/lib`, '-lCatch2Main', '-lCatch2']);
  for (const tool of ['reference', 'cli']) await link(tool, globSync(`${root}/build/tools/${tool}/**/unity_*.o`));

  const schema = JSON.parse(await run(folder, ['./reference', 'schema']));
  vi.doMock(join(root, 'schema/machine.schema.json'), () => ({ default: schema }));
  vi.doMock(join(root, 'site/workbench/parts/dialog.tsx'), () => ({ DialogButton: ({ children }) => children() }));
});

test('it passes its test', async () => {
  expect(await run(folder, ['./tests'])).toContain('All tests passed');
});

test('it is in the reference and the types', async () => {
  expect(await run(folder, ['./reference', 'page'])).toContain('| `peak_torque` | `N*m`, above 0 | required |');
  expect(await run(folder, ['./reference', 'types'])).toMatch(
    /kind: 'retarder';[^}]*peak_torque: Quantity;[^}]*peak_speed\?: Quantity;/,
  );
});

test('it is in the palette, under its heading, and has a form', async () => {
  const { Palette } = await workbench('forms/palette.tsx');
  const [firstGroup] = render(h(Palette)).split('</section>');
  expect(firstGroup).toMatch(/Shafts, and what acts on one.*<strong>retarder<.*An eddy-current brake/);

  const [{ Fields }, { kindNamed }] = [await workbench('forms/field.tsx'), await workbench('schema.ts')];
  const form = render(h(Fields, { schema: kindNamed('retarder'), path: [], value: { peak_torque: '5 lbf*ft' } }));
  expect(form).toMatch(
    /The shaft that it slows.*selected value="lbf\*ft".*The most that it gives.*rpm.*Where it gives that/,
  );
});

test('its starter joins a shaft, and the diagram shows it with the power that it takes', async () => {
  const text = JSON.stringify({ format: 1, elements: { wheel: { kind: 'shaft', inertia: 2, speed: 100 } } });
  const [{ addStarter }, { edited }] = [
    await workbench('document/starters.ts'),
    await workbench('../test/workbench-texts.ts'),
  ];
  const document = JSON.parse(edited(text, (outline) => addStarter(outline, 'retarder').changes));
  expect(document.elements.retarder).toEqual({ kind: 'retarder', on: 'wheel', peak_torque: '5 N*m' });
  writeFileSync(join(folder, 'machine.json'), JSON.stringify(document));
  const cli = (verb, ...flags) => run(folder, ['./cli', verb, 'machine.json', ...flags]);
  const [report, state] = [JSON.parse(await cli('check')), JSON.parse(await cli('run', '--until', '0'))];
  const port = ['effort', 'flow'].map((side) => `retarder.ports.on.${side}`).join();
  const table = await cli('run', '--until', '0', '--every', '1', '--watch', port, '--csv', '-');
  const [, effort, flow] = table.trim().split('\n')[1].split(',').map(Number);

  const { partsOf } = await workbench('diagram/parts.ts');
  const { contentsOf, sheetOf } = await workbench('diagram/layout/sheet.ts');
  const { Instant } = await workbench('diagram/instant.ts');
  const { NetworkView } = await workbench('diagram/network-view.tsx');
  const [plan] = sheetOf(contentsOf(partsOf(document, report)), [760, 440]).plans;
  const diagram = render(h(NetworkView, { plan, now: new Instant(state, [effort * flow]) }));
  // At its peak speed of 100 rad/s it gives its peak torque.
  expect(diagram).toMatch(/class="band".*class="plate">retarder<.*>500\sW<.*class="reading"[^>]*>−5(\.0+)?\sN·m</);
});
