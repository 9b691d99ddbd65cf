import { expect, test } from 'vitest';
import { builtIn } from 'wheelwork';
import { refusalOf } from '../shell/documents';
import { inPageWords, inPlainWords } from '../shell/refusal';

const FIELDS = {
  'elements.pair.helix': { label: 'Helix', unit: '°' },
  'elements.pair.module': { label: 'Module', unit: 'mm' },
  'elements.pair.width': { label: 'Width', unit: 'mm' },
  'elements.pair.teeth': { label: 'Teeth' },
  'elements.pair.teeth.1': { label: 'Teeth of gear 2' },
};

function refused(change) {
  const document = builtIn('gears');
  Object.assign(document.elements.pair, change);
  return inPageWords(refusalOf(document), FIELDS).replaceAll('\u00a0', ' ');
}

test('limits are in the field’s unit, and rounded into the range', () => {
  // 0.9 rad is 51.566°.
  expect(refused({ helix: '60 deg' })).toBe('Helix: 60° is out of range. It must be from −51.56° to 51.56°.');
  expect(refused({ module: '-1 mm' })).toBe('Module: −1 mm is out of range. It must be from 0.01 mm to 100 mm.');
  expect(refused({ width: '0 mm' })).toBe('Width: 0 mm is out of range. It must be above 0 mm and at most 2000 mm.');
  expect(refused({ width: '1e+30 mm' })).toMatch(/^Width: 1e30 mm is too large; the limit is 1e\d+ mm\.$/);
});

test('the nearest field gives the label, and a path that the page does not show is left out', () => {
  expect(refused({ teeth: [20, 3000] })).toBe('Teeth of gear 2: 3000 is out of range. It must be from 5 to 2000.');
  expect(refused({ teeth: [20.5, 30] })).toBe('Teeth: 20.5 is not a whole number.');
  expect(refused({ centre_distance: '1 m' })).toMatch(/^The teeth cannot mesh at 1000 mm\./);
  expect(inPageWords('The worker did not load: no memory.', FIELDS)).toBe('The worker did not load: no memory.');
});

test('where the page has no field for it, an element and its setting are named in words', () => {
  expect(inPlainWords('elements.top_gear.pressure_angle: too flat.')).toBe('“top_gear”, pressure angle: too flat.');
  expect(inPlainWords('elements: nothing has a shape.')).toBe('Nothing has a shape.');
});
