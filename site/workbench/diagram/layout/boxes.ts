import { minus, times, type Vector } from '../../../shell/plane';
import { clamp } from '../instant';
import { type Part, titleOf } from '../parts';

/** A rectangle by its centre and half its size. With `round`, it is the circle inside that. */
export interface Box {
  at: Vector;
  half: Vector;
  round?: boolean;
}

export const disc = (at: Vector, radius: number): Box => ({ at, half: [radius, radius], round: true });

export function around(boxes: Box[]): Box {
  const edges = (axis: 0 | 1) => {
    const least = Math.min(...boxes.map(({ at, half }) => at[axis] - half[axis]));
    const most = Math.max(...boxes.map(({ at, half }) => at[axis] + half[axis]));
    return [(least + most) / 2, (most - least) / 2] as const;
  };
  const [x, y] = [edges(0), edges(1)];
  return { at: [x[0], y[0]], half: [x[1], y[1]] };
}

export function overlaps(rectangle: Box, other: Box): boolean {
  const gap = (axis: 0 | 1) => Math.abs(rectangle.at[axis] - other.at[axis]) - rectangle.half[axis];
  if (other.round) return Math.hypot(Math.max(0, gap(0)), Math.max(0, gap(1))) < other.half[0];
  return gap(0) < other.half[0] && gap(1) < other.half[1];
}

export function contains({ at, half, round }: Box, point: Vector, margin = 0): boolean {
  const [x, y] = minus(point, at);
  return round ? Math.hypot(x, y) < half[0] + margin : Math.abs(x) < half[0] + margin && Math.abs(y) < half[1] + margin;
}

const STEP = 4;

/** The nearest place for a rectangle that is clear of all others, by choice straight below (1) or above (-1) a point. */
export function clearPlace([x, y]: Vector, half: Vector, side: number, taken: Box[]): Box {
  let best = { cost: Infinity, box: { at: [x, y], half } as Box };
  for (const way of [side, -side]) {
    for (const shift of [0, 0.5, -0.5, 1, -1, 1.5, -1.5, 2.1, -2.1, 2.8, -2.8]) {
      const box: Box = { at: [x + shift * half[0], y], half };
      const cost = () => Math.abs(box.at[1] - y) + 1.2 * Math.abs(box.at[0] - x) + (way === side ? 0 : 70);
      while (cost() < best.cost && taken.some((other) => overlaps(box, other))) box.at[1] += way * STEP;
      if (cost() < best.cost) best = { cost: cost(), box };
    }
  }
  return best.box;
}

const LONGEST_NAME = 18;
const LETTER_WIDTH = 6.9;
// Room for the longest reading of the kind, in letters.
const READING_LETTERS: Record<string, number> = {
  mesh: 6,
  gear_pair: 6,
  clutch: 12,
  brake: 12,
  differential: 12,
  weight: 11,
  spring: 10,
  mass: 17,
  slider: 17,
  belt: 12,
  converter: 13,
  tyre: 9,
  assembly: 10,
};

export function shortName(name: string): string {
  const letters = [...name.slice(0, 4 * LONGEST_NAME)];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

/** Half the width of a part's name alone. */
export const nameHalf = (part: Part, lettering: number) =>
  ((shortName(titleOf(part)).length * LETTER_WIDTH) / 2 + 6) * lettering;

/** Half the size of a part's name and reading. */
export function captionHalf(part: Part, lettering: number): Vector {
  const letters = clamp(shortName(titleOf(part)).length, READING_LETTERS[part.kind] ?? 8, LONGEST_NAME);
  return times([(letters * LETTER_WIDTH) / 2 + 4, 17], lettering);
}
