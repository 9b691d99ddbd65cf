import { expect, test } from 'vitest';
import { builtIn, Machine, type MachineState } from 'wheelwork';
import { designOf, edited, withFigures, withPair } from '../clock/design';
import { Meter } from '../clock/meter';
import { PRESET_DESIGNS } from '../clock/presets';
import { duration, signed, timeOfDay } from '../clock/units';
import { beatOf } from '../clock/works';

test.for(['clock', 'printed-clock'] as const)('the design of %s, unchanged, runs exactly as the preset', (preset) => {
  const [original, rebuilt] = [new Machine(preset), new Machine(PRESET_DESIGNS[preset].document)];
  for (const machine of [original, rebuilt]) machine.advanceTo(5);
  expect(rebuilt.state().elements).toEqual(original.state().elements);
});

test('with other tooth counts the rate is still that of the hands', () => {
  // As in release 0.1.0, the document does not name its minute shaft.
  const document = builtIn('clock');
  delete document.elements.escapement.minute_shaft;
  const before = designOf(document);
  const design = edited(before, withPair(withFigures(before, { escapeTeeth: 32 }), before.stages[2], [49, 7]));
  expect(beatOf(design)).toBeCloseTo(15 / 14, 12);
  const machine = new Machine(design.document);
  machine.advanceTo(200);
  const { centre, escapement } = machine.state().elements;
  const handsGain = ((-Number(centre?.angle) / (2 * Math.PI)) * 3600) / 200 - 1;
  expect(handsGain).toBeGreaterThan(0.06);
  expect(Math.abs(Number(escapement?.rate) / 86400 - handsGain)).toBeLessThan(0.01);
});

test('a setting in another unit or as a formula is read, and stays as written through an edit of another', () => {
  const document = { ...builtIn('clock'), parameters: { leaves: 8 } };
  document.elements.pendulum.length = '250 mm';
  document.elements.barrel_mesh.teeth = [96, '=leaves'];
  const design = designOf(document);
  expect([design.length, design.stages[0].teeth]).toEqual([0.25, [96, 8]]);
  const { elements } = withPair(withFigures(design, { length: 0.25, strength: 6 }), design.stages[0], [90, 8]);
  expect([elements.pendulum.length, elements.barrel_mesh.teeth]).toEqual(['250 mm', [90, '=leaves']]);
});

test('the meter needs a whole period, and forgets old ones', () => {
  const meter = new Meter();
  const mark = (time: number, lost: number) => meter.mark({ time, elements: { air: { lost } } } as MachineState);
  mark(0, -100);
  expect(meter.rateOf('air', 'lost')).toBeUndefined();
  mark(2, 6);
  expect(meter.rateOf('air', 'lost')).toBe(53);
  for (let time = 4; time <= 12; time += 2) mark(time, 3 * time);
  expect(meter.rateOf('air', 'lost')).toBe(3);
});

test('times read as on a dial, and durations in a fitting unit', () => {
  expect([-0.2, 59.9, 3725, 13 * 3600].map(timeOfDay)).toEqual(['12:00:00', '12:00:59', '1:02:05', '1:00:00']);
  const durations = [60, 450, 43200, 691200].map((seconds) => duration(seconds).replace(/\s/, ' '));
  expect(durations).toEqual(['60.0 s', '7.5 min', '12.0 h', '8.0 days']);
  expect([1.26, 0.01, -2].map((rate) => signed(rate, 1))).toEqual(['+1.3', '0.0', '−2.0']);
});
