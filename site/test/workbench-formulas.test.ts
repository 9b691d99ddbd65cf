import { CompletionContext } from '@codemirror/autocomplete';
import { EditorState } from '@codemirror/state';
import { describe, expect, test } from 'vitest';
import * as core from 'wheelwork';
import { loadCore } from '../workbench/core.ts';
import { commandsTo } from '../workbench/document/commands.ts';
import { resultOf } from '../workbench/document/evaluation.ts';
import { FUNCTIONS } from '../workbench/document/formulas.ts';
import { documentText } from '../workbench/document/layout.ts';
import { outlineOf } from '../workbench/document/outline.ts';
import { remarkOn } from '../workbench/document/remarks.ts';
import { removeNamed } from '../workbench/document/removal.ts';
import { renameAll, renamedDocument, renameInDefinition, renamesThrough } from '../workbench/document/renames.ts';
import { addStarter } from '../workbench/document/starters.ts';
import { suggestionsAt } from '../workbench/document/suggestions.ts';
import { embedded, embedNamed } from '../workbench/document/tables.ts';
import { kindsFor } from '../workbench/forms/kind-search.ts';
import { signalOfRows } from '../workbench/forms/signal-shapes.ts';
import { signalAt, signalsOf, sourcesOf } from '../workbench/plots/signals.ts';
import { dialsOf } from '../workbench/run/dials.ts';
import { Runner } from '../workbench/run/runner.ts';
import { describeUntimed } from '../workbench/run/sentences.ts';
import { DECLARABLE_KINDS, kindNamed } from '../workbench/schema.ts';
import { parameterVariables, variablesOf } from '../workbench/sweep/settings.ts';
import { complete } from '../workbench/text/completion.ts';
import { edited, exampleText, problemIn } from './workbench-texts.ts';

await loadCore();
const { Machine } = core;

// The parameter m is spelt like a unit, and the definition has a z of its own.
const WINCH = {
  format: 1,
  parameters: {
    m: { value: '2 kg', min: '500 g', max: '10 kg', about: 'Load' },
    pace: { value: '36 km/h', min: 0, max: '130 km/h' },
    z: { value: 40, min: 30, max: 45 },
    grip: { value: '3 N/mm', min: '1 N/mm', max: '4000 N/m' },
    heavy: '=2 * m',
  },
  maps: { fade: { x: [0, 100], values: [1, 0] } },
  assemblies: {
    stage: {
      ports: ['in'],
      parameters: { z: 40 },
      elements: {
        out: { kind: 'shaft', inertia: '=m * 1 [m^2]' },
        gears: { kind: 'mesh', a: 'in', b: 'out', teeth: [20, '=z'] },
        fan: { kind: 'torque', on: 'out', torque: '=-0.1 [N*m*s/rad] * out.speed' },
      },
    },
  },
  elements: {
    motor: { kind: 'shaft', inertia: 1, about: '=m' },
    first: { kind: 'assembly', use: 'stage', ports: { in: 'motor' }, parameters: { z: '=z' } },
    second: { kind: 'assembly', use: 'stage', ports: { in: 'first.out' } },
    cart: { kind: 'mass', mass: '=heavy' },
    drum: { kind: 'rack', a: 'second.out', b: 'cart', radius: '=0.1 m' },
    lack: { kind: 'signal', value: '=pace - cart.speed' },
    push: { kind: 'torque', on: 'motor', torque: '=lack.value * 1 [N*s] * fade(motor.speed) + 0 * second.fan.torque' },
    cut: {
      kind: 'rule',
      when: '=motor.speed > 2 and time > 0.1 s',
      commands: [{ element: 'second.fan', command: { torque: '=-m * 0' } }, { parameters: { pace: '=pace / 2' } }],
    },
  },
  script: [{ at: 0.9, parameters: { pace: '5 m/s' } }],
};
const TEXT = documentText(WINCH);

function cartAfter(source) {
  const machine = new Machine(source);
  machine.advanceTo(1);
  const { elements } = machine.state();
  return Object.values(elements).find((one) => 'position' in one).position;
}

