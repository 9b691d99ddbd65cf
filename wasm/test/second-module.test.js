// The two modules as the site loads them. The other tests use the package, which has both from the start.
import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import * as whole from 'wheelwork';
import * as split from '../dist/for-site.js';
import { SecondModuleMissing } from '../dist/modules.js';
import { usesSecondModule, withSecondModule } from '../dist/second-module.js';
import { root } from './support.js';

const CALLS = {
  'an arm': ({ Machine }) => new Machine('motor').state(),
  "a clock's model": ({ modelOf }) => modelOf('clock', { lite: true, part: 'pendulum' }),
  'a file': ({ exportModel }) => exportModel('gearbox', { format: 'stl', lite: true, part: 'Oil' }),
  'an analysis': ({ GearContact }) => new GearContact('gears').solve({ penetration: 1e-5 }),
  'a CSV file': ({ embedTables }) =>
    embedTables(
      { format: 1, elements: { s: { kind: 'shaft' }, d: { kind: 'drive', on: 's', speed: { table: 'speed.csv' } } } },
      { 'speed.csv': 'time,speed\n0,1\n1,2\n' },
    ),
};

function run({ Machine }, text) {
  const machine = new Machine(text);
  machine.advanceTo(0.05);
  return [machine.report(), Machine.restore(machine.snapshot()).state()];
}

test('the first module alone runs every example that has no arm or motor, and draws the gearbox', () => {
  const files = globSync([`${root}/core/machines/*.json`, `${root}/site/workbench/gallery/*.json`]);
  const needSecond = [];
  for (const file of files.filter((name) => !name.endsWith('-spec.json'))) {
    const text = readFileSync(file, 'utf8');
    try {
      expect(run(split, text), file).toEqual(run(whole, text));
    } catch (error) {
      if (!(error instanceof SecondModuleMissing)) throw error;
      needSecond.push(basename(file, '.json'));
    }
  }
  expect(needSecond.sort()).toEqual(['arm', 'gyroscope', 'motor']);
  const corners = ({ modelOf }) =>
    modelOf('gearbox').flatMap(({ solids }) => solids.map((one) => one.positions.length));
  expect(corners(split)).toEqual(corners(whole));
});

test.for(Object.keys(CALLS))('%s is refused while the second module is missing', (name) => {
  expect(() => CALLS[name](split)).toThrow(SecondModuleMissing);
});

test('such a refusal gives back the stack and the memory that the call took', async () => {
  const { core } = await import('../dist/core.js');
  const size = core.HEAPF64.length;
  const file = 'time,speed\n'.padEnd(10_000, '0,1\n');
  for (let i = 0; i < 20_000; i++) expect(() => split.headingsOf(file)).toThrow(SecondModuleMissing);
  expect(core.HEAPF64.length).toBe(size);
});

test('a mistake loads nothing; a call that needs the second module loads it, and a running machine goes on', async () => {
  const [machine, twin] = [new split.Machine('jack'), new whole.Machine('jack')];
  machine.advanceTo(1);
  await expect(withSecondModule(() => new split.Machine('{'))).rejects.toThrow(split.InputError);
  expect(usesSecondModule()).toBe(false);

  for (const call of Object.values(CALLS)) expect(await withSecondModule(() => call(split))).toEqual(call(whole));
  expect(usesSecondModule()).toBe(true);
  machine.advanceTo(2);
  twin.advanceTo(2);
  expect(machine.state()).toEqual(twin.state());
});
