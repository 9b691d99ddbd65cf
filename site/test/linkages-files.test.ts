import { DOMParser } from '@xmldom/xmldom';
import { expect, test, vi } from 'vitest';
import { readFile } from '../linkages/files/read';
import { sidesOfChain } from '../linkages/model/outlines';
import { factsOf } from '../shell/linkage/plate';
import { pointAlong } from '../shell/linkage/sides';
import {
  dxfOf,
  FUSION,
  ILLUSTRATOR,
  INKSCAPE,
  LIBRECAD,
  LOOSE_SVG,
  line,
  SPLINED,
  svgOf,
} from './linkages-drawings.ts';

vi.stubGlobal('DOMParser', DOMParser);

const read = (name: string, text: string | Uint8Array) => readFile(new File([text], name));

/** In millimetres, as the core finds them. */
function measured(outline: unknown): { area: number; centre: number[] } {
  const { mass, centre } = factsOf({ elements: { part: { kind: 'body', outline, thickness: 1, density: 1 } } }, 'part');
  return { area: 1e6 * Number(mass), centre: (centre as number[]).map((value) => 1e3 * value) };
}

test.for([
  ['inkscape.svg', INKSCAPE],
  ['illustrator.svg', ILLUSTRATOR],
  ['loose.SVG', `\ufeff${LOOSE_SVG}`],
  ['librecad.dxf', LIBRECAD],
  ['fusion.DXF', FUSION.replaceAll('\n', '\r\n')],
  ['ended-twice.dxf', FUSION.replace('HEADER\n', 'HEADER\n0\nENDSEC\n')],
  ['splined.dxf', SPLINED],
])('%s gives the plate, the right way up', async ([name, text]) => {
  const { pieces, size } = await read(name, text);
  expect(pieces).toHaveLength(1);
  expect(size).toEqual([expect.closeTo(0.08, 5), expect.closeTo(0.04, 5)]);
  expect(pieces[0].outline.holes).toEqual([
    { circle: expect.closeTo(0.005, 6), at: [expect.closeTo(-0.03, 5), expect.closeTo(0.01, 5)] },
  ]);
  // A rectangle and a half disc, less the hole, about the middle of the whole.
  const [block, end, hole] = [60 * 40, 200 * Math.PI, 25 * Math.PI];
  const area = block + end - hole;
  const x = (-10 * block + (20 + 80 / (3 * Math.PI)) * end + 30 * hole) / area;
  const found = measured(pieces[0].outline);
  expect(found.area / area).toBeCloseTo(1, 3);
  expect(found.centre).toEqual([expect.closeTo(x, 2), expect.closeTo((-10 * hole) / area, 2)]);
});

test('an ellipse becomes arcs that stay within a ten-thousandth of its size, and meet with no corner', async () => {
  const [{ outline }] = (await read('oval.svg', svgOf('<circle r="10" transform="scale(4 1)"/>'))).pieces;
  const sides = sidesOfChain(outline);
  // Lines alone would need over 150.
  expect(sides.length).toBeLessThan(80);
  for (const [index, side] of sides.entries()) {
    for (const [x, y] of [0.2, 0.5, 0.8].map((share) => pointAlong(side, share))) {
      const gap = ((x / 0.04) ** 2 + (y / 0.01) ** 2 - 1) / (2 * Math.hypot(x / 0.04 ** 2, y / 0.01 ** 2));
      expect(Math.abs(gap)).toBeLessThan(1e-4 * 0.08);
    }
    const heading = ({ from, to, turn }, end) => Math.atan2(to[1] - from[1], to[0] - from[0]) + (end * turn) / 2;
    expect(Math.sin(heading(side, -1) - heading(sides.at(index - 1), 1))).toBeCloseTo(0, 4);
  }
});