describe('a rename leaves the same machine', () => {
  const travel = cartAfter(TEXT);

  test.for([
    ['motor', 'my "prime" mover'],
    ['cart', 'time'],
    ['lack', 'not'],
    ['first', '1st'],
    ['drum', 'energy'],
    ['m', 'load mass', 'parameters'],
    ['pace', 'set', 'parameters'],
    ['z', 'teeth', 'parameters'],
    ['fade', 'fall-off', 'maps'],
  ])('of %s to %s', (rename) => {
    const text = edited(TEXT, (outline) => renameAll(outline, [rename]));
    const renamed = JSON.parse(text);
    expect(Object.keys(renamed[rename[2] ?? 'elements'])).toContain(rename[1]);
    expect(cartAfter(text)).toBeCloseTo(travel, 9);
    expect(JSON.stringify(renamedDocument(WINCH, rename))).toBe(JSON.stringify(renamed));
    expect(text).toContain('"about": "=m"');
  });

  test.for([
    ['out', 'low speed'],
    ['fan', 'air'],
    ['in', 'input'],
    ['z', 'teeth', 'parameters'],
  ])('of %s to %s in a definition', (rename) => {
    const text = edited(TEXT, (outline) => [
      ...renameInDefinition(outline, 'stage', [rename]),
      ...renameAll(outline, renamesThrough(outline.value, 'stage', [rename])),
    ]);
    expect(JSON.stringify(JSON.parse(text).assemblies)).not.toContain(`"${rename[0]}"`);
    expect(cartAfter(text)).toBeCloseTo(travel, 9);
  });
});

test('a removal takes what is attached, and names the formulas that it leaves', () => {
  const removed = (name, among) => {
    const outcome = removeNamed(outlineOf(TEXT), name, among);
    return { ...outcome, left: JSON.parse(edited(TEXT, () => outcome.changes)) };
  };
  const first = removed('first');
  expect(first).toMatchObject({ attached: ['second', 'drum'], commands: 1, readers: ['the torque of push'] });
  expect(first.left.elements.push).toEqual(WINCH.elements.push);
  expect(first.left.elements.cut.commands).toEqual(WINCH.elements.cut.commands.slice(1));
  expect(removed('pace', 'parameters')).toMatchObject({ commands: 2, readers: ['the value of lack'] });
  expect(removed('m', 'parameters').readers).toEqual([
    'the commands of cut',
    'the parameter heavy',
    'the inertia of out in stage',
  ]);
});

describe('completion', () => {
  const offered = (marked, withState = true) =>
    suggestionsAt(WINCH, marked.replace('|', ''), marked.indexOf('|'), { withState, isAsked: false })?.options.map(
      ({ insert }) => insert,
    );

  test('goes by the name at the caret, and has the state only for a signal', () => {
    expect(offered('=2 * ca| + 1')).toEqual(['cart.position', 'cart.speed', 'cart.acceleration', 'cart.slope']);
    expect(offered('=first.out.sp|')).toEqual(['first.out.speed']);
    expect(offered('=fa|', false)).toEqual(['fade(']);
    expect([offered('=ca|', false), offered('=3 m|'), offered('=time > 1 a|'), offered('=z + |')]).toEqual([
      undefined,
      undefined,
      undefined,
      undefined,
    ]);
  });

  test('offers only names that the core takes', () => {
    const names = [...'abcdefghlmpstz'].flatMap((letter) => offered(`=${letter}|`) ?? []);
    expect(names.length).toBeGreaterThan(60);
    const callOf = (name) => `${name}${(FUNCTIONS[name.slice(0, -1)] ?? 'x').replace(/\w+/g, '0.5')})`;
    const values = [...new Set(names)].map((name) => `=${name.endsWith('(') ? callOf(name) : name}`);
    const readers = Object.fromEntries(values.map((value, index) => [`reader_${index}`, { kind: 'signal', value }]));
    expect(() => new Machine({ ...WINCH, elements: { ...WINCH.elements, ...readers } })).not.toThrow();
  });

  test.for([
    ['"=heavy"', '"=2 * he|"', ['heavy']],
    ['"=heavy"', '"=ca|"', undefined],
    ['"=pace / 2"', '"=gr|"', ['grip']],
    ['"=-m * 0"', '"=lack.|"', ['lack.value']],
    ['* out.speed"', '* out.sp|"', ['out.speed']],
    ['"use": "stage"', '"use": "|"', ['stage']],
    ['"element": "second.fan"', '"element": "first.f|"', ['first.fan']],
  ])('in the text, with %s as %s, offers %j', ([good, typed, names]) => {
    const marked = TEXT.replace(good, typed);
    const state = EditorState.create({ doc: marked.replace('|', '') });
    const result = complete(new CompletionContext(state, marked.indexOf('|'), false));
    expect(result?.options.map(({ displayLabel }) => displayLabel)).toEqual(names);
  });
});

