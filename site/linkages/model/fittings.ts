import type { MachineDocument } from 'wheelwork';
import { minus, turned, unit, type Vector } from '../../shell/plane';
import { nameAt, type Spot, withJoints } from './building';
import {
  GROUND,
  ofKind,
  Refusal,
  rounded,
  USUAL_GRAVITY,
  unusedName,
  withPoint,
  withSettings,
  written,
} from './elements';
import { massOf } from './mass';
import { bothEnds, withEnd } from './places';
import { leaving, tidied, without } from './removal';
import {
  angleOf,
  distance,
  elementsAt,
  findAgain,
  freeLetter,
  type Joint,
  jointsOn,
  placeOn,
  SAME_PLACE,
  type Sketch,
  sketchOf,
  toBody,
  toWorld,
} from './sketch';

const FIRST_SPEED = '30 rpm';
// A new spring stretches by a fifth of its length under the weight of what it holds.
const FIRST_SAG = 0.2;

/** The joint at a spot, which is made if there is none, and the body that bears what is fitted there. */
function bearerAt(before: Sketch, spot: Spot): { sketch: Sketch; joint: Joint; body: string } {
  const { sketch, joints } = withJoints(before, [spot]);
  const [joint] = joints;
  const body = joint?.bodies[0];
  if (!joint || !body) throw new Refusal('This is a place on the ground, with no bar on it. Draw a bar from it first.');
  return { sketch, joint, body };
}

const withoutAll = (document: MachineDocument, names: string[]) => names.reduce(without, document);

/** A slider that it had goes, since it could not slide. */
export function fix(before: Sketch, spot: Spot): MachineDocument {
  const { sketch, joint, body } = bearerAt(before, spot);
  const onGround = elementsAt(joint, 'slider').filter((name) => bothEnds(sketch, name)[1].body === GROUND);
  const document = withoutAll(sketch.document, onGround);
  const pin = { kind: 'pin', a: body, on_a: written(placeOn(joint, body)), on_b: written(joint.at) };
  return tidied(before, withSettings(document, nameAt({ ...sketch, document }, joint), pin));
}

export function unfix(sketch: Sketch, joint: Joint): MachineDocument {
  if (elementsAt(joint, 'pin', 'pivot').length === 0) {
    throw new Refusal(`The ${joint.name} has only the ground to hold on to. Move it, or delete it.`);
  }
  let document = leaving(sketch, joint, GROUND);
  for (const body of elementsAt(joint, 'pivot')) document = withSettings(document, body, { pivot: undefined });
  return tidied(sketch, document);
}

/** Lets a joint slide along a line on the ground, and turn as it does. One that slides already takes the new line. */
export function addSlider(before: Sketch, spot: Spot, direction: Vector): MachineDocument {
  const [slider] = spot.joint ? elementsAt(spot.joint, 'slider') : [];
  if (slider) return setGuide(before, slider, direction);
  if (spot.joint?.grounded) {
    const freed = sketchOf(unfix(before, spot.joint));
    return addSlider(freed, { at: spot.at, joint: findAgain(freed, spot.joint) }, direction);
  }
  const { sketch, joint, body } = bearerAt(before, spot);
  const place = { on_a: written(placeOn(joint, body)), on_b: written(joint.at) };
  const settings = { kind: 'slider', a: body, ...place, direction: written(unit(direction)), turns: true };
  return tidied(before, withSettings(sketch.document, nameAt(sketch, joint), settings));
}

/** Lays a slider's line through its block, in a direction of the world. */
export function setGuide(sketch: Sketch, slider: string, direction: Vector, onto?: string): MachineDocument {
  const [block, guide] = bothEnds(sketch, slider);
  const body = onto ?? guide.body;
  const document = withEnd(
    sketch,
    sketch.document,
    guide,
    toBody(sketch.poses, body, toWorld(sketch.poses, block)),
    body,
  );
  return withSettings(document, slider, { direction: written(turned(unit(direction), -angleOf(sketch.poses, body))) });
}

