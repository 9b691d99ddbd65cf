// Adding shapes, and changing their size and place.
import type { MachineDocument, Settings } from 'wheelwork';
import { plateOf } from '../../shell/linkage/plate';
import { boxesMeet } from '../../shell/linkage/sides';
import { minus, plus, turned, type Vector } from '../../shell/plane';
import { pinnedAt, type Spot } from './building';
import { areFixed, overlap, touching } from './contacts';
import { GROUND, rounded, settingsOf, solidsIn, unusedName, withSettings, written } from './elements';
import { OutlineRefusal } from './faults';
import type { Outline } from './outlines';
import { bothEnds, posed, withEnd } from './places';
import { directionOf } from './reshaping';
import { isGuide, jointsOn, type Pose, type Sketch, sketchOf, toWorld } from './sketch';
import { extentOf } from './surfaces';

/** Aluminium plate. */
export const FIRST_MATERIAL = { thickness: '10 mm', density: 2700 };

export interface NewSolid {
  /** Its name, if that is free. */
  stem: string;
  outline: Outline;
  position: Vector;
  angle?: number;
  fixed?: boolean;
}

function checked(document: MachineDocument, body: string): MachineDocument {
  const plate = plateOf(document, body);
  if (!(plate instanceof Error)) return document;
  const { poses } = sketchOf(document);
  throw new OutlineRefusal(plate.message, (at) => toWorld(poses, { body, at }));
}

export function withSolid(document: MachineDocument, { stem, outline, position, angle = 0, fixed }: NewSolid) {
  const name = unusedName(document, stem);
  const pose = { position: written(position), angle: rounded(angle) || undefined };
  const settings = { kind: 'body', ...(fixed ? { fixed } : FIRST_MATERIAL), ...pose, outline };
  return { name, document: checked(withSettings(document, name, settings), name) };
}

/**
 * A new shape touches every other, but for a moving one that it was drawn over, as a wheel is over a cart.
 * Nothing passes through a fixed shape unasked, so an overlap with one is left for the core to refuse.
 */
export function addSolid(before: Sketch, solid: NewSolid, axle?: Spot): MachineDocument {
  const { name, document } = withSolid(before.document, solid);
  const after = sketchOf(document);
  const own = extentOf(after, name);
  const liesOver = (other: string) => boxesMeet(own, extentOf(after, other)) && overlap(document, name, other);
  const partners = solidsIn(before.document).filter(
    (other) => solid.fixed || areFixed(document, other) || !liesOver(other),
  );
  const whole = touching(document, name, partners);
  return axle ? pinnedAt(sketchOf(whole), axle, name) : whole;
}

/** The body, and all that pins, sliders and rods join to it. */
function groupOf(sketch: Sketch, body: string): Set<string> {
  const group = new Set([body]);
  const links = sketch.ends.filter(({ kind }) => kind === 'pin' || kind === 'slider' || kind === 'rod');
  for (const member of group) {
    for (const { element } of links.filter((end) => end.body === member)) {
      for (const end of bothEnds(sketch, element)) if (end.body !== GROUND) group.add(end.body);
    }
  }
  return group;
}

/** Carries a body to another pose, with all that is joined to it and the places at which the ground holds them. */
export function carry(sketch: Sketch, body: string, to: Partial<Pose>): MachineDocument {
  const from = sketch.poses.get(body) as Pose;
  const { position = from.position, angle = from.angle } = to;
  const turn = angle - from.angle;
  const carried = (at: Vector) => plus(position, turned(minus(at, from.position), turn));
  const group = groupOf(sketch, body);
  const poses = [...sketch.poses]
    .filter(([name]) => group.has(name))
    .map(([name, pose]): [string, Pose] => [name, { position: carried(pose.position), angle: pose.angle + turn }]);
  const after = posed(sketch, new Map(poses));
  let { document } = after;
  for (const end of after.ends) {
    if (end.body !== GROUND || !bothEnds(after, end.element).some((each) => group.has(each.body))) continue;
    document = withEnd(after, document, end, carried(end.at));
    if (isGuide(end) && turn !== 0) {
      document = withSettings(document, end.element, {
        direction: written(turned(directionOf(after, end.element), turn)),
      });
    }
  }
  return document;
}

export const setOutline = ({ document }: Sketch, body: string, outline: unknown): MachineDocument =>
  checked(withSettings(document, body, { outline }), body);

/** A loose shape keeps the height of its foot, and a fixed one that of its top, so that what stood still stands. */
export function resize(sketch: Sketch, body: string, outline: Outline): MachineDocument {
  const document = setOutline(sketch, body, outline);
  if (jointsOn(sketch, body).length > 0) return document;
  const level = (each: Sketch) => extentOf(each, body)[areFixed(document, body) ? 1 : 0][1];
  const after = sketchOf(document);
  const { position } = after.poses.get(body) as Pose;
  return carry(after, body, { position: plus(position, [0, level(sketch) - level(after)]) });
}

export function setFixed({ document }: Sketch, body: string, fixed: boolean): MachineDocument {
  const { mass, density } = settingsOf(document, body);
  const settings: Settings = fixed
    ? { fixed, speed: undefined, velocity: undefined }
    : { fixed: undefined, ...(mass === undefined && density === undefined && FIRST_MATERIAL) };
  return withSettings(document, body, settings);
}
