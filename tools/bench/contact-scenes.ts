// Loose bodies that meet by their outlines, as every engine is asked to build them. SI units.
import type { MachineDocument } from 'wheelwork';
import { GRAVITY, type Motion } from './scenes.ts';

export type Shape = { radius: number } | { halfX: number; halfY: number };

export interface Piece extends Motion {
  shape: Shape;
}

/** Each loose piece is a uniform plate of 1 kg. Outputs: the last one's x, y and angle. */
export interface ContactScene {
  fixed: Piece[];
  loose: Piece[];
  restitution: number;
  friction: number;
}

export const FRAME = 1 / 60;

const AT_REST: Motion = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, speed: 0 };
const piece = (shape: Shape, motion: Partial<Motion>): Piece => ({ shape, ...AT_REST, ...motion });
const floor = (left: number, right: number): Piece =>
  piece({ halfX: (right - left) / 2, halfY: 0.5 }, { x: (left + right) / 2, y: -0.5 });

// Multiples of the golden ratio spread evenly between 0 and 1, and never repeat.
const scatter = (index: number): number => ((index * (Math.sqrt(5) - 1)) / 2) % 1;

export const inertiaOf = (shape: Shape): number =>
  'radius' in shape ? shape.radius ** 2 / 2 : (shape.halfX ** 2 + shape.halfY ** 2) / 3;

export const BALL = { radius: 0.05, restitution: 0.9 };

/** Each falls from its own height, of 0.5 to 1.5 m, so no two strike at the same time. */
export function balls(count: number): ContactScene {
  const spacing = 6 * BALL.radius;
  const half = (spacing * count) / 2;
  return {
    fixed: [floor(-half - 1, half + 1)],
    loose: Array.from({ length: count }, (_, i) =>
      piece({ radius: BALL.radius }, { x: spacing * i - half, y: BALL.radius + 0.5 + scatter(i) }),
    ),
    restitution: BALL.restitution,
    friction: 0,
  };
}

/** They are 48 mm high and 8 mm thick, and the first is turning about its front edge. */
export function dominoes(count: number): ContactScene {
  const shape = { halfX: 0.004, halfY: 0.024 };
  const spacing = 0.03;
  const speed = -20;
  const pushed = { vx: -speed * shape.halfY, vy: -speed * shape.halfX, speed };
  return {
    fixed: [floor(-1, spacing * count + 1)],
    loose: Array.from({ length: count }, (_, i) =>
      piece(shape, { x: spacing * i, y: shape.halfY, ...(i === 0 && pushed) }),
    ),
    restitution: 0,
    friction: 0.3,
  };
}

/** They are 250 by 200 mm, and fall in rows of five into a bin 2 m wide, each at its own angle. */
export function boxes(count: number): ContactScene {
  const wall = (x: number): Piece => piece({ halfX: 0.5, halfY: 3 }, { x, y: 3 });
  return {
    fixed: [floor(-2, 2), wall(-1.5), wall(1.5)],
    loose: Array.from({ length: count }, (_, i) =>
      piece(
        { halfX: 0.125, halfY: 0.1 },
        {
          x: 0.39 * ((i % 5) - 2) + 0.06 * (scatter(i * i) - 0.5),
          y: 0.3 + 0.4 * Math.floor(i / 5),
          angle: Math.PI * scatter(i + 1),
        },
      ),
    ),
    restitution: 0.2,
    friction: 0.5,
  };
}

function outlineOf(shape: Shape): object {
  if ('radius' in shape) return { circle: shape.radius };
  return [1, -1, -1, 1, 1].map((side, i) => [side * shape.halfX, (i % 4 < 2 ? 1 : -1) * shape.halfY]);
}

/** The loose pieces are named b0, b1 and so on, and the contact is named touch. */
export function documentOf({ fixed, loose, restitution, friction }: ContactScene): MachineDocument {
  const placed = ({ shape, x, y, angle }: Piece) => ({
    kind: 'body',
    outline: outlineOf(shape),
    position: [x, y],
    angle,
  });
  const bodies = Object.fromEntries([
    ...fixed.map((wall, i) => [`wall${i}`, { ...placed(wall), fixed: true }]),
    ...loose.map((body, i) => [`b${i}`, { ...placed(body), mass: 1, velocity: [body.vx, body.vy], speed: body.speed }]),
  ]);
  const touch = { kind: 'contact', between: Object.keys(bodies), restitution, friction };
  return { format: 1, gravity: GRAVITY, elements: { ...bodies, touch } };
}
