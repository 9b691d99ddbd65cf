import { expect, test } from 'vitest';
import { EXAMPLES } from '../linkages/examples';
import { addJoint, join } from '../linkages/model/building';
import { addLoad, addMotor, addPoint, addSlider, addSpring, fix, unfix } from '../linkages/model/fittings';
import { evenSpread, setMass } from '../linkages/model/mass';
import { partsOf, titleOf } from '../linkages/model/parts';
import { bothEnds, posed } from '../linkages/model/places';
import { removeElement, removeJoint } from '../linkages/model/removal';
import { lengthOfSide, moveJoint, setSide, sidesOn } from '../linkages/model/reshaping';
import { distance, sketchOf, toWorld } from '../linkages/model/sketch';
import { A, at, B, body, C, D, E, EMPTY, edited, fourBar, jointNamed, spotOn } from './linkages-board-shapes.ts';

const example = (id) => sketchOf(EXAMPLES.find((each) => each.id === id).document);
const namesIn = ({ document }) => Object.keys(document.elements).sort();
const membersOf = (sketch) =>
  Object.fromEntries(
    sketch.joints.map(({ name, bodies, grounded }) => [
      name,
      [...bodies.toSorted(), ...(grounded ? ['ground'] : [])].join(' '),
    ]),
  );
const moved = (name, to) => (sketch) => moveJoint(sketch, jointNamed(sketch, name), to);
const lengthsOn = (sketch, name) => sidesOn(sketch, name).map((side) => lengthOfSide(name, side));
const closeTo = (values) => values.map((value) => expect.closeTo(value, 10));

test('three bars, two fixed ends and a motor make a plain document', () => {
  const bar = (mass, squared, centre, position) => ({
    kind: 'body',
    mass,
    inertia: expect.closeTo((mass * squared) / 12, 7),
    centre,
    position,
  });
  expect(fourBar().document.elements).toEqual({
    AB: bar(0.1, 0.01, [0, 0.05], A),
    BC: bar(0.36, 0.13, [0.15, 0.1], B),
    CD: bar(0.32, 0.1, [0.05, -0.15], C),
    A: { kind: 'pin', a: 'AB', on_a: [0, 0], on_b: A },
    B: { kind: 'pin', a: 'BC', b: 'AB', on_a: [0, 0], on_b: [0, 0.1] },
    C: { kind: 'pin', a: 'CD', b: 'BC', on_a: [0, 0], on_b: [0.3, 0.2] },
    D: { kind: 'pin', a: 'CD', on_a: [0.1, -0.3], on_b: D },
    motor: { kind: 'drive', on: 'A', speed: '30 rpm' },
  });
});

test('joints that are placed and fitted first give the same linkage as bars that are drawn first', () => {
  const joints = [A, B, C, D].map((place) => at(place, addJoint));
  const sketch = edited(EMPTY, ...joints, at(A, addMotor), at(D, fix), body(A, B), body(B, C), body(C, D));
  expect(sketch.document.elements).toEqual(fourBar().document.elements);
});

test('a plate takes the place of the bar between its corners, and its free corner is a named point', () => {
  const sketch = edited(fourBar(), body(B, C, E));
  expect(membersOf(sketch)).toEqual({ A: 'AB ground', B: 'AB BCE', C: 'BCE CD', D: 'CD ground', E: 'BCE' });
  expect(namesIn(sketch)).toHaveLength(8);
  expect(sketch.document.elements.BCE.points).toEqual({ E: [0.1, 0.3] });
  expect(partsOf(sketch).map((part) => titleOf(sketch, part))).toContain('Plate BCE');
});

test('a plate that takes the place of the crank keeps the motor', () => {
  const { document } = edited(fourBar(), body(A, B, [-0.1, 0]));
  expect(document.elements[document.elements.motor.on]).toMatchObject({ kind: 'pin', a: 'ABE', on_b: A });
});

test('an even plate has the centre and inertia of the tables', () => {
  const rectangle = evenSpread([
    [1, 1],
    [4, 3],
    [4, 1],
    [1, 3],
    [2, 2],
  ]);
  expect([...rectangle.centre, rectangle.squaredRadius]).toEqual(closeTo([2.5, 2, (9 + 4) / 12]));
  const triangle = evenSpread([
    [0, 0],
    [3, 0],
    [0, 4],
  ]);
  expect([...triangle.centre, triangle.squaredRadius]).toEqual(closeTo([1, 4 / 3, (9 + 16 + 25) / 36]));
});

