// The core takes lines and arcs. Any other curve becomes pairs of arcs that share their tangents, so that what was
// smooth in the file still rolls smoothly.
import { distanceToSide, type Side, sideThrough } from '../../shell/linkage/sides';
import { cross, dot, lengthOf, minus, plus, times, unit, type Vector } from '../../shell/plane';
import type { Curve } from './drawing';

const SAMPLES = Array.from({ length: 12 }, (_, step) => (step + 0.5) / 12);
// A curve is taken for a true line or arc if it strays by less than this share of the tolerance.
const EXACT = 1e-3;
// The worst place may lie between two samples.
const MARGIN = 0.8;
const TANGENT_STEP = 1e-6;
const DEEPEST = 12;

const turnBetween = (a: Vector, b: Vector): number => Math.atan2(cross(a, b), dot(a, b));

const tangentOf = (curve: Curve, share: number): Vector =>
  unit(minus(curve(Math.min(1, share + TANGENT_STEP)), curve(Math.max(0, share - TANGENT_STEP))));

/** Two arcs whose tangents, from each end to where they cross, all have one length d. */
function biarc(from: Vector, leaving: Vector, to: Vector, arriving: Vector): Side[] {
  const chord = minus(to, from);
  const along = dot(chord, plus(leaving, arriving));
  const squared = dot(chord, chord);
  const d = squared / (along + Math.sqrt(along ** 2 + 2 * (1 - dot(leaving, arriving)) * squared));
  const joint = times(plus(plus(from, to), times(minus(leaving, arriving), d)), 0.5);
  return [
    { from, to: joint, turn: 2 * turnBetween(leaving, minus(joint, from)) },
    { from: joint, to, turn: 2 * turnBetween(minus(to, joint), arriving) },
  ];
}

/** Lines and arcs that stay within `tolerance` of a curve. */
export function fitted(curve: Curve, tolerance: number, start = 0, end = 1, depth = 0): Side[] {
  const [from, to, middle] = [curve(start), curve(end), (start + end) / 2];
  const samples = SAMPLES.map((share) => curve(start + share * (end - start)));
  const holds = (sides: Side[], within: number) =>
    sides.every(({ turn }) => Math.abs(turn) < Math.PI + 1e-6) &&
    samples.every((point) => sides.some((side) => distanceToSide(point, side) <= within));
  const line = { from, to, turn: 0 };
  if (depth === DEEPEST || holds([line], EXACT * tolerance)) return [line];
  if (lengthOf(minus(to, from)) > 0) {
    const arc = sideThrough(from, curve(middle), to);
    if (holds([arc], EXACT * tolerance)) return [arc];
    const pair = biarc(from, tangentOf(curve, start), to, tangentOf(curve, end));
    if (holds(pair, MARGIN * tolerance)) return pair;
  }
  return [...fitted(curve, tolerance, start, middle, depth + 1), ...fitted(curve, tolerance, middle, end, depth + 1)];
}
