// The hand is a spring and damper from the pointer to a point of a body: F = k·(hand − point) − c·(the point's velocity).
// The core works it out. A force's point cannot change during a run, so F is shared between two fixed points: G, square
// to the body's x axis at x = 1 m, has the moment of F about the body's origin, and F − G acts at that origin.
import type { Command, MachineDocument, MachineState, Report } from 'wheelwork';
import { plus, type Vector } from '../shell/plane';
import { ofKind, withSettings } from './model/elements';
import { massOf } from './model/mass';
import type { End, Sketch } from './model/sketch';

const AIMS = ['hand_x', 'hand_y'] as const;
const [FORCE, MOMENT] = ['hand_on_', 'hand_turns_'];
// In radians for each second of the wall clock.
const BRISKNESS = 14;
const DAMPING_RATIO = 0.7;

export const hasHand = ({ elements }: MachineDocument | Report): boolean =>
  AIMS.every((aim) => elements[aim]?.kind === 'signal');

const isHand = (name = ''): boolean =>
  AIMS.some((aim) => aim === name) || name.startsWith(FORCE) || name.startsWith(MOMENT);

const movingBodies = (document: MachineDocument): string[] =>
  ofKind(document, 'body').flatMap(([name, { fixed }]) => (fixed ? [] : [name]));

/** With a hand that can take any body, and holds none. */
export function withHand(plain: MachineDocument): MachineDocument {
  let document = plain;
  for (const aim of AIMS) document = withSettings(document, aim, { kind: 'signal', value: 0 });
  for (const on of movingBodies(plain)) {
    document = withSettings(document, FORCE + on, { kind: 'force', on, force: [0, 0], at: [0, 0] });
    document = withSettings(document, MOMENT + on, { kind: 'force', on, force: [0, 0], at: [1, 0] });
  }
  return document;
}

export function withoutHand(document: MachineDocument): MachineDocument {
  const { script = [], ...rest } = document;
  if (!hasHand(document)) return script.length > 0 ? document : rest;
  const elements = Object.fromEntries(Object.entries(document.elements).filter(([name]) => !isHand(name)));
  const others = script.filter(({ element }) => !isHand(element));
  return { ...rest, elements, ...(others.length > 0 && { script: others }) };
}

export const aiming = (to: Vector): Command[] =>
  AIMS.map((element, axis) => ({ element, command: { value: Number(to[axis]?.toPrecision(5)) } }));

const onBody = (body: string, atOrigin: unknown[], further: unknown[]): Command[] => [
  { element: FORCE + body, command: { force: atOrigin } },
  { element: MOMENT + body, command: { force: further } },
];

export function gripping(sketch: Sketch, { body, at }: Pick<End, 'body' | 'at'>, pace: number): Command[] {
  const whole = movingBodies(sketch.document).reduce((sum, name) => sum + massOf(sketch, name), 0);
  // Firm enough to move the whole linkage, and not so firm that a light body makes the equations stiff.
  const mass = Math.sqrt(whole * massOf(sketch, body));
  const rate = BRISKNESS / pace;
  const [k, c] = [mass * rate ** 2, 2 * DAMPING_RATIO * mass * rate].map((value) => value.toPrecision(3));
  const [x, y] = at.map((value) => `(${value.toPrecision(5)})`);
  const own = `elements.\`${body}\``;
  const [cos, sin] = [`cos(${own}.angle)`, `sin(${own}.angle)`];
  const arm = [`(${x}*${cos} - ${y}*${sin})`, `(${x}*${sin} + ${y}*${cos})`];
  const swing = [`- ${own}.speed*${arm[1]}`, `+ ${own}.speed*${arm[0]}`];
  const force = AIMS.map(
    (aim, axis) =>
      `${k}*(${aim}.value - ${own}.position.${axis} - ${arm[axis]}) - ${c}*(${own}.velocity.${axis} ${swing[axis]})`,
  );
  const moment = `(${arm[0]}*(${force[1]}) - ${arm[1]}*(${force[0]}))`;
  const couple = [`(-${sin}*${moment})`, `(${cos}*${moment})`];
  return onBody(
    body,
    force.map((part, axis) => `=${part} - ${couple[axis]}`),
    couple.map((part) => `=${part}`),
  );
}

export const releasing = (body: string): Command[] => onBody(body, [0, 0], [0, 0]);

/** The hand's force on a body, in a machine that may have no hand. */
export function pullOn({ elements }: MachineState, body: string): Vector {
  const [first = [0, 0], second = [0, 0]] = [FORCE, MOMENT].map(
    (part) => elements[part + body]?.force as Vector | undefined,
  );
  return plus(first, second);
}