test('a bar of no length, and one between joints of one body, are refused', () => {
  expect(() => body(A, A)(EMPTY)).toThrow('needs a length');
  expect(() => body(A, B)(fourBar())).toThrow('on one body already, AB');
  expect(() => moved('B', A)(fourBar())).toThrow('B cannot lie on A');
});

test('a moved joint changes its own bars, whose mass stays even, and nothing else', () => {
  const before = fourBar();
  const after = edited(before, moved('C', [0.4, 0.4]));
  expect([...lengthsOn(after, 'BC'), ...lengthsOn(after, 'CD')]).toEqual(closeTo([0.5, 0.4]));
  expect(after.document.elements.BC).toMatchObject({ mass: 0.36, inertia: 0.0075, centre: [0.2, 0.15] });
  for (const name of ['AB', 'A', 'B', 'D', 'motor'])
    expect(after.document.elements[name]).toEqual(before.document.elements[name]);
});

test.for(['crank-rocker', 'engine', 'quick-return', 'scotch-yoke', 'peaucellier', 'toggle-clamp', 'trebuchet'])(
  'any joint of %s can be moved, and every pin and slider still closes',
  (id) => {
    const before = example(id);
    for (const joint of before.joints) {
      const to = [joint.at[0] + 0.003, joint.at[1] + 0.007];
      const after = edited(before, moved(joint.name, to));
      expect(after.joints.map((each) => each.at)).toEqual(
        before.joints.map((each) => closeTo(each === joint ? to : each.at)),
      );
      for (const [name, settings] of Object.entries(after.document.elements)) {
        const [a, b] = bothEnds(after, name).map((end) => toWorld(after.poses, end));
        if (settings.kind === 'pin') expect(distance(a, b)).toBeLessThan(1e-11);
        else if (settings.kind === 'rod') expect(settings.length ?? distance(a, b)).toBeCloseTo(distance(a, b), 11);
        else if (settings.kind === 'slider') {
          expect((a[0] - b[0]) * settings.direction[1] - (a[1] - b[1]) * settings.direction[0]).toBeCloseTo(0, 10);
        } else if (settings.kind !== 'body' && !settings.at) expect(settings).toEqual(before.document.elements[name]);
      }
    }
  },
);

test('a slot through a pivot stays through it, and a yoke’s slot stays upright', () => {
  const lever = edited(example('quick-return'), moved('slot', [0.3, 0.4]));
  expect(lever.document.elements.slot).toMatchObject({ on_b: [0.27, 0.36], direction: [0.6, 0.8] });
  const yoke = edited(example('scotch-yoke'), moved('slot', [0.12, 0.01]));
  expect(yoke.document.elements.slot).toMatchObject({ on_b: [0.12, 0], direction: [0, 1] });
});

test('units and formulas are read by the core, and stay where they are not edited', () => {
  const elements = {
    arm: { kind: 'body', mass: '500 g', inertia: 0.1, angle: '90 deg', points: { tip: ['=2*r', 0] } },
    hinge: { kind: 'pin', a: 'arm', on_a: ['-5 cm', 0], on_b: [0, '-5 cm'] },
  };
  const sketch = sketchOf({ format: 1, parameters: { r: '100 mm' }, elements });
  expect(jointNamed(sketch, 'tip').at).toEqual(closeTo([0, 0.2]));
  expect(moved('tip', [0, 0.3])(sketch).elements.hinge).toEqual(elements.hinge);
  expect(moved('hinge', [0, 0])(sketch).elements.arm).toEqual(elements.arm);
  expect(setMass(sketch, 'arm', 2).elements.arm).toMatchObject({ mass: 2, inertia: 0.4 });
});

test('a typed side of a plate leaves its other sides, unless they cannot meet it', () => {
  const plate = edited(EMPTY, body([0, 0], [0.3, 0], [0.3, 0.4]));
  const side = sidesOn(plate, 'ABC').find((ends) => ends.map(({ name }) => name).join('') === 'AB');
  expect(lengthsOn(sketchOf(setSide(plate, 'ABC', side, 0.6)), 'ABC').sort()).toEqual(closeTo([0.4, 0.5, 0.6]));
  expect(() => setSide(plate, 'ABC', side, 0.91)).toThrow('cannot meet');
});

