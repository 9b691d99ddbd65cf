import { lengthOf, minus, plus, type Vector } from '../plane';
import { line, pair } from '../svg-paths';
import { toPixels } from './pen';
import { circleOf, isStraight, type Loop, type Side, sidesOfLoop } from './sides';

// In pixels. A smaller disc has no room for a mark.
const LEAST_MARKED = 7;

/** A chain of lines and arcs, as an SVG path. */
export function sidesPath(sides: Side[], onPage: (point: Vector) => Vector): string {
  const steps = sides.map((side) => {
    const [from, to] = [onPage(side.from), onPage(side.to)];
    if (isStraight(side)) return `L${pair(to)}`;
    const radius = lengthOf(minus(to, from)) / Math.abs(2 * Math.sin(side.turn / 2));
    return `A${pair([radius, radius])} 0 ${Math.abs(side.turn) > Math.PI ? 1 : 0} ${side.turn > 0 ? 0 : 1} ${pair(to)}`;
  });
  return line(sides.slice(0, 1).map(({ from }) => onPage(from))) + steps.join('');
}

export const outlinePath = (loops: Loop[], scale: number): string =>
  loops.map((loop) => `${sidesPath(sidesOfLoop(loop), (point) => toPixels(point, scale))}Z`).join('');

/** A disc or a hoop would not be seen to turn, so it has a stroke across it. */
function markOn(loops: Loop[], scale: number): string | undefined {
  const circles = loops.map((loop) => circleOf(sidesOfLoop(loop)));
  const [outer, inner] = circles.toSorted((a, b) => (b?.radius ?? 0) - (a?.radius ?? 0));
  if (!outer || circles.length > 2 || !circles.every(Boolean) || outer.radius * scale < LEAST_MARKED) return undefined;
  if (inner && lengthOf(minus(inner.centre, outer.centre)) > 1e-6 * outer.radius) return undefined;
  const at = (radius: number) => toPixels(plus(outer.centre, [radius, 0]), scale);
  const from = inner?.radius ?? 0.3 * outer.radius;
  return [1, -1].map((side) => line([at(side * from), at(side * outer.radius)])).join('');
}

/** A body's outline, in its own frame. */
export function Solid({ loops, scale }: { loops: Loop[]; scale: number }) {
  const mark = markOn(loops, scale);
  return (
    <>
      <path class="solid outline" d={outlinePath(loops, scale)} />
      {mark && <path class="spin-mark" d={mark} />}
    </>
  );
}
