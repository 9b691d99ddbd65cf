import type { Manifold } from 'manifold-3d';
import { Box3, type Matrix4, Vector3 } from 'three';
import { type Body, type Closed, type Group, kernel, upright, withMoved } from './assembly.ts';
import type { Finding } from './finding.ts';

const ENVELOPE_SIDES = 96;

/** Where the solids go, and how much any two may have in common. */
export interface Clearance {
  bodies: Closed[];
  poseNames: string[];
  /** From the group's frame to the world's, in each pose. */
  placesOf(group: Group): Matrix4[];
  unit: string;
  measure(common: Manifold): number;
  /** Infinite for two that need not be measured. */
  allowed(a: Closed, b: Closed): number;
}

/** A body, and the tube about its group's axis that holds it at any angle. */
interface Bounded {
  body: Closed;
  box: Box3;
  along: [number, number];
  radii: [number, number];
}

/** From the origin to the edge, as seen along z. */
function squaredDistanceTo(from: Vector3, to: Vector3): number {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const share = Math.min(1, Math.max(0, -(from.x * x + from.y * y) / (x * x + y * y) || 0));
  return (from.x + share * x) ** 2 + (from.y + share * y) ** 2;
}

function tubeOf({ corners, group }: Body): Pick<Bounded, 'along' | 'radii'> {
  const turn = upright(group);
  const triangle = [new Vector3(), new Vector3(), new Vector3()];
  let [back, front, least, most] = [Infinity, -Infinity, Infinity, 0];
  for (let first = 0; first < corners.length; first += 3) {
    for (let i = 0; i < 3; i++) triangle[i]?.copy(corners[first + i] as Vector3).applyMatrix4(turn);
    let winding = 0;
    for (let i = 0; i < 3; i++) {
      const from = triangle[i] as Vector3;
      const to = triangle[(i + 1) % 3] as Vector3;
      winding += Math.sign(from.x * to.y - from.y * to.x);
      least = Math.min(least, squaredDistanceTo(from, to));
      most = Math.max(most, from.x ** 2 + from.y ** 2);
      back = Math.min(back, from.z);
      front = Math.max(front, from.z);
    }
    if (Math.abs(winding) === 3) least = 0;
  }
  return { along: [back, front], radii: [Math.sqrt(least), Math.sqrt(most)] };
}

function boxOf({ solid }: Closed): Box3 {
  const { min, max } = solid.boundingBox();
  return new Box3(new Vector3(...min), new Vector3(...max));
}

const isRigid = (move: Matrix4): boolean => Math.abs(move.determinant() - 1) < 1e-9;

/** `move` takes b's frame to a's. */
function surelyApart(a: Bounded, b: Bounded, move: Matrix4): boolean {
  if (!b.box.clone().applyMatrix4(move).intersectsBox(a.box)) return true;
  if (!isRigid(move)) return false;
  if (!a.box.clone().applyMatrix4(move.clone().invert()).intersectsBox(b.box)) return true;
  const { axis } = a.body.group;
  if (Math.abs(b.body.group.axis.clone().transformDirection(move).dot(axis)) < 1 - 1e-12) return false;
  const distance = new Vector3().setFromMatrixPosition(move).projectOnPlane(axis).length();
  return (
    distance >= a.radii[1] + b.radii[1] || a.radii[0] >= distance + b.radii[1] || b.radii[0] >= distance + a.radii[1]
  );
}

function overlapOf(a: Manifold, b: Manifold, move: Matrix4, measure: Clearance['measure']): number {
  return withMoved(b, move, (moved) => {
    const common = a.intersect(moved);
    const amount = common.isEmpty() ? 0 : measure(common);
    common.delete();
    return amount;
  });
}

/** Whether b clears a at every angle of b. */
function envelopeClears(a: Bounded, b: Bounded, move: Matrix4): boolean {
  const [[from, to], [bore, outside]] = [b.along, b.radii];
  const rim = outside / Math.cos(Math.PI / ENVELOPE_SIDES);
  const outline: [number, number][] = [
    [bore, from],
    [rim, from],
    [rim, to],
    [bore, to],
  ];
  const envelope = kernel.Manifold.revolve(outline, ENVELOPE_SIDES);
  const place = move.clone().multiply(upright(b.body.group).invert());
  const volume = overlapOf(a.body.solid, envelope, place, (common) => common.volume());
  envelope.delete();
  return volume === 0;
}

const keyOf = (numbers: number[]): string => numbers.map((number) => Math.round(number * 1e7)).join();

/** The largest overlap of two bodies in any pose. Each way in which they stand to each other is measured once. */
function worstOf(a: Bounded, b: Bounded, moves: Matrix4[], measure: Clearance['measure']): [number, number] {
  const near = new Map<string, number>();
  for (const [pose, move] of moves.entries()) {
    if (surelyApart(a, b, move)) continue;
    const key = keyOf(move.elements);
    if (!near.has(key)) near.set(key, pose);
  }
  const axisOf = (move: Matrix4): string =>
    keyOf([...move.elements.slice(12), ...b.body.group.axis.clone().transformDirection(move)]);
  const axes = new Set([...near.values()].map((pose) => axisOf(moves[pose] as Matrix4)));
  const mostlyTurns = near.size > 2 * axes.size && moves.every(isRigid);
  const envelopes = new Map<string, boolean>();
  let worst: [number, number] = [0, 0];
  for (const pose of near.values()) {
    const move = moves[pose] as Matrix4;
    if (mostlyTurns) {
      const axis = axisOf(move);
      if (!envelopes.has(axis)) envelopes.set(axis, envelopeClears(a, b, move));
      if (envelopes.get(axis)) continue;
    }
    const amount = overlapOf(a.body.solid, b.body.solid, move, measure);
    if (amount > worst[0]) worst = [amount, pose];
  }
  return worst;
}

export function checkOverlaps(clearance: Clearance, progress?: (done: number) => void): Finding {
  const { bodies, poseNames, unit } = clearance;
  const places = new Map(bodies.map(({ group }) => [group, clearance.placesOf(group)]));
  // Of a pair, the first gives the frame. So what stands still comes first, and what stretches comes last.
  const rankOf = ({ group }: Body): number => {
    const own = places.get(group) ?? [];
    return Number(own.some((place) => !place.equals(own[0] as Matrix4))) + Number(!own.every(isRigid));
  };
  const all = bodies
    .toSorted((one, other) => rankOf(one) - rankOf(other))
    .map((body): Bounded => ({ body, box: boxOf(body), ...tubeOf(body) }));
  const faults: string[] = [];
  let largest = 0;
  for (const [index, a] of all.entries()) {
    progress?.(index / all.length);
    const toA = (places.get(a.body.group) ?? []).map((place) => place.clone().invert());
    for (const b of all.slice(index + 1)) {
      const allowed = clearance.allowed(a.body, b.body);
      if (allowed === Infinity) continue;
      const moves = toA.map((back, pose) => back.clone().multiply(places.get(b.body.group)?.[pose] as Matrix4));
      const [amount, pose] = worstOf(a, b, moves, clearance.measure);
      largest = Math.max(largest, amount);
      if (amount > allowed) {
        faults.push(`${a.body.name} and ${b.body.name} overlap by ${amount.toPrecision(3)} ${unit} ${poseNames[pose]}`);
      }
    }
  }
  const among = `any two of ${all.length} solids in ${poseNames.length} poses`;
  return { check: 'overlap', measured: `at most ${largest.toPrecision(2)} ${unit} between ${among}`, faults };
}
