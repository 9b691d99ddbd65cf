// From a file's curves to the outlines of bodies.
import { boxOf, boxOfSides, circleOf, type Side } from '../../shell/linkage/sides';
import { minus, plus, times, type Vector } from '../../shell/plane';
import { counted } from '../../workbench/units';
import { rounded, written } from '../model/elements';
import { placeText } from '../model/faults';
import { chainOf, type Figure, type Outline } from '../model/outlines';
import { FaultAt, loopsOf } from './chains';
import type { Drawing } from './drawing';
import { fitted } from './fitting';
import { type Region, regionsOf } from './regions';

/** One body's worth of a drawing. */
export interface Piece {
  outline: Outline;
  /** Of its frame's origin, from the middle of the drawing. */
  position: Vector;
}

export interface Cutout {
  pieces: Piece[];
  /** The drawing's width and height. */
  size: Vector;
  notes: string[];
}

/** How far a fitted arc may stray, and how far apart two ends may be and still meet, as a share of the drawing's size. */
const TOLERANCE = 1e-4;
// Four Bézier curves, which is how most programs write a circle, stray from it by 0.03% of the radius.
const ROUND = 5e-4;
// The core wants an arc's three points 0.01 mm apart.
const SHORTEST_SIDE_M = 2.5e-5;
const MOST_SIDES = 2000;
const MOST_PIECES = 30;

const middleOf = ([least, most]: [Vector, Vector]): Vector => times(plus(least, most), 0.5);

function figureOf(sides: Side[], origin: Vector): Figure {
  const circle = circleOf(sides, ROUND);
  if (!circle) return chainOf(sides, origin);
  const at = written(minus(circle.centre, origin));
  return { circle: rounded(circle.radius), ...(at.some(Boolean) && { at }) };
}

function pieceOf({ edge, holes }: Region, middle: Vector): Piece {
  const origin = circleOf(edge, ROUND)?.centre ?? middleOf(boxOfSides(edge));
  const shape = figureOf(edge, origin);
  const outline = holes.length > 0 ? { shapes: [shape], holes: holes.map((hole) => figureOf(hole, origin)) } : shape;
  return { outline, position: minus(origin, middle) };
}

function cut({ strokes, notes }: Drawing): Cutout {
  const marks = strokes.flatMap(({ curves }) => curves.flatMap((curve) => [0, 0.25, 0.5, 0.75, 1].map(curve)));
  if (!marks.flat().every(Number.isFinite)) throw new Error('It is damaged: a shape lacks one of its numbers.');
  const [low, high] = boxOf(marks);
  const tolerance = TOLERANCE * Math.max(...minus(high, low));
  let count = 0;
  const chains = strokes.map(({ curves, filled }) => ({
    filled,
    sides: curves.flatMap((curve) => {
      const sides = fitted(curve, tolerance);
      count += sides.length;
      if (count > MOST_SIDES) throw new Error(`It needs over ${MOST_SIDES} lines and arcs. Simplify its paths.`);
      return sides;
    }),
  }));
  const { loops, strays } = loopsOf(
    chains.filter(({ sides }) => sides.length > 0),
    Math.max(tolerance, SHORTEST_SIDE_M),
  );
  const regions = regionsOf(loops, tolerance);
  if (regions.length === 0) throw new Error(['It has no closed outline.', ...notes].join(' '));
  if (regions.length > MOST_PIECES) {
    throw new Error(`It has ${regions.length} separate pieces, and the limit is ${MOST_PIECES}.`);
  }
  const box = boxOfSides(regions.flatMap(({ edge }) => edge));
  return {
    pieces: regions.map((region) => pieceOf(region, middleOf(box))),
    size: minus(box[1], box[0]),
    notes: [...notes, ...(strays > 0 ? [`Left out: ${counted(strays, 'loose line')}.`] : [])],
  };
}

export function cutoutOf(drawing: Drawing): Cutout {
  try {
    return cut(drawing);
  } catch (error) {
    if (!(error instanceof FaultAt)) throw error;
    const [x, y] = error.place;
    throw new Error(error.message.replace('{place}', placeText([x, drawing.yDown ? -y : y])));
  }
}
