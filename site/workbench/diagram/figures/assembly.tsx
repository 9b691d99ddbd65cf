import type { Vector } from '../../../shell/plane';
import { canOpen } from '../assemblies';
import { moveTo, rectangle } from '../drawing';
import { isAxis, isBlock, isPlanar, type Part } from '../parts';
import { Toggle } from '../toggle';
import { type Figure, Pose } from './figure';
import { Rod } from './wheels';

const CASING = rectangle({ at: [0, 0], half: [37, 29] }, 9);
const WINDOW: Vector = [28, 22];
const BOLTS = [-32, 32].flatMap((x) => [-23, 23].map((y): Vector => [x, y]));

const leavesOf = (part: Part): Part[] => (part.kind === 'assembly' ? part.members.flatMap(leavesOf) : [part]);

/** The element that tells best what an assembly is: the first that joins most axes. */
function emblemOf(assembly: Part): Part | undefined {
  const weight = (part: Part) => (isAxis(part) ? 0.5 : part.ends.length);
  const [emblem] = leavesOf(assembly)
    .filter((part) => !isBlock(part) && !isPlanar(part))
    .sort((a, b) => weight(b) - weight(a));
  return emblem;
}

/** A closed assembly: a casing, with one of its elements at work behind a window. */
export const casing = (figureOf: (part: Part) => Figure): Figure => ({
  shape: () => ({ half: [47, 33] }),
  Draw({ part, now }) {
    const emblem = emblemOf(part);
    const inside = () => {
      if (!emblem) return null;
      const { Draw, shape } = figureOf(emblem);
      const { half, drop = 0 } = shape(emblem);
      const scale = Math.min(0.8, (WINDOW[0] - 2) / half[0], (WINDOW[1] - 2) / half[1]);
      return (
        <g transform={`scale(${scale}) ${moveTo([0, -drop])}`}>
          <Draw part={emblem} now={now} pose={new Pose()} />
        </g>
      );
    };
    return (
      <g>
        <Rod from={-47} to={47} />
        <rect class="shadow" {...CASING} transform="translate(1.2 2)" />
        <rect class="steel" {...CASING} />
        <rect class="rounding" {...CASING} opacity={0.6} />
        {BOLTS.map(([x, y], index) => (
          <circle key={index} class="iron" cx={x} cy={y} r={1.7} />
        ))}
        <rect class="dial" {...rectangle({ at: [0, 0], half: WINDOW }, 8)} />
        {inside()}
        {canOpen(part) && <Toggle at={[32, -24]} />}
      </g>
    );
  },
});
