import { describe, expect, test } from 'vitest';
import { builtIn, Machine } from 'wheelwork';
import { loadCore } from '../workbench/core.ts';
import { commandableNames, commandsTo } from '../workbench/document/commands.ts';
import { kindsByName } from '../workbench/document/names.ts';
import { remarkOn } from '../workbench/document/remarks.ts';
import { renameAll, renameBetween, renamedDocument, renamesBySetting } from '../workbench/document/renames.ts';
import { startingValue } from '../workbench/forms/starting-value.ts';
import { shownQuantity, valueTyped } from '../workbench/forms/typed-quantity.ts';
import { renamedPath } from '../workbench/plots/signals.ts';
import { commandsNow } from '../workbench/run/offered-commands.ts';
import { commandsOf, resolved } from '../workbench/schema.ts';
import { planOf } from '../workbench/sweep/plan.ts';
import { variablesOf } from '../workbench/sweep/settings.ts';
import { siValueOf, typedTime } from '../workbench/units.ts';
import { edited, example, problemIn, refusalOf } from './workbench-texts.ts';

await loadCore();

describe('a typed number', () => {
  test.for(['1,234', '1.234,5', '4 5', '45..5', 'abc', '-', '1/2', '45 kg', '45 dge', '45o', '1e'])(
    'keeps its unit through the mistake %s, which stays as it was typed',
    (typed) => {
      const angle = valueTyped(typed, 'deg');
      const pendulum = { kind: 'pendulum', length: 1, mass: 1, angle };
      expect(() => new Machine({ format: 1, elements: { pendulum } })).toThrow('pendulum.angle');
      expect(shownQuantity(angle, 'rad', 'deg', true)).toEqual({ amount: typed, unit: 'deg' });
    },
  );

  test('leaves its unit in the document, which is all that a reload has', () => {
    for (const typed of ['1,234', 'abc'])
      expect(shownQuantity(valueTyped(typed, 'rev'), 'rad', 'deg', true).unit).toBe('rev');
  });

  test('may have a decimal comma, and any unit that the core takes', () => {
    expect(['45,5', '0,125', '-1,5e3', '2,5 rev'].map((typed) => valueTyped(typed, 'deg'))).toEqual([
      '45.5 deg',
      '0.125 deg',
      '-1.5e3 deg',
      '2.5 rev',
    ]);
    expect(valueTyped('0,5')).toBe(0.5);
    for (const typed of ['2,6×10^-4', '2.6 x 10⁻⁴'])
      expect(siValueOf(valueTyped(typed, 'g'), 'kg')).toBeCloseTo(2.6e-7, 15);
    for (const unit of ['1/min', 'min-1', 'krpm']) {
      expect(shownQuantity(valueTyped(`3 ${unit}`, 'rpm'), 'rad/s', 'rpm', false)).toEqual({ amount: '3', unit });
    }
    expect(typedTime('1,5 min')).toBe(90);
    expect(() => typedTime('1,500')).toThrow('decimals or thousands');
  });

  test('may have one in a sweep too, whose refusals name their field', () => {
    const document = example('pendulums');
    const entries = { from: '0,5', to: '1,5', unit: 'm', runs: '3', measure: 'mean', since: '0,25', until: '2,5 s' };
    const plan = (changes) =>
      planOf(document, variablesOf(document, 'wide')[0], { ...entries, ...changes }, [{ path: 'wide.angle' }]);
    expect(plan()).toMatchObject({ values: [0.5, 1, 1.5], since: 0.25, until: 2.5 });
    expect(() => plan({ to: '1,500' })).toThrow(/^To: .*"1.500" or "1500"/);
    expect(() => plan({ since: 'soon' })).toThrow(/^Since: “soon” is not a time/);
  });
});