/** Makes the guide a slot in a bar, which runs from the bar's first joint through the block, or a line on the ground. */
export function setGuideOn(sketch: Sketch, slider: string, body: string): MachineDocument {
  const [block, guide] = bothEnds(sketch, slider);
  const at = toWorld(sketch.poses, block);
  const pivot = jointsOn(sketch, body).find((joint) => distance(joint.at, at) > SAME_PLACE);
  if (!pivot) return setGuide(sketch, slider, [1, 0], body);
  const aimed = setGuide(sketch, slider, minus(at, pivot.at), body);
  return withEnd(sketch, aimed, guide, placeOn(pivot, body), body);
}

/** The drives on a joint's pins and sliders. */
export function motorsAt({ document }: Sketch, joint: Joint): string[] {
  const axes = elementsAt(joint, 'pin', 'slider', 'pivot');
  return ofKind(document, 'drive').flatMap(([name, { on }]) => (axes.includes(String(on)) ? [name] : []));
}

/** A joint with nothing to turn against is first fixed to the ground. */
export function addMotor(sketch: Sketch, spot: Spot): MachineDocument {
  const axes = spot.joint?.ends.filter(({ kind }) => kind === 'pin' || kind === 'pivot') ?? [];
  const axis = axes.find(({ body }) => body === GROUND) ?? axes[0];
  if (!axis) {
    if (spot.joint && elementsAt(spot.joint, 'slider').length > 0) {
      throw new Refusal('A motor turns a pin, and this joint slides. Put it on the fixed end of a crank.');
    }
    const fixed = sketchOf(fix(sketch, spot));
    return addMotor(fixed, { at: spot.at, joint: findAgain(fixed, spot.joint ?? { name: '', at: spot.at }) });
  }
  const drive = { kind: 'drive', on: axis.element, speed: FIRST_SPEED };
  return withSettings(sketch.document, unusedName(sketch.document, 'motor'), drive);
}

/** An end on the bare board is held by the ground. The spring starts relaxed. */
export function addSpring(sketch: Sketch, from: Spot, to: Spot): MachineDocument {
  const ends = [from, to].map(({ at, joint, body = joint?.bodies[0] ?? GROUND }) => ({
    body,
    at: written(joint ? placeOn(joint, body) : toBody(sketch.poses, body, at)),
  }));
  const [a, b] = ends[0]?.body === GROUND ? ends.toReversed() : ends;
  const length = rounded(distance(from.at, to.at));
  if (!a || !b || a.body === b.body || length < SAME_PLACE) {
    throw new Refusal('A spring joins two bodies, or a body and the ground. Drag from a joint to where it is held.');
  }
  const stiffness = Number((((massOf(sketch, a.body) || 1) * USUAL_GRAVITY) / (FIRST_SAG * length)).toPrecision(1));
  return withSettings(sketch.document, unusedName(sketch.document, 'spring'), {
    kind: 'coil',
    a: a.body,
    b: b.body === GROUND ? undefined : b.body,
    on_a: a.at,
    on_b: b.at,
    stiffness,
    length,
  });
}

/** A steady force, in the world's axes. */
export function addLoad(sketch: Sketch, { at, joint, body = joint?.bodies[0] }: Spot, force: Vector): MachineDocument {
  if (!body) throw new Refusal('A load acts on a body. Put it on a joint, a bar or a plate.');
  const place = written(joint ? placeOn(joint, body) : toBody(sketch.poses, body, at));
  const load = { kind: 'force', on: body, force: written(force), at: place };
  return withSettings(sketch.document, unusedName(sketch.document, 'load'), load);
}

/** Names a joint as a point of its body, so that the state holds its path. */
export function addPoint(sketch: Sketch, joint: Joint): MachineDocument {
  const { body } = bearerAt(sketch, { at: joint.at, joint });
  return withPoint(
    sketch.document,
    body,
    joint.name.includes(' ') ? freeLetter(sketch) : joint.name,
    placeOn(joint, body),
  );
}
