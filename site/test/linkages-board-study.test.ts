import { expect, test } from 'vitest';
import { Machine } from 'wheelwork';
import { EXAMPLES } from '../linkages/examples';
import { aiming, gripping, pullOn, withHand, withoutHand } from '../linkages/hand';
import { addJoint } from '../linkages/model/building';
import { addMotor, addSlider, fix } from '../linkages/model/fittings';
import { posed } from '../linkages/model/places';
import { moveJoint, setSide, sidesOn } from '../linkages/model/reshaping';
import { distance, sketchOf, toWorld } from '../linkages/model/sketch';
import { designOf } from '../linkages/study/design';
import { describeStop, diagnosisOf } from '../linkages/study/diagnosis';
import { A, at, B, body, C, D, E, EMPTY, edited, fourBar, jointNamed } from './linkages-board-shapes.ts';

const studied = (document, pace = 1) => designOf(document, pace, Infinity);
const diagnosed = (sketch) => diagnosisOf(studied(sketch.document));
const closeTo = (values) => values.map((value) => expect.closeTo(value, 8));

test.for(EXAMPLES)('$id is built again with any joint a little moved, and every other where it was', ({ document }) => {
  const { sketch } = designOf(document, 1, 0);
  const size = Math.max(...sketch.joints.map(({ at }) => distance(at, sketch.joints[0].at)));
  for (const joint of sketch.joints) {
    const to = [joint.at[0] + 0.002 * size, joint.at[1] - 0.003 * size];
    const after = designOf(moveJoint(sketch, joint, to), 1, 0);
    expect(after.refusal).toBeUndefined();
    expect(after.sketch.joints.map(({ at }) => at)).toEqual(
      sketch.joints.map((each) => closeTo(each === joint ? to : each.at)),
    );
  }
});

test('only a linkage that one steady motor guides has a cycle', () => {
  const periods = Object.fromEntries(EXAMPLES.map(({ id, document }) => [id, designOf(document, 1, 0).period]));
  const cyclic = Object.entries(periods).filter(([, period]) => period);
  expect(cyclic.map(([id]) => id)).toEqual(['jansen', 'crank-rocker', 'quick-return', 'scotch-yoke']);
  expect(cyclic.map(([, period]) => period)).toEqual(closeTo([60 / 24, 60 / 30, 60 / 20, 60 / 30]));
});

test.for(['jansen', 'quick-return', 'scotch-yoke'])('%s keeps its path when it starts from a later pose', (id) => {
  const { sketch, forecast } = studied(EXAMPLES.find((example) => example.id === id).document);
  const later = studied(posed(sketch, forecast.frames[50]).document);
  const placesIn = (poses) => sketch.joints.flatMap(({ ends }) => toWorld(poses, ends[0]));
  expect(placesIn(later.forecast.frames[70])).toEqual(closeTo(placesIn(forecast.frames[120])));
});

test('a typed length is assembled with every other length as it was', () => {
  const before = fourBar();
  const { sketch } = studied(setSide(before, 'BC', sidesOn(before, 'BC')[0], 0.4));
  const lengths = ['AB', 'BC', 'CD', 'DA'].map(([p, q]) =>
    distance(jointNamed(sketch, p).at, jointNamed(sketch, q).at),
  );
  expect(lengths).toEqual(closeTo([0.1, 0.4, Math.hypot(0.1, 0.3), 0.4]));
});

test('a drawn slider-crank has a stroke of twice its crank', () => {
  const [pin, end] = [
    [0.1, 0],
    [0.4, 0],
  ];
  const sketch = edited(EMPTY, body(A, pin), body(pin, end), at(end, addSlider, [1, 0]), at(A, addMotor));
  const xs = studied(sketch.document).forecast.frames.map(
    (poses) => toWorld(poses, jointNamed(sketch, 'C').ends[0])[0],
  );
  expect([Math.min(...xs), Math.max(...xs)]).toEqual(closeTo([0.2, 0.4]));
});

test('a locked or loose part is told from the rest', () => {
  const truss = edited(EMPTY, body(A, B), body(B, D), at(A, fix), at(D, fix));
  expect(diagnosed(truss)).toMatchObject({ text: expect.stringMatching(/^Locked/), where: ['AB', 'BC'] });
  const hung = edited(truss, body(B, E), at(A, addMotor));
  expect(diagnosed(hung)).toMatchObject({ text: expect.stringMatching(/^Locked/), where: ['AB', 'BC'] });
  expect(diagnosed(edited(fourBar(), at(D, addMotor))).where).toEqual(['motor', 'motor_2']);
  const fiveBar = edited(EMPTY, body(A, B), body(B, E), body(E, C), body(C, D), at(A, addMotor), at(D, fix));
  expect(diagnosed(fiveBar)).toMatchObject({ text: expect.stringMatching(/^Loose/), where: ['BC', 'CD', 'DE'] });
  expect(diagnosed(edited(fourBar(), at(E, addJoint))).text).toMatch(/^Loose: E can move/);
});

test('a crank that cannot go round stops where coupler and rocker are in line', () => {
  // With crank 0.3, frame 0.4 and 0.5 for the other two together, that is at a right angle.
  const { text, jam } = diagnosed(fourBar([0, 0], [0.3, 0], [0.35, Math.sqrt(0.25 ** 2 - 0.05 ** 2)], [0.4, 0]));
  expect(text).toMatch(/^Cannot reach. After 90° of the motor’s turn, two bars come into line at C/);
  expect(jam.get('AB').angle).toBeCloseTo(Math.PI / 2, 3);
});

test('the hand comes to hold a body’s weight, with its centre under the point that is held', () => {
  const plain = {
    format: 1,
    elements: {
      'my bar': { kind: 'body', mass: 2, inertia: 0.02, centre: [0.1, 0.2] },
      air: { kind: 'drag', on: 'my bar', viscous: 0.5 },
    },
  };
  const machine = new Machine(withHand(plain));
  for (const command of [...aiming([1, 1]), ...gripping(sketchOf(plain), { body: 'my bar', at: [0.3, 0.2] }, 1)])
    machine.set(command);
  machine.step(20);
  const state = machine.state();
  expect(pullOn(state, 'my bar')).toEqual([expect.closeTo(0, 4), expect.closeTo(2 * 9.81, 4)]);
  expect(Math.sin(state.elements['my bar'].angle)).toBeCloseTo(1, 6);
  expect(withoutHand(machine.document())).toEqual(plain);
});

test('a jam at a dead centre marks the joints that the core names', () => {
  const sketch = fourBar();
  const failure = 'the linkage jams at a dead centre against pawl, where B and C would need an infinite force';
  expect(describeStop(failure, sketch, sketch.poses).where.toSorted()).toEqual(['B', 'C']);
});