test.for([
  ['=pace - cart.speed', '=pace -\\t\\u00a0kart.speed', 'kart.speed', /^lack, value: at character 10, /],
  ['=2 * m', '=2 * mm', 'mm', /^parameter heavy: at character 6, /],
  ['"z": "=z"', '"z": "=1 + y"', 'y', /^first, parameters, z: at character 6, /],
  ['* out.speed', '* out.speed * m * out.sped', 'out.sped', /at character 37, .* This is in “first”/],
  ['* out.speed', '* oot.speed', 'oot.speed', /^definition stage, fan, torque: at character 21, /],
])('the mistake of %s as %s is marked at %s', ([good, bad, marked, remark]) => {
  const text = TEXT.replace(good, bad);
  const problem = problemIn(text);
  const { from, to, formula, message } = problem;
  expect([text.slice(from, to), formula?.text.slice(formula.from, formula.to)], message).toEqual([marked, marked]);
  expect(remarkOn(problem)).toMatch(remark);
});

test('a constant formula has a result, and one that reads the state has none', () => {
  expect(resultOf(WINCH, '=m * pace / 2 s')).toMatchObject({ value: 10, unit: 'N' });
  expect(resultOf(WINCH, '=fade(25)').value).toBe(0.75);
  expect(resultOf(WINCH, '=cart.speed')).toBeUndefined();
});

test('a slider has round steps in its parameter’s own unit, and whole ones for teeth', () => {
  const dials = dialsOf(WINCH, new Machine(WINCH).report());
  expect(dials.map(({ label, isLive, min, max, step, unit }) => [label, isLive, min, max, step, unit.unit])).toEqual([
    ['Load', false, 0.5, 10, 0.05, 'kg'],
    ['pace', true, 0, 130, 1, 'km/h'],
    ['z', false, 30, 45, 1, ''],
    ['grip', true, 1, 4, 0.02, 'N/mm'],
  ]);
});

test('a replay gives a parameter’s live command at its time', () => {
  const elements = { w: { kind: 'shaft', inertia: 2 }, t: { kind: 'torque', on: 'w', torque: '=push' } };
  const columns = new Runner(core, () => {}).replay({
    origin: { text: JSON.stringify({ format: 1, parameters: { push: 4 }, elements }) },
    commands: [{ at: 1, parameters: { push: -2 } }],
    paths: ['w.speed', 'parameters.push'],
    times: Float64Array.of(0.5, 2),
  });
  expect(columns.map((column) => [...column])).toEqual([
    [expect.closeTo(1, 12), expect.closeTo(1, 12)],
    [4, -2],
  ]);
});

test('plots, commands and sweeps have the units of straight forms, of named signals and within assemblies', () => {
  const wind = { kind: 'drag', on: 'cart', viscous: 1 };
  const tow = { kind: 'force', on: 'cart', force: 1 };
  const document = { ...WINCH, elements: { ...WINCH.elements, wind, tow } };
  const machine = new Machine(document);
  const [state, report] = [machine.state(), machine.report()];
  const paths = ['wind.force', 'lack.value', 'second.out.speed', 'parameters.pace', 'parameters.z'];
  expect(paths.map((path) => signalAt(path, state, report).unit)).toEqual(['N', 'm/s', 'rad/s', 'm/s', '']);
  const all = sourcesOf(state, report).flatMap((source) => signalsOf(source, state, report).map(({ path }) => path));
  expect(all).toEqual(expect.arrayContaining(paths));
  expect(machine.watch(all)()).toHaveLength(new Set(all).size);

  expect(commandsTo(document, 'tow').force).toMatchObject({ 'x-unit': 'N', 'x-type': 'signal' });
  expect(variablesOf(document, 'wind')[0]).toMatchObject({ name: 'viscous', si: 'N*s/m' });
  expect(variablesOf(document, 'second').map(({ name }) => name)).toEqual(['parameters.z']);
  expect(parameterVariables(document, report)[1]).toMatchObject({
    path: ['parameters', 'pace', 'value'],
    range: { from: '0', to: '130', unit: 'km/h' },
  });
});

test('a rule and a stop tell of themselves', () => {
  const machine = new Machine({
    format: 1,
    elements: {
      cart: { kind: 'mass', mass: 3, speed: 2 },
      end: { kind: 'stop', on: 'cart', limits: [-1, 4] },
      tow: { kind: 'force', on: 'cart', force: 0 },
      late: { kind: 'rule', when: '=time > 3', commands: [{ element: 'tow', command: { force: 0 } }] },
    },
  });
  machine.advanceTo(4);
  expect(
    machine.drainEvents().map((one) => describeUntimed(one, machine.report()).text.replaceAll('\u00a0', ' ')),
  ).toEqual([
    '“cart” strikes the upper limit of “end” at 2 m/s, with an impulse of 6.00 N·s.',
    '“late” fires, since time > 3, and commands “tow”.',
  ]);
});

