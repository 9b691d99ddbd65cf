import { CompletionContext } from '@codemirror/autocomplete';
import { EditorState } from '@codemirror/state';
import { describe, expect, test } from 'vitest';
import { Machine } from 'wheelwork';
import { addTo, removeValues, setValue } from '../workbench/document/edits.ts';
import { documentText } from '../workbench/document/layout.ts';
import { outlineOf } from '../workbench/document/outline.ts';
import { removeNamed } from '../workbench/document/removal.ts';
import { renameAll } from '../workbench/document/renames.ts';
import { addStarter } from '../workbench/document/starters.ts';
import { leavesOf, withValue } from '../workbench/document/values.ts';
import { EXAMPLES } from '../workbench/gallery/index.ts';
import { DECLARABLE_KINDS } from '../workbench/schema.ts';
import { complete } from '../workbench/text/completion.ts';
import { edited, problemIn } from './workbench-texts.ts';

const WRITTEN = `{
  "format": 1, // one
  "elements": {
    /* the driver */
    "a": { "kind": "shaft",   "inertia": 1 }, // heavy
    "b": { "kind": "shaft", "inertia": 2, },
    "fan": { "kind": "torque", "on": "b", "torque": { "curve": { "of": "a.speed", "points": [[0, 1], [9, 0]] } } },
    "c": { "kind": "clutch", "a": "a", "b": "b", "capacity": 5 } // last
  },
  "script": [{ "at": 1, "element": "a", "command": { "impulse": 1 } }, { "at": 2, "element": "c", "command": { "engagement": 0 } },],
}`;

