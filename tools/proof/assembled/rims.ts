// What can be read back from the toothed loops of two wheels.
import type { Point } from './design.ts';
import { wrapped } from './moves.ts';
import { areaOf, edgesOf, type Loop } from './sections.ts';

/** About the wheel's axis. */
export interface Rim {
  loop: Loop;
  teeth: number;
  isRing: boolean;
  /** The least and the most. */
  radii: [number, number];
}

/** A circle halfway up the teeth crosses each of them twice. */
function measured(loop: Loop, isRing: boolean): Rim {
  const radii = loop.map(([x, y]) => Math.hypot(x, y));
  const [least, most] = [radii.reduce((a, b) => Math.min(a, b)), radii.reduce((a, b) => Math.max(a, b))];
  const middle = (least + most) / 2;
  const crossings = radii.filter((radius, at) => radius > middle !== Number(radii.at(at - 1)) > middle);
  return { loop, teeth: crossings.length / 2, isRing, radii: [least, most] };
}

/** The teeth are on the outer loop, or in the largest hole if they are deeper there and it is about the axis. */
export function rimOf(section: Loop[]): Rim {
  const loops = section.toSorted((one, other) => areaOf(one) - areaOf(other));
  const outer = measured(loops.at(-1) as Loop, false);
  const inner = measured(loops[0] as Loop, true);
  const depthOf = ({ radii }: Rim): number => radii[1] - radii[0];
  return loops.length === 2 && depthOf(inner) > depthOf(outer) ? inner : outer;
}

/** The second wheel's axis is at the origin, and the first one's on the x axis at `distance`. */
export interface Engagement {
  rims: [Rim, Rim];
  distance: number;
  angles: [number, number];
}

function placed(loop: Loop, angle: number, shift: number): Loop {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return loop.map(([x, y]) => [shift + cos * x - sin * y, sin * x + cos * y]);
}

/** Gives, for each place where a corner's circle about the origin crosses an edge, the turn that takes it there. */
function* turnsToMeet(corners: Point[], edges: [Point, Point][]): Generator<number> {
  for (const [x, y] of corners) {
    const squared = x * x + y * y;
    for (const [[x0, y0], [x1, y1]] of edges) {
      const from = x0 * x0 + y0 * y0 - squared;
      if (from > 0 === x1 * x1 + y1 * y1 > squared) continue;
      const [dx, dy] = [x1 - x0, y1 - y0];
      const [length, along] = [dx * dx + dy * dy, x0 * dx + y0 * dy];
      const share = (-along + (from > 0 ? -1 : 1) * Math.sqrt(Math.max(0, along ** 2 - length * from))) / length;
      yield wrapped(Math.atan2(y0 + share * dy, x0 + share * dx) - Math.atan2(y, x));
    }
  }
}

/** The angle through which the second wheel is free while the first is held. It is infinite if its teeth slip past. */
export function playOf({ rims: [held, free], distance, angles }: Engagement): number {
  const isAmong = ({ radii, isRing }: Rim, axis: number, [x, y]: Point): boolean =>
    isRing ? Math.hypot(x - axis, y) >= radii[0] : Math.hypot(x - axis, y) <= radii[1];
  const heldEdges = edgesOf(placed(held.loop, angles[0], distance)).filter((edge) =>
    edge.some((end) => isAmong(free, 0, end)),
  );
  // A pitch more on each side takes in the teeth that come into reach as the wheel turns.
  const pitch = (2 * Math.PI) / free.teeth;
  const towards = free.isRing || !held.isRing ? 0 : Math.PI;
  const offCentre = ([x, y]: Point): number => Math.abs(wrapped(Math.atan2(y, x) - towards));
  const reach = heldEdges.reduce((most, [end]) => Math.max(most, offCentre(end)), 0) + pitch;
  const freeEdges = edgesOf(placed(free.loop, angles[1], 0)).filter(([end]) => offCentre(end) < reach);
  const cornersOf = (edges: [Point, Point][]): Point[] => edges.map(([, end]) => end);

  let [forward, backward] = [Infinity, Infinity];
  const take = (turn: number): void => {
    if (turn >= 0) forward = Math.min(forward, turn);
    else backward = Math.min(backward, -turn);
  };
  for (const turn of turnsToMeet(cornersOf(freeEdges), heldEdges)) take(turn);
  for (const turn of turnsToMeet(cornersOf(heldEdges), freeEdges)) take(-turn);
  return forward + backward < pitch ? forward + backward : Infinity;
}
