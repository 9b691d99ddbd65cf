// A file may hold an outline as loose lines and arcs, in any order and either way round.
import { isStraight, pointAlong, type Side } from '../../shell/linkage/sides';
import type { Vector } from '../../shell/plane';
import { distance } from '../model/sketch';

export interface Chain {
  sides: Side[];
  filled?: boolean;
}

/** What is wrong at a place of a drawing. The message has "{place}" where that is to be written. */
export class FaultAt extends Error {
  constructor(
    message: string,
    readonly place: Vector,
  ) {
    super(message);
  }
}

// Loose ends within this many tolerances of each other were meant to meet.
const NEAR_MISS = 200;

const startOf = ({ sides }: Chain): Vector => (sides[0] as Side).from;
const endOf = ({ sides }: Chain): Vector => (sides.at(-1) as Side).to;
const endsOf = (chain: Chain): Vector[] => [startOf(chain), endOf(chain)];
const reversed = (sides: Side[]): Side[] =>
  sides.map(({ from, to, turn }) => ({ from: to, to: from, turn: -turn })).reverse();

/** Each side ends just where the next starts, and one too short to matter is left out. */
function welded(sides: Side[], tolerance: number): Side[] {
  const kept: Side[] = [];
  let from = (sides[0] as Side).from;
  for (const side of sides) {
    if (distance(from, side.to) <= tolerance) continue;
    kept.push({ ...side, from });
    from = side.to;
  }
  return kept.map((side, index) => ({ ...side, to: (kept[(index + 1) % kept.length] as Side).from }));
}

/** Programs often write a line twice, as when two faces share it. */
function isCopy(a: Chain, b: Chain, tolerance: number): boolean {
  const follows = (sides: Side[]) =>
    sides.every((side, index) =>
      [0, 0.5, 1].every(
        (share) => distance(pointAlong(side, share), pointAlong(a.sides[index] as Side, share)) <= tolerance,
      ),
    );
  return a.sides.length === b.sides.length && (follows(b.sides) || follows(reversed(b.sides)));
}

/** Joins open chains end to end, as far as they go. */
function joined(open: Chain[], tolerance: number): Chain[] {
  const left = new Set(open);
  const whole: Chain[] = [];
  const meets = (chain: Chain, at: Vector) => endsOf(chain).some((end) => distance(end, at) <= tolerance);
  for (const first of left) {
    left.delete(first);
    const chain = { sides: [...first.sides], filled: first.filled };
    for (const _ of ['forward', 'backward']) {
      for (let last = first; ; ) {
        const end = endOf(chain);
        const there = [...left].filter((other) => meets(other, end));
        for (const other of there) left.delete(other);
        const [next, ...more] = there.filter((other) => !isCopy(last, other, tolerance));
        if (!next) break;
        if (more.some((other) => !isCopy(next, other, tolerance)) || distance(startOf(chain), end) <= tolerance) {
          throw new FaultAt('More than two lines meet at {place}. Delete those that are no part of the outline.', end);
        }
        chain.sides.push(...(distance(startOf(next), end) <= tolerance ? next.sides : reversed(next.sides)));
        chain.filled &&= next.filled;
        last = next;
      }
      chain.sides = reversed(chain.sides);
    }
    whole.push(chain);
  }
  return whole;
}

/** The closed loops of a drawing, and the count of straight lines that stand alone, as centre lines do. */
export function loopsOf(chains: Chain[], tolerance: number): { loops: Side[][]; strays: number } {
  const isClosed = (chain: Chain) => distance(startOf(chain), endOf(chain)) <= tolerance;
  const all = [
    ...chains.filter(isClosed),
    ...joined(
      chains.filter((chain) => !isClosed(chain)),
      tolerance,
    ),
  ];
  const isLine = ({ sides }: Chain) => sides.length === 1 && sides.every(isStraight);
  const open = all.filter((chain) => !isClosed(chain) && (!chain.filled || isLine(chain)));
  for (const chain of open) {
    const others = open.flatMap((other) => (other === chain ? [] : endsOf(other)));
    const miss = endsOf(chain).find((end) => others.some((other) => distance(other, end) < NEAR_MISS * tolerance));
    if (miss || !isLine(chain)) {
      throw new FaultAt('An outline is open at {place}. Join its ends, or delete it.', miss ?? endOf(chain));
    }
  }
  const loops = all
    .filter((chain) => !open.includes(chain))
    .map((chain) => welded([...chain.sides, { from: endOf(chain), to: startOf(chain), turn: 0 }], tolerance));
  return { loops: loops.filter((sides) => sides.length > (sides.every(isStraight) ? 2 : 1)), strays: open.length };
}