test('three joints in line have two lengths, each of which is set alone', () => {
  const bar = edited(EMPTY, body([0, 0], [0.5, 0]), (sketch) => addJoint(sketch, { at: [0.2, 0], body: 'AB' }));
  const shorter = sidesOn(bar, 'AB').find((side) => lengthOfSide('AB', side) < 0.21);
  expect(lengthsOn(sketchOf(setSide(bar, 'AB', shorter, 0.25)), 'AB').sort()).toEqual(closeTo([0.25, 0.3]));
});

test('when the middle one of three bars at a joint goes, the other two stay pinned', () => {
  const star = edited(EMPTY, body(A, B), body(B, C), body(B, E));
  const after = edited(star, (sketch) => removeElement(sketch, 'AB'));
  expect(membersOf(after)).toEqual({ B: 'BC BD', C: 'BC', D: 'BD' });
});

test('the bars beside a deleted bar or joint keep their ends, and a motor goes with its crank', () => {
  expect(membersOf(edited(fourBar(), (sketch) => removeElement(sketch, 'BC')))).toEqual({
    A: 'AB ground',
    B: 'AB',
    C: 'CD',
    D: 'CD ground',
  });
  const after = edited(fourBar(), (sketch) => removeJoint(sketch, jointNamed(sketch, 'B')));
  expect(namesIn(after)).toEqual(['CD', 'D']);
  expect(membersOf(after)).toEqual({ C: 'CD', D: 'CD ground' });
  const plate = edited(fourBar(), body(B, C, E), (sketch) => removeJoint(sketch, jointNamed(sketch, 'E')));
  expect(lengthsOn(plate, 'BCE')).toEqual(closeTo([Math.hypot(0.3, 0.2)]));
});

test('a load that follows a crank’s angle goes with the crank', () => {
  const after = edited(example('engine'), (sketch) => removeElement(sketch, 'flywheel'));
  expect(namesIn(after)).toEqual(['con_rod', 'cylinder', 'piston', 'small_end']);
});

test('two bars that are freed from the ground stay pinned to each other', () => {
  const after = edited(example('peaucellier'), (sketch) => unfix(sketch, jointNamed(sketch, 'upper_pivot')));
  expect(membersOf(after).upper_pivot).toBe('lower_arm upper_arm');
});

test('a joint that is dropped on another closes the loop', () => {
  const open = edited(EMPTY, body(A, B), body(B, E), body(C, D));
  const closed = edited(open, (sketch) => join(sketch, spotOn(sketch, E).joint, spotOn(sketch, C).joint));
  expect(membersOf(closed)).toEqual({ A: 'AB', B: 'AB BC', D: 'BC DE', E: 'DE' });
});

test('a slider frees a fixed joint, and a spring, a load and a trace follow their joint', () => {
  const sketch = edited(
    fourBar(),
    at(D, addSlider, [2, 0]),
    (now) => addSpring(now, { at: [0.3, 0.5] }, spotOn(now, C)),
    at(C, addLoad, [0, -10]),
    (now) => addPoint(now, jointNamed(now, 'C')),
    moved('C', [0.3, 0.2]),
  );
  const { D: slider, spring, load, BC } = sketch.document.elements;
  expect(slider).toEqual({ kind: 'slider', a: 'CD', on_a: [0.1, -0.3], on_b: D, direction: [1, 0], turns: true });
  expect(spring).toMatchObject({ a: 'CD', on_a: [0, -0.1], on_b: [0.3, 0.5], length: 0.3 });
  expect(load).toMatchObject({ on: 'CD', at: [0, -0.1] });
  expect(sketch.joints).toHaveLength(5);
  expect(BC.points).toBeUndefined();
});

test('a linkage that starts from another pose keeps its lengths', () => {
  const before = example('trebuchet');
  const after = posed(before, new Map([['arm', { position: [0, 0], angle: 1 }]]));
  expect(after.document.elements.sling).toMatchObject({ on_a: [0, 0], on_b: [-3.2, -2.4], length: 3 });
  expect(after.document.elements.weight).toEqual(before.document.elements.weight);
});
