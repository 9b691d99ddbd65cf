// 3MF, as a slicer would read it, and the list of parts, as a spreadsheet would.
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { builtIn, exportModel, modelOf } from 'wheelwork';
import { kernel } from '../../tools/proof/assembly.ts';
import { textOf, train, xmlOf } from './made.js';

const tagged = (element, tag) => [...element.getElementsByTagName(tag)];
const numbersOf = (elements, keys) => elements.flatMap((one) => keys.map((key) => Number(one.getAttribute(key))));

/** The model is found through the package's relationships. A mesh that is not closed makes the kernel throw. */
function read3mf(document, options) {
  const files = unzipSync(exportModel(document, { format: '3mf', ...options }));
  const xmlAt = (path) => xmlOf(strFromU8(files[path]));
  const [relationship] = tagged(xmlAt('_rels/.rels'), 'Relationship');
  const model = xmlAt(relationship.getAttribute('Target').slice(1));
  const objects = tagged(model, 'object');
  const solids = tagged(model, 'item').map((item) => {
    const object = objects.find((one) => one.getAttribute('id') === item.getAttribute('objectid'));
    const mesh = new kernel.Mesh({
      numProp: 3,
      vertProperties: Float32Array.from(numbersOf(tagged(object, 'vertex'), ['x', 'y', 'z'])),
      triVerts: Uint32Array.from(numbersOf(tagged(object, 'triangle'), ['v1', 'v2', 'v3'])),
    });
    return [object.getAttribute('name'), new kernel.Manifold(mesh)];
  });
  const types = tagged(xmlAt('[Content_Types].xml'), 'Default').map((one) => one.getAttribute('Extension'));
  return { unit: model.getAttribute('unit'), types, solids: Object.fromEntries(solids) };
}

const partsOf = (document) =>
  modelOf(document, { assembled: true, lite: true }).flatMap(({ name, solids }) =>
    solids.map((solid) => `${name}/${solid.name}`),
  );

/** The hole of that diameter, halfway through the solid. Its polygon may lie a little outside the true circle. */
function holeIn(solid, diameter) {
  const { min, max } = solid.boundingBox();
  const loops = solid.slice((min[2] + max[2]) / 2).toPolygons();
  const boxes = loops.map((loop) => new kernel.CrossSection([loop], 'NonZero').bounds());
  const box = boxes.find((one) => Math.abs((one.max[0] - one.min[0]) / diameter - 1.002) < 0.003);
  return box && [0, 1].map((axis) => (box.min[axis] + box.max[axis]) / 2);
}

/** RFC 4180. */
function rowsOf(csv) {
  const rows = [[]];
  for (const [, quoted, bare, end] of csv.matchAll(/(?:"((?:[^"]|"")*)"|([^",\n]*))([,\n])/gy)) {
    rows.at(-1).push(bare ?? quoted.replaceAll('""', '"'));
    if (end === '\n') rows.push([]);
  }
  const [head, ...lines] = rows.slice(0, -1);
  expect(lines.filter((line) => line.length !== head.length)).toEqual([]);
  return lines.map((line) => Object.fromEntries(line.map((cell, index) => [head[index], cell])));
}

function withSecondNamed(name) {
  const document = train();
  const { second, ...others } = document.elements;
  others.fast.b = name;
  others.slow.a = name;
  return { ...document, elements: { ...others, [name]: second } };
}

const printedTrain = read3mf(train({ bore_allowance: '0.4 mm', kerf: '0.2 mm' }));

test.each([
  ['a train', train(), () => printedTrain],
  ['a clock', builtIn('printed-clock'), (document) => read3mf(document, { lite: true })],
])('a 3MF has every part of %s, named and closed, at positive coordinates', (_, document, read) => {
  const { unit, types, solids } = read(document);
  expect([unit, types.sort()]).toEqual(['millimeter', ['model', 'rels']]);
  expect(Object.keys(solids)).toEqual(partsOf(document));
  for (const [name, solid] of Object.entries(solids)) {
    expect(solid.volume(), name).toBeGreaterThan(0);
    expect(Math.min(...solid.boundingBox().min), name).toBeGreaterThanOrEqual(0);
  }
});

test('printed holes have the allowance but no kerf, and the wheels stand over those of the plates', () => {
  const { solids } = printedTrain;
  const [first, second, third] = [6.4, 5.4, 8.4].map((diameter) => holeIn(solids['frame/back_plate'], diameter));
  expect(Math.hypot(first[0] - second[0], first[1] - second[1])).toBeCloseTo((2 * (18 + 41)) / 2, 2);
  expect(Math.hypot(third[0] - second[0], third[1] - second[1])).toBeCloseTo((1.5 * (20 + 60)) / 2, 2);
  const near = (point) => point.map((x) => expect.closeTo(x, 2));
  expect(holeIn(solids['front_plate/front_plate'], 6.4)).toEqual(near(first));
  expect(holeIn(solids['first/wheel'], 6.4)).toEqual(near(first));

  const [wheel, arbor] = ['first/wheel', 'first/arbor'].map((name) => solids[name].boundingBox());
  expect(arbor.max[0] - arbor.min[0]).toBeCloseTo(6, 3);
  expect(wheel.max[2] - wheel.min[2]).toBeCloseTo(6, 2);
  // With 18 teeth, a tip is at most 10° from x.
  expect((wheel.max[0] - wheel.min[0]) / (2 * (18 + 2))).toSatisfy((share) => share > 0.98 && share < 1.00001);
});

test("a user's name stays text in a 3MF", () => {
  const name = '<a b="c">&\'ä';
  expect(Object.keys(read3mf(withSecondNamed(name), { lite: true }).solids)).toContain(`${name}/wheel`);
});

test('the list has a row for each part, with its sizes in millimetres', () => {
  const document = train({ bore_allowance: '0.4 mm' });
  const rows = rowsOf(textOf(document, 'csv'));
  expect(rows.map(({ part }) => part)).toEqual(partsOf(document));
  const [first, second, arbor] = ['first/wheel', 'second/wheel', 'first/arbor'].map((name) =>
    rows.find(({ part }) => part === name),
  );
  expect(first).toMatchObject({ element: 'fast', flat: 'yes', count: '1', teeth: '18', 'module [mm]': '2' });
  expect(first).toMatchObject({ 'diameter [mm]': '40', 'bore [mm]': '6.4', 'width [mm]': '6' });
  expect(arbor).toMatchObject({ element: 'first', flat: 'no', teeth: '', 'diameter [mm]': '6' });
  const apart = (column) => first[column] - second[column];
  expect(Math.hypot(apart('x [mm]'), apart('y [mm]'))).toBeCloseTo((2 * (18 + 41)) / 2, 2);
  expect(apart('z [mm]')).toBe(0);
});

test.each(['=cmd', '+1', '@sum', '-x', 'a,"b"'])('the name %s is neither a formula nor two cells', (name) => {
  const document = train();
  const { fast, ...others } = document.elements;
  const rows = rowsOf(textOf({ ...document, elements: { ...others, [name]: fast } }, 'csv'));
  const { element } = rows.find(({ part }) => part === 'first/wheel');
  expect(element).toBe(name.startsWith('a') ? name : `'${name}`);
});

test('a part whose name starts like a formula is marked as text', () => {
  const rows = rowsOf(textOf(withSecondNamed('+cmd'), 'csv'));
  expect(rows.map(({ part }) => part)).toContain("'+cmd/wheel");
});