test('separate pieces keep their places, and so does an island in a hole', async () => {
  const rings = [20, 15, 5].map((radius) => `<circle cx="20" cy="20" r="${radius}"/>`).join('');
  const { pieces } = await read('parts.svg', svgOf(`${rings}<rect x="60" width="20" height="10" rx="2"/>`));
  expect(pieces.map(({ outline }) => measured(outline).area)).toEqual(
    [175 * Math.PI, 25 * Math.PI, 200 - (4 - Math.PI) * 4].map((area) => expect.closeTo(area, 5)),
  );
  expect(pieces.flatMap(({ position }) => position)).toEqual(
    [-0.02, 0, -0.02, 0, 0.03, 0.015].map((value) => expect.closeTo(value, 9)),
  );
});

test('what is assumed or left out is said', async () => {
  const bare = await read('bare.svg', svgOf('<path d="M0 0H96V48"/><line x2="9" y1="70" y2="70"/><text>A</text>', ''));
  expect(bare.size).toEqual([expect.closeTo(0.0254, 9), expect.closeTo(0.0127, 9)]);
  expect(bare.notes.join(' ')).toMatch(/96 of its pixels were taken for an inch.*text is left out.*1 loose line/);
  const circle = '0 CIRCLE 10 0 20 0 40 1';
  expect((await read('inches.dxf', dxfOf(circle, { units: 1 }))).pieces[0].outline).toEqual({ circle: 0.0254 });
  expect((await read('bare.dxf', dxfOf(circle, { units: 0 }))).notes).toEqual([expect.stringMatching(/millimetres/)]);
});

const TRIANGLE = `${line(0, 0, 50, 0)} ${line(50, 0, 50, 30)}`;
const MANY = Array.from({ length: 31 }, (_, index) => `0 CIRCLE 10 ${3 * index} 20 0 40 1`).join(' ');
const ZIGZAG = Array.from({ length: 2001 }, (_, index) => `${index} ${index % 2}`).join(' ');

test.for([
  ['part.png', 'PNG', /reads SVG and DXF/],
  ['empty.svg', ' \n', /empty/],
  ['huge.dxf', new Uint8Array(10_000_001), /over 10 MB/],
  ['page.svg', '<html/>', /not an SVG/],
  ['words.svg', svgOf('<text>Hello</text>'), /no closed outline.*turn text into paths/],
  ['open.svg', svgOf('<path fill="none" d="M0 0H50V30"/>'), /open at x 50.mm, y 30.mm/],
  ['crossed.svg', svgOf('<circle r="9"/><rect width="20" height="20"/>'), /Two outlines cross/],
  ['bad.svg', svgOf('<path d="M0 0L5"/>'), /path in it is damaged/],
  ['comma.svg', svgOf('<circle r="2,5"/>'), /r of a circle in it, “2,5”, is not a length/],
  ['endless.svg', svgOf('<g id="a"><use href="#a"/></g>'), /holds itself/],
  ['fine.svg', svgOf(`<polygon points="${ZIGZAG}"/>`), /over 2000 lines and arcs/],
  ['gap.dxf', dxfOf(`${TRIANGLE} ${line(50, 30, 0, 0.4)} 0 CIRCLE 10 40 20 10 40 2`), /open at x 0.mm, y 0.4.mm/],
  ['spur.dxf', dxfOf(`${TRIANGLE} ${line(50, 30, 0, 0)} ${line(50, 0, 70, 0)}`), /lines meet at x 50.mm, y 0.mm/],
  ['cut.dxf', FUSION.slice(0, -30), /cut off/],
  ['comma.dxf', FUSION.replace('0.5', '0,5'), /“0,5” on line \d+ is not a number/],
  ['binary.dxf', 'AutoCAD Binary DXF\r\n\x1a\0', /binary DXF/],
  ['fitted.dxf', dxfOf('0 SPLINE 71 3 11 0 21 0 11 1 21 1'), /only its fit points/],
  ['tilted.dxf', dxfOf('0 CIRCLE 10 0 20 0 40 1 210 1 220 0 230 0'), /not drawn in the plane/],
  ['many.dxf', dxfOf(MANY), /31 separate pieces, and the limit is 30/],
])('%s is refused with its cause', async ([name, text, cause]) => {
  await expect(read(name, text)).rejects.toThrow(cause);
});
