import { capitalised } from '../../shell/format';
import { hullOf } from '../../shell/linkage/shapes';
import { pointAlong } from '../../shell/linkage/sides';
import { plus, times, type Vector } from '../../shell/plane';
import { isLone } from './building';
import { isSolid, ofKind } from './elements';
import { cornersOf } from './mass';
import { bothEnds } from './places';
import { isInside, nearestOnSide, sidesOf } from './shapes';
import { distance, type Joint, jointsOf, jointsOn, type Poses, type Sketch, toWorld } from './sketch';
import { isSolidAt, surfaceOf } from './surfaces';

/** What can be chosen: a joint, or a body, rod or coil. A motor, a slider or a load is chosen by where it acts. */
export interface Part {
  kind: 'joint' | 'element';
  name: string;
}

export const jointOf = ({ joints }: Sketch, part?: Part): Joint | undefined =>
  part?.kind === 'joint' ? joints.find(({ name }) => name === part.name) : undefined;

export const partFor = ({ name }: Joint): Part => ({ kind: 'joint', name });

const linksOf = (sketch: Sketch): string[] =>
  ofKind(sketch.document, 'rod', 'coil').flatMap(([name]) => (bothEnds(sketch, name).length > 0 ? [name] : []));

/** Joints first, in the order of their names. */
export function partsOf(sketch: Sketch): Part[] {
  const joints = sketch.joints.map(partFor).sort((a, b) => a.name.localeCompare(b.name));
  const elements = [...sketch.poses.keys(), ...linksOf(sketch)].filter((name) => !isLone(sketch, name));
  return [...joints, ...elements.map((name): Part => ({ kind: 'element', name }))];
}

export const samePart = (a?: Part, b?: Part): boolean => a?.kind === b?.kind && a?.name === b?.name;

export const partIn = (sketch: Sketch, part: Part): Part | undefined =>
  partsOf(sketch).find((own) => samePart(own, part));

/** The part to choose for any element that is drawn. */
export function partNamed(sketch: Sketch, name: string): Part | undefined {
  const own = partIn(sketch, { kind: 'element', name });
  const [joint] = jointsOf(sketch, name);
  const on = sketch.document.elements[name]?.on;
  return (
    own ?? (joint && partFor(joint)) ?? (typeof on === 'string' && on !== name ? partNamed(sketch, on) : undefined)
  );
}

/** Such as "Bar AB". */
export function titleOf(sketch: Sketch, { kind, name }: Part): string {
  if (kind === 'joint') return name.includes(' of ') ? `The ${name}` : `Joint ${name}`;
  if (isSolid(sketch.document, name)) return capitalised(name);
  const element = sketch.document.elements[name];
  const corners = hullOf(cornersOf(sketch, name)).length;
  const nouns: Record<string, string> = {
    rod: element?.slack ? 'Rope' : 'Rod',
    coil: 'Spring',
    body: corners > 2 ? 'Plate' : corners === 2 ? 'Bar' : 'Body',
  };
  const noun = nouns[element?.kind ?? ''] ?? '';
  return name.startsWith(noun.toLowerCase()) ? noun + name.slice(noun.length) : `${noun} ${name}`;
}

/** The corners of a body, or the ends of a rod or coil, in the world. */
export function outlineOf(sketch: Sketch, poses: Poses, name: string): Vector[] {
  if (!sketch.poses.has(name)) return bothEnds(sketch, name).map((end) => toWorld(poses, end));
  return hullOf(cornersOf(sketch, name)).map((at) => toWorld(poses, { body: name, at }));
}

/** Where to point at a part. */
export function middleOf(sketch: Sketch, poses: Poses, part: Part): Vector {
  const joint = jointOf(sketch, part);
  if (joint) return toWorld(poses, joint.ends[0]);
  if (isSolid(sketch.document, part.name)) {
    // Its middle may be a joint, or lie in a hole.
    const surface = surfaceOf(sketch.document, part.name);
    const side = surface.loops[0]?.[0];
    const edge: Vector = side ? pointAlong(side, 0.5) : [0, 0];
    const inward = times(plus(edge, times(plus(...surface.box), 0.5)), 0.5);
    return toWorld(poses, { body: part.name, at: isSolidAt(surface, inward) ? inward : edge });
  }
  const corners = outlineOf(sketch, poses, part.name);
  if (corners.length === 0) return toWorld(poses, { body: part.name, at: [0, 0] });
  const mean = (axis: 0 | 1) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  return [mean(0), mean(1)];
}

const nearest = <Found extends { gap: number }>(all: Found[], reach: number): Found | undefined =>
  all.filter(({ gap }) => gap <= reach).sort((a, b) => a.gap - b.gap)[0];

export function jointNear({ joints }: Sketch, poses: Poses, at: Vector, reach: number): Joint | undefined {
  const all = joints.map((joint) => ({ joint, gap: distance(toWorld(poses, joint.ends[0]), at) }));
  return nearest(all, reach)?.joint;
}

/** The body, rod or coil under a point, and the nearest place on it. A bar comes before a plate that it lies over. */
export function elementNear(sketch: Sketch, poses: Poses, at: Vector, reach: number) {
  const { document } = sketch;
  const hasBars = (body: string) =>
    !isSolid(document, body) || cornersOf(sketch, body).some((corner) => !isSolidAt(surfaceOf(document, body), corner));
  const bodies = [...sketch.poses.keys()].filter((body) => jointsOn(sketch, body).length > 1 && hasBars(body));
  const all = [...bodies, ...linksOf(sketch)].flatMap((name) => {
    const outline = outlineOf(sketch, poses, name);
    const onSides = sidesOf(outline).map((side) => nearestOnSide(at, side));
    const within = isInside(at, outline) ? [{ name, at, gap: reach }] : [];
    return [...onSides.map((place) => ({ name, at: place, gap: distance(place, at) })), ...within];
  });
  return nearest(all, reach);
}
