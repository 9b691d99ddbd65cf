import { lengthOf, minus, plus, type Vector } from '../../../shell/plane';
import { headingOf, loop, polar } from '../drawing';
import { clamp, range, sharpness, TURN } from '../instant';
import { type Part, shaftAt, teethOf } from '../parts';
import { isBeltSlipping } from '../readings';
import { canDraw } from '../teeth';
import { Heat } from './couplings';
import { axialShape, type Figure } from './figure';
import { Wheel } from './wheels';

const LARGE = 27;
const GAP = 24;
const MARK_PITCH = 12;

/** Round two pulleys, the way that the first turns when its angle grows. */
export function beltPath(from: Vector, to: Vector, a: number, b: number, crossed = false): string {
  const heading = headingOf(minus(to, from)).angle;
  const lean = Math.acos((crossed ? a + b : a - b) / lengthOf(minus(to, from)));
  const wrap = (centre: Vector, radius: number, start: number, angle: number) =>
    range(17).map((step) => plus(centre, polar(radius, start + (angle * step) / 16)));
  const second = crossed
    ? wrap(to, b, heading + Math.PI - lean, 2 * lean - TURN)
    : wrap(to, b, heading - lean, 2 * lean);
  return loop([...wrap(from, a, heading + lean, TURN - 2 * lean), ...second]);
}

function pulleysOf(part: Part) {
  const counts = teethOf(part);
  const [first, second] = counts ?? (part.settings.diameters as Vector);
  const radiusOf = (size: number) => LARGE * clamp(size / Math.max(first, second), 0.2, 1);
  const [a, b] = [radiusOf(first), radiusOf(second)];
  const half = a + b + GAP / 2;
  const centres: [Vector, Vector] = [
    [a - half, 0],
    [half - b, 0],
  ];
  return { a, b, centres, half, teeth: counts && canDraw(counts) ? counts : undefined };
}

/** The marks on the belt keep pace with `b`, so that a slipping `a` runs ahead of them. */
export const belt: Figure = {
  shape(part) {
    return axialShape([pulleysOf(part).half + 5, LARGE + 4]);
  },
  Draw({ part, now, pose }) {
    const { a, b, centres, teeth } = pulleysOf(part);
    const [from, to] = [pose.place(centres[0]), pose.place(centres[1])];
    const crossed = part.settings.crossed === true;
    const driven = now.spin(shaftAt(part, 'b'));
    const path = beltPath(from, to, a + 1.5, b + 1.5, crossed);
    const slips = isBeltSlipping(part, now);
    return (
      <g>
        <Wheel at={from} radius={a} teeth={teeth?.[0]} spin={now.spin(shaftAt(part, 'a'))} metal="steel" />
        <Wheel at={to} radius={b} teeth={teeth?.[1]} spin={driven} metal="brass" />
        <path class={slips ? 'strap slipping' : 'strap'} d={path} />
        <path
          class="strap-marks"
          d={path}
          stroke-dasharray={`2 ${MARK_PITCH - 2}`}
          stroke-dashoffset={((crossed ? 1 : -1) * driven.angle * (b + 1.5)) % MARK_PITCH}
          opacity={sharpness(driven, (TURN * b) / MARK_PITCH)}
        />
        {slips && <Heat at={plus(from, polar(a + 2, 1.9))} toward={1.9} />}
      </g>
    );
  },
};
