import type { MachineDocument } from 'wheelwork';
import { hullOf } from '../../shell/linkage/shapes';
import { minus, type Vector } from '../../shell/plane';
import { GROUND, isSolid, Refusal, unusedName, withPoint, withSettings, written } from './elements';
import { evenMass } from './mass';
import { tidied, withoutBody } from './removal';
import { moveJoint } from './reshaping';
import { sidesOf } from './shapes';
import {
  distance,
  findAgain,
  freeLetter,
  isLettered,
  type Joint,
  jointsOn,
  placeOn,
  SAME_PLACE,
  type Sketch,
  sketchOf,
  toBody,
} from './sketch';

/** Where a tool is used: on a joint, on a body between its joints, or on the bare board. */
export interface Spot {
  at: Vector;
  joint?: Joint;
  body?: string;
}

export const BLANK: MachineDocument = { format: 1, name: 'My linkage', elements: {} };

// A joint that no bar has reached yet is a small body of its own, which the first bar takes the place of.
const LONE = 'joint_';
const LONE_KG = 0.1;
const KG_PER_METRE = 1;

export const isLone = (sketch: Sketch, body: string): boolean =>
  body.startsWith(LONE) && jointsOn(sketch, body).length === 1;

/** Makes sure of a joint at each spot. */
export function withJoints(sketch: Sketch, spots: Spot[]): { sketch: Sketch; joints: Joint[] } {
  let now = sketch;
  const wanted = spots.map(({ at, joint, body }) => {
    if (joint) return joint;
    const name = freeLetter(now);
    const bearer = body ?? unusedName(now.document, LONE + name);
    const { inertia } = evenMass(LONE_KG, [[0, 0]]);
    const lone = { kind: 'body', mass: LONE_KG, inertia, position: written(at) };
    const document = body ? now.document : withSettings(now.document, bearer, lone);
    now = sketchOf(withPoint(document, bearer, name, body ? toBody(now.poses, body, at) : [0, 0]));
    return { name, at };
  });
  return { sketch: now, joints: wanted.flatMap((joint) => findAgain(now, joint) ?? []) };
}

export const addJoint = (sketch: Sketch, spot: Spot): MachineDocument =>
  tidied(sketch, withJoints(sketch, [spot]).sketch.document);

/** For a new pin or slider at a joint, which keeps the joint's name where it has one. */
export const nameAt = (sketch: Sketch, { name }: Joint): string =>
  unusedName(sketch.document, name.includes(' ') ? freeLetter(sketch) : name);

/**
 * Pins a place on a body to a joint: to one of the bodies that are `leaving`, so that it inherits what that held there,
 * or else to the ground if it can, so that a motor there turns one body alone.
 */
function pinned(sketch: Sketch, joint: Joint, body: string, at: Vector, leaving: string[]): MachineDocument {
  const b =
    joint.bodies.find((each) => leaving.includes(each)) ?? (joint.grounded ? GROUND : (joint.bodies[0] ?? GROUND));
  const on_b = written(b === GROUND ? joint.at : placeOn(joint, b));
  const settings = { kind: 'pin', a: body, b: b === GROUND ? undefined : b, on_a: written(at), on_b };
  return withSettings(sketch.document, nameAt(sketch, joint), settings);
}

function absorbing(document: MachineDocument, bodies: string[]): MachineDocument {
  return bodies.reduce((whole, body) => withoutBody(sketchOf(whole), body), document);
}

/** Pins a body that has no joint yet to whatever is at a spot. */
export function pinnedAt(before: Sketch, spot: Spot, body: string): MachineDocument {
  const { sketch, joints } = withJoints(before, [spot]);
  const [joint] = joints as [Joint];
  const lone = joint.bodies.filter((each) => isLone(sketch, each));
  return tidied(before, absorbing(pinned(sketch, joint, body, toBody(sketch.poses, body, joint.at), lone), lone));
}

/** A bar between two spots, or a plate between more. A plate takes the place of the bars between its corners. */
export function addBody(before: Sketch, spots: Spot[]): MachineDocument {
  const isRepeated = ({ at }: Spot, index: number) =>
    spots.findIndex((other) => distance(other.at, at) < SAME_PLACE) < index;
  if (spots.some(isRepeated)) throw new Refusal('A bar needs a length. Draw it between two different places.');
  let { sketch, joints } = withJoints(before, spots);
  const all = [...sketch.poses.keys()];
  const whole = all.find((body) => joints.every(({ bodies }) => bodies.includes(body)));
  if (whole) throw new Refusal(`These joints are on one body already, ${whole}.`, [whole]);

  const replaced = all.filter((body) => {
    const own = jointsOn(sketch, body);
    if (isSolid(sketch.document, body)) return false;
    return own.every((joint) => joints.includes(joint)) && (own.length > 1 || isLone(sketch, body));
  });
  const names = joints.map(({ name }) => name).sort();
  const name = unusedName(
    sketch.document,
    names.every(isLettered) ? names.join('') : spots.length > 2 ? 'plate' : 'bar',
  );
  const origin = joints[0]?.at ?? [0, 0];
  const corners = joints.map(({ at }) => minus(at, origin));
  const edge = sidesOf(hullOf(corners)).reduce((sum, [from, to]) => sum + distance(from, to), 0);
  const mass = Number((KG_PER_METRE * edge).toPrecision(2));
  const body = { kind: 'body', mass, ...evenMass(mass, corners), position: written(origin) };
  sketch = sketchOf(withSettings(sketch.document, name, body));
  for (const joint of joints) {
    sketch = sketchOf(pinned(sketch, findAgain(sketch, joint) ?? joint, name, minus(joint.at, origin), replaced));
  }
  return tidied(before, absorbing(sketch.document, replaced));
}

/** Whether one joint may be dropped on another, to make one of the two. */
export const canJoin = (joint: Joint, target: Joint): boolean =>
  joint.bodies.length > 0 &&
  !(joint.grounded && target.grounded) &&
  !joint.ends.some(({ body, element }) =>
    target.ends.some((end) => end.element === element || (end.body === body && body !== GROUND)),
  );

export function join(before: Sketch, joint: Joint, target: Joint): MachineDocument {
  const sketch = sketchOf(moveJoint(before, joint, target.at));
  const [body = GROUND] = joint.bodies;
  const [there = target] = sketch.joints.filter(({ name }) => name === target.name);
  const lone = [body, ...target.bodies].filter((each) => isLone(sketch, each)).slice(0, 1);
  const joined = pinned(sketch, there, body, toBody(sketch.poses, body, target.at), lone);
  // The moved joint's own name and trace end here.
  const points = joint.ends.filter(({ kind, slot }) => kind === 'point' && isLettered(slot));
  const unnamed = points.reduce((document, { element, slot }) => withPoint(document, element, slot), joined);
  return tidied(sketch, absorbing(unnamed, lone));
}
