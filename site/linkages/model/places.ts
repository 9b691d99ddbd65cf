import type { MachineDocument } from 'wheelwork';
import { JOINT_KINDS } from '../../shell/linkage/linkage';
import type { Vector } from '../../shell/plane';
import { constantOf, GROUND, rounded, settingsOf, withPoint, withSettings, written } from './elements';
import { distance, type End, type Poses, type Sketch, sketchOf, toWorld } from './sketch';

const UNMOVED = 1e-11;

/** Those of a pin, a slider, a rod or a coil. */
export const bothEnds = ({ ends }: Sketch, name: string): [End, End] =>
  ends.filter(({ element }) => element === name) as [End, End];

export function spanOf(sketch: Sketch, name: string): number {
  const [a, b] = bothEnds(sketch, name);
  return distance(toWorld(sketch.poses, a), toWorld(sketch.poses, b));
}

/** A rod's length, or a coil's when it is relaxed. */
export const restLengthOf = (sketch: Sketch, name: string): number =>
  constantOf(sketch.document, sketch.document.elements[name]?.length, 'm') ?? spanOf(sketch, name);

/** Gives an element's place in its bodies' own frames, with its length, so that it holds in any pose. */
function inOwnFrames(sketch: Sketch, document: MachineDocument, name: string): MachineDocument {
  const { kind, at, ends, length } = settingsOf(document, name);
  if (!JOINT_KINDS.includes(String(kind))) return document;
  const [a, b] = bothEnds(sketch, name);
  return withSettings(document, name, {
    ...(Boolean(at || ends) && { at: undefined, ends: undefined, on_a: written(a.at), on_b: written(b.at) }),
    ...((kind === 'rod' || kind === 'coil') && length === undefined && { length: rounded(spanOf(sketch, name)) }),
  });
}

/** For an edit after which the core will move the bodies to close the loops. */
export const allInOwnFrames = (sketch: Sketch): MachineDocument =>
  sketch.ends.reduce((document, { element }) => inOwnFrames(sketch, document, element), sketch.document);

/** Puts an end of the sketch at another place of its body, or of another body. */
export function withEnd(sketch: Sketch, document: MachineDocument, end: End, at: Vector, body = end.body) {
  const { element, kind, slot } = end;
  if (kind === 'point')
    return withPoint(body === end.body ? document : withPoint(document, end.body, slot), body, slot, at);
  if (kind === 'pivot') return withSettings(document, element, { pivot: written(at) });
  if (kind === 'force') return withSettings(document, element, { on: body, at: written(at) });
  return withSettings(inOwnFrames(sketch, document, element), element, {
    ...(body !== end.body && { [slot]: body === GROUND ? undefined : body }),
    [`on_${slot}`]: written(at),
  });
}

/** The same linkage, starting from other poses. */
export function posed(sketch: Sketch, poses: Poses): Sketch {
  let { document } = sketch;
  for (const [name, before] of sketch.poses) {
    const { position, angle } = poses.get(name) ?? before;
    if (distance(position, before.position) + Math.abs(angle - before.angle) < UNMOVED) continue;
    for (const { body, element } of sketch.ends) if (body === name) document = inOwnFrames(sketch, document, element);
    document = withSettings(document, name, { position: written(position), angle: rounded(angle) });
  }
  return document === sketch.document ? sketch : sketchOf(document);
}
