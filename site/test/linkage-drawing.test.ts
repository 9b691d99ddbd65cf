import { expect, test } from 'vitest';
import { Machine } from 'wheelwork';
import { EXAMPLES } from '../linkages/examples/index.ts';
import { gaugeOf } from '../shell/linkage/drawing.tsx';
import { forceOf } from '../shell/linkage/forces.tsx';
import { ropePath } from '../shell/linkage/joints.tsx';
import { inWorld, linkageOf } from '../shell/linkage/linkage.ts';
import { boundsOf, hullOf, shapesOf } from '../shell/linkage/shapes.ts';
import { unassembledOf } from '../shell/linkage/unassembled.ts';
import { distance } from './linkage-figures.ts';

const documentOf = (id) => EXAMPLES.find((example) => example.id === id).document;
const near = (point, digits = 9) => point.map((value) => expect.closeTo(value, digits));

function built(document, time = 0) {
  const machine = new Machine(document);
  machine.advanceTo(time);
  const [linkage, poses] = [linkageOf(machine.report()), machine.state()];
  machine.dispose();
  return { linkage, poses };
}

test('a hull leaves out inner and repeated points, and points in line make a bar', () => {
  const square = [
    [0, 0],
    [2, 0],
    [2, 2],
    [0, 2],
  ];
  expect(hullOf([[1, 1], ...square, [2, 2], [1, 0]])).toEqual(square);
  expect(
    hullOf([
      [1e-17, 1],
      [0, 0],
      [-1e-17, 3],
      [0, 2],
    ])
      .map(([, y]) => y)
      .sort(),
  ).toEqual([0, 3]);
  expect(
    hullOf([
      [1, 1],
      [1, 1],
    ]),
  ).toEqual([[1, 1]]);
  expect(hullOf([])).toEqual([]);
});

test('a body is a bar, a plate, a wheel or a bob, by where it is held', () => {
  const shapeOf = (id, name) =>
    shapesOf(unassembledOf(documentOf(id)).linkage).shapes.find(({ body }) => body.name === name);
  expect(['upper_bar', 'hip', 'shin'].map((name) => shapeOf('jansen', name).hull.length)).toEqual([2, 3, 3]);
  // A solid disc has I = m·r²/2.
  expect(shapeOf('engine', 'flywheel').wheel).toBeCloseTo(Math.sqrt((2 * 0.06) / 16), 12);
  expect(shapeOf('trebuchet', 'weight').bob).toBeCloseTo(Math.sqrt((2 * 100) / 1000), 12);
  expect(shapeOf('scotch-yoke', 'yoke').hull).toHaveLength(2);
});

test.each(EXAMPLES.filter(({ document }) => Object.values(document.elements).some(({ kind }) => kind === 'pin')))(
  '$id: both halves of each pin are drawn at one place, in bounds, at a fit thickness',
  ({ document, pace = 1 }) => {
    const { linkage, poses } = built(document, 0.7 * pace);
    const [least, most] = boundsOf(linkage, poses);
    const pins = linkage.joints.filter(({ kind }) => kind === 'pin');
    expect(pins).toHaveLength(Object.values(document.elements).filter(({ kind }) => kind === 'pin').length);
    for (const { a, b } of pins) {
      const [x, y] = inWorld(poses, a);
      expect([x, y]).toEqual(near(inWorld(poses, b)));
      expect(Math.min(x - least[0], most[0] - x, y - least[1], most[1] - y)).toBeGreaterThanOrEqual(0);
    }
    expect(gaugeOf(linkage, 700 / distance(least, most))).toBeGreaterThan(4);
  },
);

test('a document that cannot close is drawn with its gap, in its own units', () => {
  const { linkage, poses } = unassembledOf({
    elements: {
      bar: { kind: 'body', mass: '1 kg', inertia: 0.1, position: ['1 m', 0], angle: '90 deg' },
      near: { kind: 'pin', a: 'bar', at: [1, '50 cm'] },
      far: { kind: 'pin', a: 'bar', on_a: ['-500 mm', 0], on_b: [1, -2] },
      motor: { kind: 'drive', on: 'near', speed: 1 },
    },
  });
  const [closed, open] = linkage.joints;
  expect(closed.a.at).toEqual(near([0.5, 0]));
  expect(distance(inWorld(poses, open.a), inWorld(poses, open.b))).toBeCloseTo(1.5, 12);
  expect(linkage.fittings).toMatchObject([{ name: 'motor', kind: 'motor', joint: 'near' }]);
});

test('the arrows on a stayed beam balance its weight', () => {
  const { linkage, poses } = built({
    format: 1,
    elements: {
      beam: { kind: 'body', mass: 10, inertia: 4, position: [1, 0] },
      foot: { kind: 'pin', a: 'beam', at: [0, 0] },
      stay: {
        kind: 'rod',
        a: 'beam',
        ends: [
          [2, 0],
          [0, 2],
        ],
      },
    },
  });
  const force = (name) =>
    forceOf(
      linkage.joints.find((joint) => joint.name === name),
      poses,
    );
  expect([force('foot'), force('stay')]).toEqual([near([49.05, 49.05], 7), near([-49.05, 49.05], 7)]);
});

test.each([200, 190, 150, 80, 0])(
  'a rope of 200 px whose ends are %d apart hangs below them at about its length',
  (chord) => {
    const [x0, y0, x1, y1, x2, y2] = ropePath([0, 0], [chord, 0], 200)
      .match(/-?[\d.]+/g)
      .map(Number);
    const bezier = (t, p, q, r) => (1 - t) ** 2 * p + 2 * t * (1 - t) * q + t * t * r;
    const points = Array.from({ length: 101 }, (_, step) => [
      bezier(step / 100, x0, x1, x2),
      bezier(step / 100, y0, y1, y2),
    ]);
    const length = points.slice(1).reduce((sum, point, index) => sum + distance(point, points[index]), 0);
    expect(Math.abs(length - 200)).toBeLessThan(10);
    expect(y1).toBeGreaterThanOrEqual(0);
  },
);