describe('an edit by form', () => {
  test('changes only what it must', () => {
    const set = (path, value) => edited(WRITTEN, (outline) => setValue(outline, path, value));
    expect(set(['elements', 'a', 'inertia'], '3 kg*m^2')).toBe(
      WRITTEN.replace('"inertia": 1', '"inertia": "3 kg*m^2"'),
    );
    expect(set(['elements', 'b', 'speed'], 4)).toBe(WRITTEN.replace('"inertia": 2,', '"inertia": 2, "speed": 4,'));
    expect(edited(WRITTEN, (outline) => addTo(outline, 'elements', [['d', { kind: 'shaft' }]]))).toBe(
      WRITTEN.replace('} // last', '}, // last\n    "d": { "kind": "shaft" }'),
    );
    expect(edited(WRITTEN, (outline) => removeValues(outline, [['elements', 'a', 'inertia']]))).toBe(
      WRITTEN.replace(',   "inertia": 1', ''),
    );
  });

  test('removes any value, or any two, and leaves the rest and every comment', () => {
    const whole = JSON.parse(JSON.stringify(outlineOf(WRITTEN).value));
    const everyPath = [...leavesOf(whole)].flatMap(([path]) => path.map((_, end) => path.slice(0, end + 1).join('.')));
    const paths = [...new Set(everyPath)].map((path) => path.split('.'));
    for (const [index, first] of paths.entries()) {
      for (const second of paths.slice(index)) {
        const text = edited(WRITTEN, (outline) => removeValues(outline, [first, second]));
        const rest = withValue(first === second ? whole : withValue(whole, second, undefined), first, undefined);
        expect(outlineOf(text)?.value, text).toEqual(rest);
        if (first.join() !== 'elements' && second.join() !== 'elements') expect(text.match(/\/[/*]/g)).toHaveLength(4);
      }
    }
  });

  test('follows a body in a contact’s list, which goes only when one body would be left', () => {
    const ball = (x) => ({ kind: 'body', mass: 1, position: [x, 0], outline: { circle: 0.1 } });
    const elements = { a: ball(0), b: ball(1), c: ball(2), meet: { kind: 'contact', between: ['a', 'b', 'c'] } };
    const renamed = edited(JSON.stringify({ format: 1, elements }), (outline) => renameAll(outline, [['c', 'd']]));
    const pair = edited(renamed, (outline) => removeNamed(outline, 'b').changes);
    expect(JSON.parse(pair).elements.meet.between).toEqual(['a', 'd']);
    const lone = edited(pair, (outline) => removeNamed(outline, 'a').changes);
    expect(Object.keys(JSON.parse(lone).elements)).toEqual(['d']);
  });

  test('renames an element wherever it is named, and nowhere else', () => {
    const name = '__proto__: "new"';
    const text = edited(WRITTEN, (outline) => renameAll(outline, [['a', name]]));
    const quoted = JSON.stringify(name);
    expect(text).toBe(
      WRITTEN.replace('"a": {', `${quoted}: {`)
        .replace('"a.speed"', JSON.stringify(`${name}.speed`))
        .replace('"a": "a"', `"a": ${quoted}`)
        .replace('"element": "a"', `"element": ${quoted}`),
    );
    expect(Object.keys(new Machine(text).state().elements)).toContain(name);
  });

  test('removes with a shaft all that cannot stand without it', () => {
    const document = new Machine(edited(WRITTEN, (outline) => removeNamed(outline, 'b').changes)).document();
    expect(Object.keys(document.elements)).toEqual(['a']);
    expect(document.script.map(({ element }) => element)).toEqual(['a']);
  });
});

describe('a new element runs at once', () => {
  const withNew = (text, kind) => edited(text, (outline) => addStarter(outline, kind).changes);
  const expectToRun = (text, label) => {
    const run = () => {
      const machine = new Machine(text);
      machine.advanceTo(0.002);
      machine.dispose();
    };
    expect.soft(run, label).not.toThrow();
  };
  const blank = documentText({ format: 1, elements: {} });
  // A gear pair's table takes long to build, so it is tried only once.
  const quickKinds = DECLARABLE_KINDS.filter((kind) => kind !== 'gear_pair');

  test('by itself, and twice over', () => {
    expectToRun(blank, 'nothing');
    expectToRun(withNew(blank, 'gear_pair'), 'gear_pair');
    for (const kind of quickKinds) {
      expectToRun(withNew(blank, kind), kind);
      expectToRun(withNew(withNew(blank, kind), kind), `two of ${kind}`);
    }
  });

  test('in each example', () => {
    for (const { id, text } of EXAMPLES)
      for (const kind of quickKinds) expectToRun(withNew(text, kind), `${kind} in ${id}`);
  });
});

test.for([
  ['"capacity": 5', '"capacity": "5 rpm"', '"capacity": "5 rpm"'],
  ['"capacity": 5', '"capasity": 5', '"capasity": 5'],
  ['[9, 0]', '[9, "0 kg"]', '"0 kg"'],
  ['"engagement": 0', '"engagement": true', '"engagement": true'],
  [', "capacity": 5', '', '"c": {'],
  ['"fan": { "kind": "torque", "on": "b"', '"a: b": { "kind": "torque", "on": "z"', '"on": "z"'],
  ['"inertia": 2, }', '"inertia": 2; }', ';'],
])('the refusal of %s as %s marks %s', ([good, bad, marked]) => {
  const text = WRITTEN.replace(good, bad);
  const { from, to, message } = problemIn(text);
  expect(text.slice(from, to), message).toBe(marked);
});

test.for([
  ['"x": { "kind": "fr|" }', ['freewheel']],
  ['"x": { "kind": "clutch", "a": "w", "|" }', ['b', 'capacity', 'breakaway', 'engagement', 'about']],
  ['"x": { "kind": "brake", "on": "|" }', ['w', 'ground']],
  ['"x": { "kind": "mesh", "profile": "|" }', ['involute', 'cycloidal']],
  ['"x": { "kind": "drive", "speed": "90 rp|" }', ['90 rpm', '90 rps']],
  ['"x": { "kind": "drive", "speed": { "sine": { "frequency": "2|" } } }', ['2 Hz', '2 kHz']],
  ['"x": { "kind": "torque", "torque": { "curve": { "of": "|" } } }', ['w.speed', 'w.angle']],
  ['"x": { "kind": "transaxle" } }, "script": [{ "element": "throttle", "command": { "|" } }], "y": {', ['value']],
  ['"x": { "kind": "shaft", "inertia": 2| }', undefined],
])('completion in %s offers %j', ([typed, offered]) => {
  const marked = `{ "elements": { "w": { "kind": "shaft" }, // a comment\n ${typed} } }`;
  const state = EditorState.create({ doc: marked.replace('|', '') });
  const result = complete(new CompletionContext(state, marked.indexOf('|'), false));
  expect(result?.options.map(({ displayLabel }) => displayLabel)).toEqual(offered);
});
