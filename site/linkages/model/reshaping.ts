import type { MachineDocument } from 'wheelwork';
import { hullOf } from '../../shell/linkage/shapes';
import { cross, dot, lengthOf, minus, plus, times, unit, type Vector } from '../../shell/plane';
import { Refusal, rounded, settingsOf, vectorOf, withSettings, written } from './elements';
import { withMassesFollowing } from './mass';
import { allInOwnFrames, bothEnds, restLengthOf, spanOf, withEnd } from './places';
import { meetingOfCircles, sidesOf } from './shapes';
import {
  distance,
  type End,
  elementsAt,
  isGuide,
  type Joint,
  jointsOn,
  placeOn,
  SAME_PLACE,
  type Sketch,
  sketchOf,
  toBody,
  toWorld,
} from './sketch';

export const directionOf = ({ document }: Sketch, slider: string): Vector =>
  unit(vectorOf(document, document.elements[slider]?.direction ?? [1, 0], ''));

/** The pin that a slot runs through, in the moving body that it is cut in. One on the ground comes first. */
function pivotOfSlot(sketch: Sketch, guide: End): Joint | undefined {
  const direction = directionOf(sketch, guide.element);
  const onLine = jointsOn(sketch, guide.body).filter(
    (joint) =>
      elementsAt(joint, 'pin').length > 0 &&
      Math.abs(cross(direction, minus(placeOn(joint, guide.body), guide.at))) < SAME_PLACE,
  );
  return onLine.find(({ grounded }) => grounded) ?? onLine[0];
}

/** Brings a guide back under its block: a slot through a pin turns about that pin, and any other moves sideways. */
function withGuideMended(before: Sketch, document: MachineDocument, guide: End, moved: Joint, to: Vector) {
  const pivot = pivotOfSlot(before, guide);
  if (pivot !== moved && !elementsAt(moved, 'slider').includes(guide.element)) return document;
  const after = sketchOf(document);
  const block = toBody(after.poses, guide.body, toWorld(after.poses, bothEnds(after, guide.element)[0]));
  const direction = directionOf(after, guide.element);
  const hinge = pivot && toBody(after.poses, guide.body, pivot === moved ? to : pivot.at);
  if (!pivot || !hinge || distance(block, hinge) < SAME_PLACE) {
    const along = dot(minus(block, guide.at), direction);
    return withEnd(after, document, guide, minus(block, times(direction, along)));
  }
  const aim = times(unit(minus(block, hinge)), dot(minus(block, hinge), direction) < 0 ? -1 : 1);
  // The slider's travel is still counted from as far along the slot.
  const origin = plus(hinge, times(aim, dot(minus(guide.at, placeOn(pivot, guide.body)), direction)));
  return withSettings(withEnd(after, document, guide, origin), guide.element, { direction: written(aim) });
}

/** Every other joint stays where it is, so the bars that meet here change their lengths. A spring keeps its stretch. */
export function moveJoint(sketch: Sketch, joint: Joint, to: Vector): MachineDocument {
  const links = elementsAt(joint, 'rod', 'coil');
  const neighbour = sketch.joints.find(
    (other) =>
      other !== joint &&
      distance(other.at, to) < SAME_PLACE &&
      other.ends.some(({ body, element }) => joint.bodies.includes(body) || links.includes(element)),
  );
  if (neighbour)
    throw new Refusal(`${joint.name} cannot lie on ${neighbour.name}: the bar between them needs a length.`);

  let { document } = sketch;
  for (const end of joint.ends) document = withEnd(sketch, document, end, toBody(sketch.poses, end.body, to));
  const after = sketchOf(document);
  for (const name of links) {
    const { kind, slack } = settingsOf(document, name);
    const span = spanOf(after, name);
    const kept = kind === 'coil' || slack ? span + restLengthOf(sketch, name) - spanOf(sketch, name) : span;
    document = withSettings(document, name, { length: rounded(kept > 0 ? kept : span) });
  }
  for (const guide of sketch.ends.filter(isGuide)) document = withGuideMended(sketch, document, guide, joint, to);
  return withMassesFollowing(sketch, document);
}

/** The sides whose lengths can be typed: round a plate's edge, or from joint to joint along a bar. */
export function sidesOn(sketch: Sketch, body: string): [Joint, Joint][] {
  const joints = jointsOn(sketch, body);
  const hull = hullOf(joints.map((joint) => placeOn(joint, body)));
  const rim = joints
    .filter((joint) => hull.includes(placeOn(joint, body)))
    .sort((a, b) => hull.indexOf(placeOn(a, body)) - hull.indexOf(placeOn(b, body)));
  const inOrder = (side: [Joint, Joint]) => side.sort((a, b) => joints.indexOf(a) - joints.indexOf(b));
  if (rim.length > 2) return sidesOf(rim).map(inOrder);
  const [start = [0, 0]] = hull;
  const along = joints.toSorted((a, b) => distance(placeOn(a, body), start) - distance(placeOn(b, body), start));
  return sidesOf(along)
    .slice(0, along.length - 1)
    .map(inOrder);
}

export const lengthOfSide = (body: string, [from, to]: [Joint, Joint]): number =>
  distance(placeOn(from, body), placeOn(to, body));

/** Changes one side of a body and no other length. The poses become guesses, from which the core assembles it. */
export function setSide(sketch: Sketch, body: string, [from, to]: [Joint, Joint], length: number): MachineDocument {
  if (!(length > SAME_PLACE)) throw new Refusal('Length: it must be above 0 mm.');
  const [start, end] = [placeOn(from, body), placeOn(to, body)];
  const joints = jointsOn(sketch, body);
  const sides = sidesOn(sketch, body);
  const along = minus(end, start);
  let shift = times(along, length / lengthOf(along) - 1);
  let moving = joints.filter((joint) => dot(minus(placeOn(joint, body), end), along) > -1e-12);

  if (hullOf(joints.map((joint) => placeOn(joint, body))).length > 2) {
    const next = sides.find((side) => side.includes(to) && !side.includes(from))?.find((joint) => joint !== to) ?? from;
    const beyond = placeOn(next, body);
    const corner = meetingOfCircles(start, length, beyond, distance(beyond, end), end);
    if (!corner) throw new Refusal(`Length: the other sides of ${body} cannot meet a side of that length.`, [body]);
    [shift, moving] = [minus(corner, end), [to]];
  }

  let document = allInOwnFrames(sketch);
  const ends = moving.flatMap((joint) => joint.ends).filter((each) => each.body === body);
  for (const each of ends) {
    document = withEnd(sketch, document, each, plus(each.at, shift));
  }
  return withMassesFollowing(sketch, document);
}

/** Of a rod or a rope, or of a coil when it is relaxed. */
export function setRestLength(sketch: Sketch, name: string, length: number): MachineDocument {
  if (!(length > SAME_PLACE)) throw new Refusal('Length: it must be above 0 mm.');
  const isRod = sketch.document.elements[name]?.kind === 'rod';
  return withSettings(isRod ? allInOwnFrames(sketch) : sketch.document, name, { length: rounded(length) });
}
