import type { MachineDocument } from 'wheelwork';
import { outlineOf } from '../../workbench/document/outline';
import { referencesIn } from '../../workbench/document/references';
import { removeNamed } from '../../workbench/document/removal';
import { touchingNothing } from './contacts';
import { GROUND, isSolid, ofKind, Refusal, withPoint, withSettings } from './elements';
import { withMassesFollowing } from './mass';
import { bothEnds, withEnd } from './places';
import {
  coincide,
  type End,
  elementsAt,
  findAgain,
  freeLetter,
  isLettered,
  type Joint,
  jointsOn,
  placeOn,
  type Sketch,
  sketchOf,
} from './sketch';

/** The loads that follow an element which has gone, as a gas force follows its crank. The board cannot mend those. */
function strandedLoads(before: MachineDocument, after: MachineDocument): string[] {
  const isGone = (name = '') => Object.hasOwn(before.elements, name) && !Object.hasOwn(after.elements, name);
  const readers = [...referencesIn(after)]
    .filter(({ among, path, steps }) => among === 'elements' && path[0] === 'elements' && isGone(steps[0]))
    .map(({ path }) => path[1]);
  return ofKind(after, 'force', 'torque').flatMap(([name]) => (readers.includes(name) ? [name] : []));
}

/** Without an element and all that is attached to it, as in the workbench, and without the loads that follow it. */
export function without(document: MachineDocument, name: string): MachineDocument {
  if (!Object.hasOwn(document.elements, name)) return document;
  const outline = outlineOf(JSON.stringify(document));
  if (!outline) throw new Refusal('This document is too large to be edited here.');
  const changes = removeNamed(outline, name).changes.toSorted((a, b) => b.from - a.from);
  const rest: MachineDocument = JSON.parse(
    changes.reduce(
      (text, { from, to = from, insert = '' }) => text.slice(0, from) + insert + text.slice(to),
      outline.text,
    ),
  );
  return strandedLoads(document, rest).reduce(without, rest);
}

const isHeld = (joint?: Joint): boolean => joint !== undefined && elementsAt(joint, 'pin', 'slider').length > 0;

/** Whether a formula or a curve may read this point. */
export const isRead = (document: MachineDocument, { slot }: End): boolean =>
  JSON.stringify(document).includes(`points.${slot}.`);

/**
 * A free end of a bar exists in a document only as a named point. So a corner gets one when the last thing that held it
 * goes, and gives it up when it is first pinned.
 */
export function tidied(before: Sketch, document: MachineDocument, gone?: Joint): MachineDocument {
  const after = sketchOf(document);
  for (const joint of after.joints) {
    if (!isHeld(joint) || isHeld(findAgain(before, joint))) continue;
    for (const end of joint.ends) {
      const isSpare = end.kind === 'point' && isLettered(end.slot) && !isRead(document, end);
      if (isSpare) document = withPoint(document, end.body, end.slot);
    }
  }
  for (const joint of before.joints) {
    if (joint === gone || elementsAt(joint, 'pin', 'slider', 'rod', 'pivot').length === 0) continue;
    for (const body of joint.bodies.filter((name) => after.poses.has(name))) {
      const corner = { ...joint.ends[0], body, at: placeOn(joint, body) };
      const holds = (end: End) => end.kind !== 'force' && end.kind !== 'coil' && coincide(end, corner);
      if (after.joints.some(({ ends }) => ends.some(holds))) continue;
      document = withPoint(
        document,
        body,
        isLettered(joint.name) ? joint.name : freeLetter(sketchOf(document)),
        corner.at,
      );
    }
  }
  return withMassesFollowing(before, document);
}

/** Takes a body, or the ground, out of a joint. Whatever else it held there passes to a body that it was pinned to. */
export function leaving(sketch: Sketch, joint: Joint, body: string): MachineDocument {
  const own = joint.ends.filter((end) => end.body === body && end.kind !== 'pivot');
  const otherEnd = ({ element, slot }: End) => bothEnds(sketch, element)[slot === 'a' ? 1 : 0];
  const link = own.findLast((end) => end.kind === 'pin' && otherEnd(end).body !== GROUND);
  if (!link) return sketch.document;
  const heir = otherEnd(link);
  let { document } = sketch;
  for (const end of own) {
    const wouldHoldItself = end.kind !== 'point' && end.kind !== 'force' && otherEnd(end).body === heir.body;
    document = wouldHoldItself ? without(document, end.element) : withEnd(sketch, document, end, heir.at, heir.body);
  }
  return document;
}

/** The other bodies at its joints stay joined to each other. */
export function withoutBody(sketch: Sketch, body: string): MachineDocument {
  let now = sketch;
  for (const joint of jointsOn(sketch, body)) now = sketchOf(leaving(now, findAgain(now, joint) ?? joint, body));
  return without(touchingNothing(now.document, body), body);
}

export function removeElement(sketch: Sketch, name: string): MachineDocument {
  return tidied(sketch, sketch.poses.has(name) ? withoutBody(sketch, name) : without(sketch.document, name));
}

/** A bar that ends at it goes with it, a plate loses that corner, and a shape stays as it is. */
export function removeJoint(sketch: Sketch, joint: Joint): MachineDocument {
  let { document } = sketch;
  for (const { kind, element, slot } of joint.ends) {
    if (kind === 'point') document = withPoint(document, element, slot);
    else if (kind === 'pivot') document = withSettings(document, element, { pivot: undefined });
    else document = without(document, element);
  }
  for (const body of joint.bodies) {
    if (jointsOn(sketch, body).length <= 2 && !isSolid(document, body))
      document = withoutBody(sketchOf(document), body);
  }
  return tidied(sketch, document, joint);
}
