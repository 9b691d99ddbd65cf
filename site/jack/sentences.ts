import type { ImpactEvent } from 'wheelwork';
import { prefixed, quantity } from '../shell/format';
import type { Notice } from '../shell/notice';
import { GRAVITY, type Settings } from './document';

// Less than this share of an impulse is rounding, not friction.
const LEAST_RUB = 1e-3;

export const WELCOME: Notice = {
  text: 'Press inside the box to take the jack, then throw it.',
  keys: 'The arrow keys throw it too, and key I steps to an impact.',
  tone: 'aside',
};

export const HOLDING: Notice = {
  text: 'Your hand is a force on the jack. Let go on the move to throw it.',
  tone: 'news',
};

export function describeThrow(speed: number, mass: number): Notice {
  if (speed < 0.05) return { text: 'Dropped from rest.', tone: 'news' };
  const energy = prefixed((mass * speed ** 2) / 2, 'J');
  return {
    text: `Thrown at ${quantity(speed, 'm/s', 1)}, which is ${energy} in a jack of ${quantity(mass, 'kg')}.`,
    tone: 'news',
  };
}

export function describeImpact({ tip, wall, speed, impulse, vector = [0, 0] }: ImpactEvent): Notice {
  const rub = Math.sqrt(Math.max(0, Math.hypot(...vector) ** 2 - impulse ** 2));
  const along = rub > LEAST_RUB * impulse ? `${prefixed(rub, 'N·s')} of friction` : 'none';
  return {
    text: `Mass ${tip + 1} struck wall ${wall + 1} at ${prefixed(speed, 'm/s')}: an impulse of ${prefixed(impulse, 'N·s')} square to the wall, and ${along} along it.`,
    tone: 'aside',
  };
}

export const describeNoImpact = (seconds: number): Notice => ({
  text: `No impact comes in the next ${quantity(seconds, 's')}, since the jack stays on the walls. Throw it.`,
  tone: 'news',
});

export function describeLift({ box, jack, liftsBoxAlone }: Settings): Notice {
  const sinking = quantity((GRAVITY * jack) / (box + jack), 'm/s²', 2);
  const text = liftsBoxAlone
    ? `Nothing holds up the jack’s ${quantity(GRAVITY * jack, 'N')}, so the pair sinks at ${sinking}. The view follows it down.`
    : 'The lift carries both again. The pair keeps the speed that it has, until Reset.';
  return { text, tone: 'news' };
}
