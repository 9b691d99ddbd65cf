import { expect, test } from 'vitest';
import { Machine } from 'wheelwork';
import { EXAMPLES } from '../linkages/examples';
import { addBody } from '../linkages/model/building';
import { balanced, withLobe, withoutLobe } from '../linkages/model/cam-motion';
import { contactsIn, contactsOf, parted, touching, withPairLaw } from '../linkages/model/contacts';
import { addMotor, addSlider, addSpring, fix } from '../linkages/model/fittings';
import { figuresOf, numbersOf, setNumbers } from '../linkages/model/generated';
import { MECHANISMS } from '../linkages/model/mechanisms';
import { rectangle } from '../linkages/model/outlines';
import { removeElement, removeJoint } from '../linkages/model/removal';
import { type Sketch, sketchOf } from '../linkages/model/sketch';
import { addSolid, carry, resize } from '../linkages/model/solids';
import { solidNear } from '../linkages/model/surfaces';
import { designOf } from '../linkages/study/design';
import { diagnosisOf } from '../linkages/study/diagnosis';
import { A, at, B, body, EMPTY, edited, spotOn } from './linkages-board-shapes.ts';

const G = 9.81;
const DISC_KG = 2700 * 0.01 * Math.PI * 0.05 ** 2;

const disc = (position, axle?) => (sketch: Sketch) =>
  addSolid(sketch, { stem: 'disc', outline: { circle: 0.05 }, position }, axle?.(sketch));
const block = (position) => (sketch: Sketch) =>
  addSolid(sketch, { stem: 'block', outline: rectangle([0.2, 0.1]), position });
const floor = (sketch: Sketch) =>
  addSolid(sketch, { stem: 'floor', outline: rectangle([4, 0.1]), position: [0, -0.05], fixed: true });

function elementsAt({ document }: Pick<Sketch, 'document'>, time: number) {
  const machine = new Machine(document);
  machine.advanceTo(time);
  const { elements } = machine.state();
  machine.dispose();
  return elements;
}

const said = ({ document }: Sketch) => diagnosisOf(designOf(document, 1, 0));
const closeTo = (values: number[], digits = 7) => values.map((value) => expect.closeTo(value, digits));

/** Each pair that touches, with its friction. */
const pairsIn = (document) =>
  contactsIn(document)
    .flatMap(({ between, law }) =>
      between.flatMap((a) => between.flatMap((b) => (a < b ? `${a} ${b} ${law.friction}` : []))),
    )
    .sort();

const PILE = edited(EMPTY, floor, block([0, 0.05]), disc([0, 0.3]));

test('new shapes share one contact, and come to rest on each other', () => {
  expect(contactsIn(PILE.document).map(({ between }) => between)).toEqual([['floor', 'block', 'disc']]);
  const { disc, contact } = elementsAt(PILE, 3);
  expect(disc.position).toEqual(closeTo([0, 0.15]));
  expect(contact.force).toBeCloseTo(G * (2 * DISC_KG + 2700 * 0.01 * 0.02), 5);
});

test('a change to one pair leaves every other pair as it was, and can be taken back', () => {
  const apart = parted(PILE.document, 'disc', 'block');
  expect(pairsIn(apart)).toEqual(['block floor 0.5', 'disc floor 0.5']);
  expect(elementsAt({ document: apart }, 3).disc.position).toEqual(closeTo([0, 0.05]));
  expect(touching(apart, 'disc', ['block'])).toEqual(PILE.document);
  expect(pairsIn(withPairLaw(PILE.document, 'disc', 'floor', { friction: 0.1 }))).toEqual([
    'block disc 0.5',
    'block floor 0.5',
    'disc floor 0.1',
  ]);
  expect(pairsIn(removeElement(PILE, 'block'))).toEqual(['disc floor 0.5']);
});

