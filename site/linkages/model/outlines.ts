// A body's `outline` as a document writes it, where that is plain lines, arcs and circles.
import type { MachineDocument } from 'wheelwork';
import { isStraight, pointAlong, type Side, sideThrough } from '../../shell/linkage/sides';
import { minus, times, type Vector } from '../../shell/plane';
import { isObject, itemsOf, withValue } from '../../workbench/document/values';
import { constantOf, rounded, vectorOf, written } from './elements';

export type Step = Vector | { through: Vector; to: Vector };
/** A point, and then each side's end. The last is the first again. */
export type Chain = Step[];
export type Circle = { circle: number; at?: Vector };
export type Figure = Chain | Circle;
export type Outline = Figure | { shapes: Figure[]; holes?: Figure[] };

export const endOfStep = (step: Step): Vector => (Array.isArray(step) ? step : step.to);

export function chainOf(sides: Side[], origin: Vector): Chain {
  const own = (point: Vector) => written(minus(point, origin));
  const steps = sides.map((side) =>
    isStraight(side) ? own(side.to) : { through: own(pointAlong(side, 0.5)), to: own(side.to) },
  );
  return [own((sides[0] as Side).from), ...steps];
}

/** About its middle. */
export function rectangle([width, height]: Vector): Chain {
  const corner = (x: number, y: number) => written([(x * width) / 2, (y * height) / 2]);
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)];
}

function figureIn(document: MachineDocument, given: unknown): Figure | undefined {
  const point = (value: unknown) => vectorOf(document, value);
  if (Array.isArray(given)) {
    return given.map((step) => (isObject(step) ? { through: point(step.through), to: point(step.to) } : point(step)));
  }
  const circle = isObject(given) ? constantOf(document, given.circle, 'm') : undefined;
  if (!isObject(given) || circle === undefined) return undefined;
  return given.at ? { circle, at: point(given.at) } : { circle };
}

/** A body's shapes and holes in SI. Nothing if one of them is generated. */
export function figuresOf(document: MachineDocument, body: string): { shapes: Figure[]; holes: Figure[] } | undefined {
  const given = document.elements[body]?.outline;
  const whole = isObject(given) && given.shapes ? given : { shapes: [given], holes: [] };
  const [shapes = [], holes = []] = [whole.shapes, whole.holes].map((list) =>
    itemsOf(list).map((each) => figureIn(document, each)),
  );
  return [...shapes, ...holes].every(Boolean) ? { shapes: shapes as Figure[], holes: holes as Figure[] } : undefined;
}

/** In the shortest form that holds it. */
export function outlineOf(shapes: Figure[], holes: Figure[]): Outline {
  if (holes.length > 0) return { shapes, holes };
  return shapes.length === 1 ? (shapes[0] as Figure) : { shapes };
}

export function scaled(figure: Figure, factor: number): Figure {
  const point = (at: Vector) => written(times(at, factor));
  if (Array.isArray(figure)) {
    return figure.map((step) =>
      Array.isArray(step) ? point(step) : { through: point(step.through), to: point(step.to) },
    );
  }
  return { circle: rounded(figure.circle * factor), ...(figure.at && { at: point(figure.at) }) };
}

export const sidesOfChain = (chain: Chain): Side[] =>
  chain.slice(1).map((step, index) => {
    const from = endOfStep(chain[index] as Step);
    return Array.isArray(step) ? { from, to: step, turn: 0 } : sideThrough(from, step.through, step.to);
  });

/** The width and height of a chain that `rectangle` could have made. */
export function sizeOfBlock(figure?: Figure): Vector | undefined {
  const corner = Array.isArray(figure) && figure[2];
  if (!Array.isArray(corner)) return undefined;
  const size = times(corner, 2);
  return Math.min(...size) > 0 && JSON.stringify(rectangle(size)) === JSON.stringify(figure) ? size : undefined;
}

/** A corner of a chain, or the point through which one of its arcs runs. */
export interface Handle {
  step: number;
  isBend: boolean;
  at: Vector;
}

// More would lie on top of each other.
const MOST_HANDLED = 40;

/** For an outline that is one short chain. */
export function handlesOf(document: MachineDocument, body: string): Handle[] {
  const given = document.elements[body]?.outline;
  if (!Array.isArray(given) || given.length > MOST_HANDLED + 1) return [];
  return (figureIn(document, given) as Chain).flatMap((each, step) => [
    ...(step > 0 ? [{ step, isBend: false, at: endOfStep(each) }] : []),
    ...(Array.isArray(each) ? [] : [{ step, isBend: true, at: each.through }]),
  ]);
}

export function withHandleAt(document: MachineDocument, body: string, { step, isBend }: Handle, to: Vector): unknown {
  const chain = itemsOf(document.elements[body]?.outline);
  const path = Array.isArray(chain[step]) ? [step] : [step, isBend ? 'through' : 'to'];
  const moved = withValue(chain, path, written(to));
  return step === chain.length - 1 && !isBend ? withValue(moved, [0], written(to)) : moved;
}