test('a kind with a straight form attaches to the open mass, and runs', () => {
  const elements = { w: { kind: 'shaft', inertia: 1 }, cart: { kind: 'mass', mass: 2 } };
  const kinds = DECLARABLE_KINDS.filter((kind) => kindNamed(kind)['x-straight']);
  expect(kinds).toEqual(expect.arrayContaining(['spring', 'drag', 'drive', 'brake', 'stop', 'force']));
  for (const kind of [...kinds, 'rack', 'tyre']) {
    const text = edited(documentText({ format: 1, elements }), (outline) => addStarter(outline, kind, 'cart').changes);
    const machine = new Machine(text);
    machine.advanceTo(0.01);
    expect(Object.values(machine.report().elements[kind].ports), kind).toContain('cart');
  }
});

test('a new assembly leaves alone a definition of the same name that has other ports', () => {
  const withAssembly = (text) => edited(text, (outline) => addStarter(outline, 'assembly').changes);
  const before = exampleText('automatic').replaceAll('planetary_stage', 'stage');
  const text = withAssembly(withAssembly(before));
  const { assemblies, elements } = JSON.parse(text);
  expect(Object.keys(assemblies)).toEqual(['stage', 'stage_2']);
  expect(assemblies.stage).toEqual(JSON.parse(before).assemblies.stage);
  expect([elements.assembly.use, elements.assembly_2.use]).toEqual(['stage_2', 'stage_2']);
  expect(elements.assembly.ports).toEqual({ in: 'axle' });
  expect(() => new Machine(text).advanceTo(0.01)).not.toThrow();
});

test('a formula that has no value at time 0 is marked at its field', () => {
  const elements = { car: { kind: 'mass', mass: 1 }, 'per km': { kind: 'signal', value: '=1 / car.position' } };
  const problem = problemIn(documentText({ format: 1, elements }));
  expect(problem.path).toEqual(['elements', 'per km', 'value']);
  expect(remarkOn(problem, 3)).toBe('the machine cannot start, since at time 0 this formula divides by zero.');
});

test('the palette finds a kind by its name, by another word for it, and by its meaning', () => {
  const best = (words) => kindsFor(words)[0]?.kinds[0];
  expect(['Mass', 'dc mo', 'tire', 'chain', 'backlash', 'zzz'].map(best)).toEqual([
    'mass',
    'dc_motor',
    'tyre',
    'belt',
    'spring',
    undefined,
  ]);
  expect(['air resistance', 'drive cycle', 'road wheel'].map(best)).toEqual(['drag', 'signal', 'rack']);
});

describe('a CSV file', () => {
  const fileOf = (text) => ({ name: 'data.csv', bytes: new TextEncoder().encode(text) });
  const signalOf = (text, choices) => signalOfRows(embedded(fileOf(text), 'table', choices), 0, WINCH, 'second.out');

  test('becomes a table or a curve, as the unit of its first column says', () => {
    // biome-ignore format: rows of a table
    expect(signalOf('Phase;Time (s);Pull (kN)\nup;0;0\nup;2,5;9\n', { x: 2, y: 3 })).toEqual({ table: [['s', 'kN'], [0, 0], [2.5, 9]] });
    expect(signalOf('n [rpm],T\n0,5\n900,0\n').curve.of).toBe('second.out.speed');
    expect(signalOf('x [mm],T\n0,5\n900,0\n').curve.of).toBe('cart.position');
  });

  test('takes the place of its name in a document, in few lines', () => {
    const rows = Array.from({ length: 1001 }, (_, index) => `${index / 100},${(index * 36) / 1000}`);
    const file = fileOf(`Time [s],Speed [km/h]\n${rows.join('\n')}`);
    const pull = { kind: 'drive', on: 'cart', speed: { table: 'cycles/data.csv' } };
    const named = documentText({ format: 1, elements: { cart: { kind: 'mass', mass: 1 }, pull } });
    const text = edited(named, (outline) => embedNamed(outline, file));
    expect(variablesOf(JSON.parse(text), 'pull')[3]).toMatchObject({ name: 'speed.table.2.1', value: '0.036 km/h' });
    // It gains 10 m/s in 10 s.
    expect(cartAfter(text)).toBeCloseTo(0.5, 9);
    expect(text.split('\n').length).toBeLessThan(250);
  });
});
