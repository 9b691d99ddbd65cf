// DXF and SVG, as a laser cutter's program would read them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtIn, exportModel } from 'wheelwork';
import { arcOf, pathsOf, readDxf, regionOf, textOf, train, xmlOf } from './made.js';
import { root } from './support.js';

const MILLIMETRES = 4;
const make = { bore_allowance: '0.3 mm', kerf: '0.2 mm' };
const example = (name) => JSON.parse(readFileSync(`${root}/site/linkages/examples/${name}.json`, 'utf8'));
const SHEETS = [
  ['a train', train(make)],
  ['a clock', { ...builtIn('printed-clock'), make }],
  ['a Geneva drive', { ...example('geneva'), make }],
];

const holeOf = ({ circles }, diameter) => circles.filter(({ r }) => Math.abs(2 * r - diameter) < 1e-5);
const areaBetween = (one, other) => one.subtract(other).area() + other.subtract(one).area();
const lengthOf = (region) =>
  region
    .toPolygons()
    .flatMap((loop) => loop.map(([x, y], at) => Math.hypot(x - loop.at(at - 1)[0], y - loop.at(at - 1)[1])))
    .reduce((sum, length) => sum + length);

function centred(region) {
  const { min, max } = region.bounds();
  return region.translate([-(min[0] + max[0]) / 2, -(min[1] + max[1]) / 2]);
}

test('a DXF is in millimetres, with a layer of closed loops for each flat part', () => {
  const { header, entities, parts } = readDxf(train());
  expect(header.insUnits).toBe(MILLIMETRES);
  expect(Object.keys(parts).sort()).toEqual([
    'FIRST-WHEEL',
    'FRAME-BACK_PLATE',
    'FRONT_PLATE-FRONT_PLATE',
    'SECOND-WHEEL',
    'SECOND-WHEEL_2',
    'THIRD-WHEEL',
  ]);
  expect(entities.filter(({ type, closed }) => type !== 'CIRCLE' && !closed)).toEqual([]);
});

test.each([
  ['FIRST-WHEEL', 18, 2, 6],
  ['THIRD-WHEEL', 60, 1.5, 8],
])('%s has a true circle for its bore, and true arcs on its tips and roots', (name, teeth, module, bore) => {
  const part = readDxf(train()).parts[name];
  const [axis] = holeOf(part, bore);
  const { vertices } = part.entities[0];
  const arcs = vertices.flatMap((from, at) => (from.bulge ? arcOf(from, vertices[(at + 1) % vertices.length]) : []));
  const aboutAxis = (radius) =>
    arcs.filter(({ x, y, r }) => Math.hypot(x - axis.x, y - axis.y) < 0.01 && Math.abs(r - radius) < 0.01);
  expect(aboutAxis(module * (teeth / 2 + 1))).toHaveLength(teeth);
  expect(aboutAxis(module * (teeth / 2 - 1.25))).toHaveLength(teeth);
});

test.each([
  [{}, 0],
  [{ bore_allowance: '0.3 mm' }, 0.3],
  [{ kerf: '0.2 mm' }, -0.2],
  [make, 0.1],
])('with %j, holes are cut %d mm over the bores, and lie at the centre distances in both plates', (given, more) => {
  const { parts } = readDxf(train(given));
  expect(holeOf(parts['FIRST-WHEEL'], 6 + more)).toHaveLength(1);
  expect(holeOf(parts['SECOND-WHEEL_2'], 5 + more)).toHaveLength(1);
  for (const plate of [parts['FRAME-BACK_PLATE'], parts['FRONT_PLATE-FRONT_PLATE']]) {
    const [[first], [second], [third]] = [6, 5, 8].map((bore) => holeOf(plate, bore + more));
    expect(Math.hypot(first.x - second.x, first.y - second.y)).toBeCloseTo((2 * (18 + 41)) / 2, 5);
    expect(Math.hypot(third.x - second.x, third.y - second.y)).toBeCloseTo((1.5 * (20 + 60)) / 2, 5);
  }
});

test.each(SHEETS)('each outline of %s is grown by half the kerf, as Clipper grows it', (_, document) => {
  const bare = readDxf({ ...document, make: { ...make, kerf: 0 } }).regions;
  for (const [index, cut] of readDxf(document).regions.entries()) {
    const grown = bare[index].offset(0.1, 'Round', 2, 64);
    expect(areaBetween(centred(grown), centred(cut)) / lengthOf(cut)).toBeLessThan(0.001);
  }
});

test.each(SHEETS)('the parts of %s lie on the sheet, and none overlaps another', (_, document) => {
  const { header, regions } = readDxf(document);
  expect(regions.length).toBeGreaterThan(2);
  for (const [index, region] of regions.entries()) {
    const { min, max } = region.bounds();
    expect(Math.min(...min, header.extMax.x - max[0], header.extMax.y - max[1])).toBeGreaterThan(0);
    for (const other of regions.slice(index + 1)) expect(region.intersect(other).area()).toBe(0);
  }
});

test.each(SHEETS)('the SVG of %s is the DXF at full size, in a hairline', (_, document) => {
  const text = textOf(document, 'svg');
  const svg = xmlOf(text);
  const { header, regions } = readDxf(document);
  const [, , width, height] = svg.getAttribute('viewBox').split(' ');
  expect([svg.getAttribute('width'), svg.getAttribute('height')]).toEqual([`${width}mm`, `${height}mm`]);
  expect([Number(width), Number(height)]).toEqual([header.extMax.x, header.extMax.y].map((x) => expect.closeTo(x, 3)));
  expect(svg.getAttribute('fill')).toBe('none');
  expect(Number(svg.getAttribute('stroke-width'))).toSatisfy((stroke) => stroke > 0 && stroke <= 25.4 / 1000);

  const paths = Object.values(pathsOf(text));
  expect(paths).toHaveLength(regions.length);
  for (const [index, loops] of paths.entries()) {
    const upright = regionOf(loops.map((loop) => loop.map(([x, y]) => [x, height - y])));
    expect(areaBetween(upright, regions[index]) / lengthOf(upright)).toBeLessThan(0.001);
  }
});

test('a kerf that is wider than a hole is refused', () => {
  const document = train({ kerf: '1.5 mm' });
  document.elements.first.bore = '1 mm';
  expect(() => exportModel(document, { format: 'dxf' })).toThrow(/^make\.kerf: 1.5 mm is wider than a hole in /);
});
