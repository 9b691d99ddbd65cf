import { expect, test } from 'vitest';
import { Machine } from 'wheelwork';
import { setValue } from '../workbench/document/edits.ts';
import { removeNamed } from '../workbench/document/removal.ts';
import { renameAll } from '../workbench/document/renames.ts';
import { describeUntimed } from '../workbench/run/sentences.ts';
import { edited, exampleText, problemIn } from './workbench-texts.ts';

test.for([
  ['"inertia": 0.05 },', '"inertia": 0.05,', '"pedals": {'],
  ['[8, "60 rpm"]] }', '[8, "60 rpm"]]', '"speed": {'],
  ['"chain": {', '/* the chain\n    "chain": {', '/* the chain'],
  ['"ratio": 0.4 }', '"about": "𝜔𝜔𝜔𝜔", "ratio": 0.4; }', ';'],
])('the editor marks the line where %s became %s', ([good, bad, onLine]) => {
  const text = exampleText('freewheel').replace(good, bad);
  const { from, to, message } = problemIn(text);
  expect(text.split('\n')[text.slice(0, from).split('\n').length - 1], message).toContain(onLine);
  expect(text.slice(from, to)).toMatch(onLine === ';' ? /^;$/ : /^.$/);
});

test('the events of a freewheel say which shaft leads', () => {
  const machine = new Machine(exampleText('freewheel'));
  machine.advanceTo(10);
  const told = machine.drainEvents().filter(({ element }) => element === 'freewheel');
  // From 3 s the wheel slows by 1 rad/s², and from 6 s the sprocket gains 2.5π rad/s².
  const caughtAt = (5 * Math.PI + 3 + 15 * Math.PI) / (2.5 * Math.PI + 1);
  expect(told.map((event) => [event.at, describeUntimed(event, machine.report()).text])).toEqual([
    [expect.closeTo(3, 6), '“freewheel” runs free: “wheel” overruns “sprocket”.'],
    [expect.closeTo(caughtAt, 6), '“freewheel” locks: “sprocket” has caught up with “wheel”.'],
  ]);
});

test('a minute shaft follows a rename, and goes without its escapement', () => {
  const path = ['elements', 'escapement', 'minute_shaft'];
  const text = edited(exampleText('escapement'), (outline) => setValue(outline, path, 'axle_1'));
  const escapementAfter = (changesOf) => new Machine(edited(text, changesOf)).document().elements.escapement;
  expect(escapementAfter((outline) => renameAll(outline, [['axle_1', 'centre']])).minute_shaft).toBe('centre');
  expect(escapementAfter((outline) => removeNamed(outline, 'axle_1').changes)).toEqual(
    JSON.parse(exampleText('escapement')).elements.escapement,
  );
});