test('floors that overlap share the contacts of all that moves, whichever is drawn first', () => {
  const { document } = edited(EMPTY, floor, floor, block([0, 0.06]), disc([0, 0.1]), floor);
  expect(contactsIn(document).map(({ between }) => between)).toEqual([
    ['floor', 'floor_2', 'block', 'floor_3'],
    ['floor', 'floor_2', 'disc', 'floor_3'],
  ]);
  expect(elementsAt({ document }, 2).disc.position).toEqual(closeTo([0, 0.05]));
});

test('a wheel that is drawn over a cart is pinned to it and passes through it, and a motor drives the cart', () => {
  const wheel = (x) => disc([x, 0.05], () => ({ at: [x, 0.05], body: 'block' }));
  const cart = edited(EMPTY, floor, block([0, 0.08]), wheel(-0.08), wheel(0.08), at([0.08, 0.05], addMotor));
  expect(contactsOf(cart.document, 'disc', 'block')).toEqual([]);
  expect(elementsAt(cart, 2).block.velocity).toEqual(closeTo([-0.05 * Math.PI, 0]));
});

test('a shape in a floor is refused with both names and the place, and a crossed outline with its place', () => {
  const { text, where, place } = said(edited(EMPTY, floor, disc([1, 0.03])));
  expect(text).toMatch(/^The shapes floor and disc overlap at x /);
  expect(where).toEqual(['floor', 'disc']);
  expect(Math.hypot(place[0] - 1, place[1] - 0.03)).toBeLessThan(0.0501);
  const bowTie = [0, 1, 3, 2, 0].map((corner) => rectangle([0.2, 0.1])[corner]);
  expect(() => addSolid(EMPTY, { stem: 'shape', outline: bowTie, position: [0.3, 0.2] })).toThrow(
    /crosses or touches itself at x 300.mm, y 200.mm/,
  );
});

test('a block that is made higher still stands, and a floor that is made thicker keeps its top', () => {
  const taller = edited(
    PILE,
    (sketch) => resize(sketch, 'block', rectangle([0.2, 0.16])),
    (sketch) => resize(sketch, 'floor', rectangle([4, 0.3])),
  );
  expect(['block', 'floor'].map((name) => taller.poses.get(name).position[1])).toEqual(closeTo([0.08, -0.15]));
});

test('a disc swings on a pin, and bobs on a slider and a spring, with its outline’s mass', () => {
  const lone = edited(EMPTY, disc([0, 0]));
  const hung = edited(lone, (sketch) => fix(sketch, { at: [0.0001, 0.04], body: 'disc' }));
  const half = Math.PI * Math.sqrt((0.05 ** 2 / 2 + 0.04 ** 2) / (G * 0.04));
  expect(elementsAt(hung, half).disc.angle).toBeCloseTo((2 * 0.0001) / 0.04, 7);

  const sprung = edited(
    lone,
    (sketch) => addSlider(sketch, { at: A, body: 'disc' }, [0, 1]),
    (sketch) => addSpring(sketch, spotOn(sketch, A), { at: [0, 0.3] }),
  );
  const { stiffness } = sprung.document.elements.spring;
  const lowest = elementsAt(sprung, Math.PI * Math.sqrt(DISC_KG / stiffness)).disc.position;
  expect(lowest).toEqual(closeTo([0, (-2 * DISC_KG * G) / stiffness]));
});

test('a shape outlives its joints, and is carried with all that is joined to it', () => {
  const bob = edited(
    EMPTY,
    body(A, B),
    at(B, fix),
    disc(A, (sketch) => spotOn(sketch, A)),
  );
  const carried = designOf(carry(bob, 'disc', { position: [1, 0], angle: Math.PI / 2 }), 1, 0).sketch;
  expect(carried.joints.flatMap((joint) => joint.at)).toEqual(closeTo([0.9, 0, 1, 0]));
  const joint = bob.joints.find(({ bodies }) => bodies.includes('disc'));
  expect(Object.keys(removeJoint(bob, joint).elements)).toEqual(['disc']);

  const plain = edited(EMPTY, disc(A));
  const barred = addBody(plain, [{ at: A, body: 'disc' }, { at: B }]);
  expect(barred.elements.disc).toEqual(plain.document.elements.disc);
});

