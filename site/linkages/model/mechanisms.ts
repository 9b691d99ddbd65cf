// A cam, a Geneva drive and a ratchet, each ready to run. They work by contact alone.
import type { MachineDocument } from 'wheelwork';
import { factsOf } from '../../shell/linkage/plate';
import { plus, type Vector } from '../../shell/plane';
import { withContact } from './contacts';
import { ofKind, unusedName, withSettings, written } from './elements';
import { addMotor, addSlider, addSpring, fix } from './fittings';
import { figuresOf, followerHead } from './generated';
import type { Outline } from './outlines';
import { restLengthOf } from './places';
import { type Sketch, sketchOf } from './sketch';
import { withSolid } from './solids';

/** `size` is the pitch of the grid, in metres. */
type Maker = (sketch: Sketch, at: Vector, size: number) => MachineDocument;

// Oiled steel, which does not bounce.
const OILED = { friction: 0, restitution: 0 };
// In seconds. A wheel's bearing slows it in about this time, or it would coast and rattle.
const COASTING_S = 0.2;
// A follower's spring starts compressed by this share of its length.
const PRELOAD = 0.2;

const millimetres = (metres: number): string => `${Number((1000 * metres).toPrecision(6))} mm`;
const newest = (document: MachineDocument, kind: string): string => ofKind(document, kind).at(-1)?.[0] ?? '';

function placed(document: MachineDocument, stem: string, outline: unknown, position: Vector) {
  const made = withSolid(document, { stem, outline: outline as Outline, position });
  const partnerAt = plus(position, figuresOf(made.document, made.name)?.partner.position ?? [0, 0]);
  return { name: made.name, sketch: sketchOf(made.document), spot: { at: position, body: made.name }, partnerAt };
}

function onBearing({ name, sketch, spot }: ReturnType<typeof placed>): MachineDocument {
  const document = fix(sketch, spot);
  const viscous = Number((Number(factsOf(document, name).inertia) / COASTING_S).toPrecision(1));
  return withSettings(document, unusedName(document, 'bearing'), {
    kind: 'drag',
    on: newest(document, 'pin'),
    viscous,
  });
}

const cam: Maker = ({ document: before }, at, size) => {
  const height = millimetres(3 * size);
  const motion = [
    { rise: height, over: '110 deg', law: 'cycloidal' },
    { dwell: '40 deg' },
    { return: height, over: '110 deg', law: 'cycloidal' },
  ];
  const numbers = { base_radius: millimetres(5 * size), roller_radius: millimetres(1.5 * size), motion };
  const lobe = placed(before, 'cam', { cam: numbers }, at);
  const up = (squares: number) => plus(lobe.partnerAt, [0, squares * size]);
  const corners = [0, 0, 0.5, 1, 0.5, 9, -0.5, 9, -0.5, 1, 0, 0].map((squares) => squares * size);
  const stem = [0, 2, 4, 6, 8, 10].map((first) => written(corners.slice(first, first + 2) as Vector));
  const shapes = [followerHead(lobe.sketch.document, lobe.name), stem];
  const { name: body, sketch } = placed(addMotor(lobe.sketch, lobe.spot), 'follower', { shapes }, up(0));
  let document = addSlider(sketch, { at: up(5), body }, [0, 1]);
  document = withSettings(document, newest(document, 'slider'), { turns: undefined });
  document = addSpring(sketchOf(document), { at: up(9), body }, { at: up(17) });
  const spring = newest(document, 'coil');
  const length = Number((restLengthOf(sketchOf(document), spring) / (1 - PRELOAD)).toPrecision(6));
  return withContact(withSettings(document, spring, { length }), [lobe.name, body], OILED);
};

const geneva: Maker = ({ document }, at, size) => {
  const numbers = { slots: 4, centre_distance: millimetres(15 * size) };
  const driver = placed(document, 'driver', { geneva_driver: numbers }, at);
  const wheel = placed(addMotor(driver.sketch, driver.spot), 'wheel', { geneva_wheel: numbers }, driver.partnerAt);
  return withContact(onBearing(wheel), [driver.name, wheel.name], OILED);
};

const ratchet: Maker = ({ document }, at, size) => {
  const numbers = { teeth: 12, radius: millimetres(8 * size) };
  const wheel = placed(document, 'ratchet', { ratchet: numbers }, at);
  const pawl = placed(onBearing(wheel), 'pawl', { pawl: numbers }, wheel.partnerAt);
  return withContact(fix(pawl.sketch, pawl.spot), [wheel.name, pawl.name], OILED);
};

export const MECHANISMS = { cam, geneva, ratchet };

export type Mechanism = keyof typeof MECHANISMS;

export const isMechanism = (tool: string): tool is Mechanism => tool in MECHANISMS;
