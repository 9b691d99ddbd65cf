// A document's linkage at the poses that it gives, with no machine: for one whose loops cannot close.
//
//   const { linkage, poses } = unassembledOf(document);
//
// A joint that does not close is drawn with its gap. A value that is a formula counts as 0.
import { convert, type MachineDocument, type Report, type Settings } from 'wheelwork';
import { lengthOf, minus, turned, unit, type Vector } from '../plane';
import { type Anchor, angleOf, inWorld, JOINT_KINDS, type Linkage, linkageOf, type Poses } from './linkage';
import { factsOf } from './plate';

function numberIn(value: unknown, siUnit: string): number {
  if (typeof value === 'number') return value;
  try {
    return typeof value === 'string' ? convert(value, siUnit) : 0;
  } catch {
    return 0;
  }
}

const pairIn = (value: unknown, siUnit = 'm'): Vector | undefined =>
  Array.isArray(value) ? [numberIn(value[0], siUnit), numberIn(value[1], siUnit)] : undefined;

function bodySettings(given: Settings): Settings {
  const points = Object.entries(given.points ?? {}).map(([name, at]) => [name, pairIn(at) ?? [0, 0]]);
  return {
    fixed: given.fixed,
    mass: numberIn(given.mass, 'kg'),
    inertia: numberIn(given.inertia, 'kg*m^2'),
    position: pairIn(given.position),
    angle: numberIn(given.angle, 'rad'),
    centre: pairIn(given.centre),
    pivot: pairIn(given.pivot),
    points: Object.fromEntries(points),
  };
}

/** What the report would say of a joint's place. */
function placeOf(given: Settings, poses: Poses): Settings {
  const anchorOf = (side: 'a' | 'b', index: number): Anchor => {
    const body = given[side] as string | undefined;
    const world = pairIn(Array.isArray(given.ends) ? given.ends[index] : given.at);
    const at = world && turned(minus(world, inWorld(poses, { body, at: [0, 0] })), -angleOf(poses, body));
    return { body, at: at ?? pairIn(given[`on_${side}`]) ?? [0, 0] };
  };
  const [onA, onB] = [anchorOf('a', 0), anchorOf('b', 1)];
  const direction = pairIn(given.direction) ?? [1, 0];
  return {
    on_a: onA.at,
    on_b: onB.at,
    direction: lengthOf(direction) > 0 ? unit(direction) : [1, 0],
    length: numberIn(given.length, 'm') || lengthOf(minus(inWorld(poses, onA), inWorld(poses, onB))),
  };
}

export function unassembledOf(document: Omit<MachineDocument, 'format'>): { linkage: Linkage; poses: Poses } {
  const given = Object.entries(document.elements);
  const states = given.map(([name, element]) => [
    name,
    element.kind === 'body' ? bodySettings(element) : { force: pairIn(element.force, 'N') },
  ]);
  const poses: Poses = { elements: Object.fromEntries(states) };
  const entries = given.map(([name, { kind, ...settings }]): [string, Report['elements'][string]] => {
    if (kind === 'body') return [name, { ...factsOf(document, name), kind, settings: poses.elements[name] }];
    if (JOINT_KINDS.includes(kind)) return [name, { kind, settings, ...placeOf(settings, poses) }];
    const lengths = {
      at: pairIn(settings.at),
      limits: pairIn(settings.limits),
      backlash: numberIn(settings.backlash, 'm'),
    };
    return [name, { kind, settings: { ...settings, ...lengths } }];
  });
  return { linkage: linkageOf({ elements: Object.fromEntries(entries) }), poses };
}