test('a hoop is found on its rim, and not in its hole', () => {
  const outline = { shapes: [{ circle: 0.05 }], holes: [{ circle: 0.04 }] };
  const hoop = sketchOf(addSolid(EMPTY, { stem: 'hoop', outline, position: [1, 0] }));
  const found = [0, 0.038, 0.045, 0.052].map((x) => solidNear(hoop, hoop.poses, [1 + x, 0]));
  expect(found).toEqual([undefined, undefined, 'hoop', undefined]);
});

const made = (kind) => sketchOf(MECHANISMS[kind](EMPTY, [0.3, 0.1], 0.01));
const renumbered = (sketch, name, numbers) =>
  sketchOf(setNumbers(sketch, name, { ...numbersOf(sketch.document, name), ...numbers }));

test('a cam’s follower rises by its lift, after any change of the cam’s numbers', () => {
  const roller = renumbered(made('cam'), 'cam', { base_radius: '70 mm', roller_radius: '20 mm' });
  const flat = renumbered(roller, 'cam', { roller_radius: undefined });
  // At 30 rpm, 55° is half of the rise and 130° is in the dwell at its top.
  const heights = (sketch) => [0, 55, 130].map((degrees) => elementsAt(sketch, degrees / 180).follower.position[1]);
  expect(heights(roller)).toEqual(closeTo([0.19, 0.205, 0.22], 6));
  expect(heights(flat)).toEqual(closeTo([0.17, 0.185, 0.2], 6));
  expect(said(flat).tone).toBe('aside');
  // A cycloid's least radius under a flat face is about base + 0.91 h - 2πh/β², which is below 0 here.
  const small = renumbered(flat, 'cam', { base_radius: '15 mm' });
  expect(figuresOf(small.document, 'cam').least_radius).toBeLessThan(0);
  expect(said(small).text).toMatch(/^Undercut. From \d+° to \d+°/);
});

test('a cam’s motion stays closed as its rises and lobes change', () => {
  const { document } = made('cam');
  const { motion } = numbersOf(document, 'cam');
  expect(balanced(document, motion.with(0, { ...motion[0], rise: '2 cm' }))[2].return).toBe('20 mm');
  const twice = withLobe(document, motion);
  expect(twice.filter((segment) => segment.rise)).toHaveLength(2);
  expect(withoutLobe(document, twice)).toEqual(motion);
  expect(() => withLobe(document, twice)).toThrow(/needs 40°/);
});

test('a Geneva wheel that is given six slots, and set further off, moves on by a sixth', () => {
  const six = renumbered(made('geneva'), 'wheel', { slots: 6, centre_distance: '200 mm' });
  const { wheel } = elementsAt(six, 2);
  expect(wheel.position).toEqual(closeTo([0.5, 0.1]));
  expect(wheel.angle).toBeCloseTo(-Math.PI / 3, 2);
});

test('a ratchet with other teeth holds a load, and both pawls of the example follow such a change', () => {
  const { document } = renumbered(made('ratchet'), 'pawl', { teeth: 20, radius: '60 mm' });
  const turnedBy = (torque) => {
    const elements = { ...document.elements, load: { kind: 'torque', on: 'ratchet', torque } };
    return elementsAt({ document: { ...document, elements } }, 1).ratchet.angle;
  };
  expect(turnedBy(-0.02)).toBeCloseTo(0, 3);
  expect(turnedBy(0.02)).toBeGreaterThan(1);

  const finer = renumbered(sketchOf(EXAMPLES.find(({ id }) => id === 'ratchet').document), 'wheel', { teeth: 18 });
  expect(['holding_pawl', 'pushing_pawl'].map((name) => numbersOf(finer.document, name).teeth)).toEqual([18, 18]);
  expect(designOf(finer.document, 1, 0).refusal).toBeUndefined();
});
