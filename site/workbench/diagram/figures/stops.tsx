import { arc, rotation } from '../drawing';
import { clamp, type Instant } from '../instant';
import { isStraight, type Part, shaftAt } from '../parts';
import type { Figure } from './figure';
import { Ground } from './wheels';

const limitsOf = ({ settings }: Part) => settings.limits as [number, number];

/** Where the axis is between its limits, from -1 to 1. */
function placeOf(stop: Part, now: Instant): number {
  const [least, most] = limitsOf(stop);
  const place = now.number(shaftAt(stop, 'on'), isStraight(stop) ? 'position' : 'angle');
  return clamp((2 * (place - least)) / (most - least) - 1 || 0, -1, 1);
}

const touchOf = (place: number, side: number) => (place * side > 1 - 1e-6 ? 'lining locked' : 'lining open');

// Each way from the top. A travel that is shorter or longer than these is drawn at them.
const LEAST_SWING = 0.35;
const MOST_SWING = 2.3;
// The angle between the middles of the arm and a peg that it touches.
const TOUCH = 0.36;

/** An arm between two pegs. */
export const stop: Figure = {
  shape: () => ({ half: [23, 27] }),
  Draw({ part, now }) {
    const [least, most] = limitsOf(part);
    const swing = clamp((most - least) / 2, LEAST_SWING, MOST_SWING);
    const place = placeOf(part, now);
    return (
      <g>
        <Ground half={16} transform="translate(0 22.5)" />
        <circle class="dial" r={22} />
        <path class="guide" d={arc(15.5, Math.PI / 2 - swing, Math.PI / 2 + swing)} />
        {[-1, 1].map((side) => (
          <circle
            key={side}
            class={touchOf(place, side)}
            cy={-15.5}
            r={3.2}
            transform={rotation(side * (swing + TOUCH))}
          />
        ))}
        <path class="steel" d="M-4.5 0L-2-19h4L4.5 0a4.5 4.5 0 0 1-9 0Z" transform={rotation(place * swing)} />
        <circle class="axle" r={2} />
      </g>
    );
  },
};

/** A slider between two buffers. */
export const straightStop: Figure = {
  shape: () => ({ half: [35, 15] }),
  Draw({ part, now }) {
    const place = placeOf(part, now);
    return (
      <g>
        <path class="face" d="M-29 0H29" />
        {[-1, 1].map((side) => (
          <g key={side} transform={`scale(${side} 1)`}>
            <Ground half={14} transform="translate(30 0) rotate(-90)" />
            <rect class={touchOf(place, side)} x={25} y={-8} width={4.5} height={16} rx={1.5} />
          </g>
        ))}
        <rect class="steel" x={19 * place - 6} y={-10} width={12} height={20} rx={2} />
        <rect class="rounding" x={19 * place - 6} y={-10} width={12} height={20} rx={2} />
      </g>
    );
  },
};