describe('a refusal in a form', () => {
  const pair = { kind: 'gear_pair', module: '3 mm', teeth: [21, 34], width: '24 mm' };
  const remarkAbout = (elements, script = []) =>
    remarkOn(problemIn(JSON.stringify({ format: 1, elements, script }))).replaceAll('\u00a0', ' ');

  test('has its limits in the unit of its field', () => {
    // 0.9 rad is 51.566°.
    expect(remarkAbout({ pair: { ...pair, helix: '60 deg' } })).toBe(
      'pair, helix: 60 deg is out of range. It must be from −51.56 deg to 51.56 deg.',
    );
    expect(remarkAbout({ pair: { ...pair, module: '200 mm' } })).toMatch(
      /^pair, module: 200 mm .* 0.01 mm to 100 mm\.$/,
    );
    expect(remarkAbout({ pair: { ...pair, module: '0.1 DP' } })).toContain('from 0.254 to 2540 DP.');
    expect(remarkAbout({ pair: { ...pair, helix: '1,234 deg' } })).toContain('Write "1.234 deg" or "1234 deg"');
  });

  test('counts items and commands from 1, as the forms do', () => {
    expect(remarkAbout({ pair: { ...pair, teeth: [21, 3.5] } })).toMatch(/^pair, teeth 2: /);
    const script = [{ at: 1, element: 'w', command: { impulse: '1 kg' } }];
    const elements = { w: { kind: 'shaft', inertia: 1 } };
    expect(remarkAbout(elements, script)).toMatch(/^command 1, impulse: "1 kg" has a unit of the wrong/);
    expect(remarkAbout(elements, [{ ...script[0], at: '-1 min' }])).toMatch(/^command 1, time: −1 min is out of range/);
  });
});

test('Drive and the script offer the commands that the core takes, and no others', () => {
  const loosePair = { kind: 'gear_pair', module: '3 mm', teeth: [21, 34], width: '24 mm' };
  const documents = [
    ...['bounce', 'dome', 'arm', 'gyroscope', 'hoist'].map(example),
    ...['jack', 'motor', 'gearbox'].map((name) => builtIn(name)),
    { format: 1, elements: { loosePair } },
  ];
  let withheld = 0;
  for (const document of documents) {
    const machine = new Machine(document);
    for (const [element, kind] of kindsByName(document)) {
      const joints = document.elements[element]?.links?.length;
      for (const [name, schema] of Object.entries(commandsOf(kind))) {
        const offered = new Map(commandsNow({ document, report: machine.report(), state: machine.state() }, element));
        const value = startingValue(offered.get(name) ?? { ...resolved(schema), minItems: joints });
        const refusal = refusalOf(() => machine.set({ element, command: { [name]: value } }));
        expect(refusal === undefined, `${element}.${name}: ${refusal}`).toBe(offered.has(name));
        withheld += Number(!offered.has(name));
      }
      expect(commandableNames(document).includes(element)).toBe(Object.keys(commandsTo(document, element)).length > 0);
    }
    machine.dispose();
  }
  expect(withheld).toBeGreaterThan(10);
});

describe('a rename', () => {
  test('changes a document and its commands as it changes the text', () => {
    const torque = { curve: { of: 'wheel.speed', points: [[0, 1]] } };
    const script = [
      { at: 1, element: 'wheel', command: { impulse: 1 } },
      { at: 2, element: 'push', command: { torque } },
    ];
    const document = { ...example('freewheel'), script };
    const renamed = renamedDocument(document, ['wheel', 'rim']);
    expect(JSON.stringify(renamed)).toBe(
      edited(JSON.stringify(document), (text) => renameAll(text, [['wheel', 'rim']])),
    );
    expect(JSON.stringify(renamedDocument({ script }, ['wheel', 'rim']).script)).toBe(
      JSON.stringify(script).replaceAll('wheel', 'rim'),
    );
  });

  test('is known when it is typed, but not taken for any other change', () => {
    const before = example('freewheel');
    const after = JSON.parse(JSON.stringify(before).replaceAll('"sprocket"', '"cog"'));
    expect(renameBetween(before, after)).toEqual(['sprocket', 'cog']);
    after.elements.cog.inertia = 7;
    expect(renameBetween(before, after)).toBeUndefined();
  });

  test('comes of a new prefix, for all that a transaxle creates', () => {
    const document = { elements: { car: { kind: 'transaxle' }, my_clutch: { kind: 'shaft' } } };
    const renames = (setting, value) => renamesBySetting(document, ['elements', 'car', setting], value);
    expect(renames('prefix', 'red_')).toContainEqual(['throttle', 'red_throttle']);
    expect([renames('gear', 2), renames('prefix', 'my_')]).toEqual([[], []]);
  });

  test('changes the paths of that element alone', () => {
    const paths = ['box.speed', 'box', 'models.box.gear', 'box_2.speed', 'energy.box', 'time'];
    expect(paths.map((path) => renamedPath(path, ['box', 'energy']))).toEqual([
      'elements.energy.speed',
      'elements.energy',
      'models.energy.gear',
      ...paths.slice(3),
    ]);
  });
});
