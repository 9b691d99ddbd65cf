import type { MachineDocument, MachineState } from 'wheelwork';
import { JOINT_KINDS } from '../../shell/linkage/linkage';
import { lengthOf, minus, plus, turned, type Vector } from '../../shell/plane';
import { freeName } from '../../workbench/document/names';
import { membersOf } from '../../workbench/document/values';
import { constantOf, type Element, GROUND, ofKind, vectorOf } from './elements';

export type Pose = { position: Vector; angle: number };

/** By the body's name. One that has none is taken for the ground. */
export type Poses = Map<string, Pose>;

/** A place in a body's own frame at which an element holds it, or which the body names. */
export interface End {
  element: string;
  kind: 'pin' | 'slider' | 'rod' | 'coil' | 'force' | 'pivot' | 'point';
  /** "a" or "b" for what has two ends, and a point's name for a point. */
  slot: string;
  body: string;
  at: Vector;
}

/** What a person sees as one joint: all the ends that are pinned together, or lie at one place of one body. */
export interface Joint {
  name: string;
  /** In the world, as the machine starts. */
  at: Vector;
  /** One on a moving body comes first. */
  ends: [End, ...End[]];
  /** Without the ground. */
  bodies: string[];
  grounded: boolean;
}

/** A document as the board sees it. Every edit is a function from a sketch to a new document. */
export interface Sketch {
  document: MachineDocument;
  poses: Poses;
  /** With the points of the sliders' guides, which belong to no joint. */
  ends: End[];
  joints: Joint[];
}

/** Places that are closer than this, in metres, are one. */
export const SAME_PLACE = 1e-7;

const AT_REST: Pose = { position: [0, 0], angle: 0 };
const LETTERED = /^([A-Z]\d*)(_\d+)?$/;

export const distance = (a: Vector, b: Vector): number => lengthOf(minus(a, b));
export const angleOf = (poses: Poses, body: string): number => poses.get(body)?.angle ?? 0;

export function toWorld(poses: Poses, { body, at }: Pick<End, 'body' | 'at'>): Vector {
  const { position, angle } = poses.get(body) ?? AT_REST;
  return plus(position, turned(at, angle));
}

export function toBody(poses: Poses, body: string, at: Vector): Vector {
  const { position, angle } = poses.get(body) ?? AT_REST;
  return turned(minus(at, position), -angle);
}

export function posesIn({ elements }: MachineState): Poses {
  const poses: Poses = new Map();
  for (const [name, { position, angle }] of Object.entries(elements)) {
    if (Array.isArray(position) && typeof angle === 'number') poses.set(name, { position: position as Vector, angle });
  }
  return poses;
}

function endsOf(document: MachineDocument, poses: Poses, element: string, settings: Element): End[] {
  const kind = settings.kind as End['kind'];
  const place = (value: unknown) => vectorOf(document, value);
  if (JOINT_KINDS.includes(kind)) {
    return ['a', 'b'].map((slot, index) => {
      const body = String(settings[slot] ?? GROUND);
      const inWorld = Array.isArray(settings.ends) ? settings.ends[index] : settings.at;
      const at = inWorld ? toBody(poses, body, place(inWorld)) : place(settings[`on_${slot}`]);
      return { element, kind, slot, body, at };
    });
  }
  if (kind === 'force' && settings.at)
    return [{ element, kind, slot: 'at', body: String(settings.on), at: place(settings.at) }];
  if (settings.kind !== 'body') return [];
  const own = (kind: End['kind'], slot: string, at: unknown) => ({ element, kind, slot, body: element, at: place(at) });
  const points = Object.entries(membersOf(settings.points)).map(([name, at]) => own('point', name, at));
  return settings.pivot ? [own('pivot', 'pivot', settings.pivot), ...points] : points;
}

export const isGuide = ({ kind, slot }: End): boolean => kind === 'slider' && slot === 'b';
export const isLettered = (name: string): boolean => LETTERED.test(name);
export const coincide = (a: End, b: End): boolean => a.body === b.body && distance(a.at, b.at) < SAME_PLACE;

function nameOf(ends: End[], all: End[], taken: string[]): string {
  const [named] = ['pin', 'point', 'slider', 'pivot'].flatMap((kind) => ends.filter((end) => end.kind === kind));
  const end = `end of ${ends[0]?.element}`;
  if (!named) return taken.includes(end) ? `other ${end}` : end;
  if (named.kind === 'pivot') return `pivot of ${named.element}`;
  const isNamesake = (other: End) => other.kind === 'point' && other.slot === named.slot && !ends.includes(other);
  if (named.kind === 'point' && all.some(isNamesake)) return `${named.slot} of ${named.element}`;
  const name = named.kind === 'point' ? named.slot : named.element;
  return LETTERED.exec(name)?.[1] ?? name;
}

function grouped(ends: End[]): End[][] {
  const left = new Set(ends);
  const groups: End[][] = [];
  for (const first of left) {
    const group = new Set([first]);
    for (const end of group) {
      left.delete(end);
      for (const other of left) {
        if (coincide(end, other) || (end.kind === 'pin' && end.element === other.element)) group.add(other);
      }
    }
    groups.push(ends.filter((end) => group.has(end)));
  }
  return groups;
}

/** With the bodies in the poses that the document gives them. */
export function sketchOf(document: MachineDocument): Sketch {
  const poses: Poses = new Map(
    ofKind(document, 'body').map(([name, { position, angle }]) => [
      name,
      { position: vectorOf(document, position), angle: constantOf(document, angle, 'rad') ?? 0 },
    ]),
  );
  // A body inside an assembly is written elsewhere, so what holds it is left alone.
  const ends = Object.entries(document.elements)
    .map(([name, settings]) => endsOf(document, poses, name, settings))
    .filter((own) => own.every(({ body }) => body === GROUND || poses.has(body)))
    .flat();
  const names: string[] = [];
  const joints = grouped(ends.filter((end) => !isGuide(end))).map((group): Joint => {
    const moving = group.filter(({ body }) => body !== GROUND);
    const ordered = [...moving, ...group.filter(({ body }) => body === GROUND)] as Joint['ends'];
    const name = freeName(nameOf(group, ends, names), names);
    names.push(name);
    return {
      name,
      at: toWorld(poses, ordered[0]),
      ends: ordered,
      bodies: [...new Set(moving.map(({ body }) => body))],
      grounded: group.some(({ body, kind }) => body === GROUND || kind === 'pivot'),
    };
  });
  return { document, poses, ends, joints };
}

export const jointsOn = ({ joints }: Sketch, body: string): Joint[] =>
  joints.filter(({ bodies }) => bodies.includes(body));

/** The joints at which this element holds something. */
export const jointsOf = ({ joints }: Sketch, name: string): Joint[] =>
  joints.filter(({ ends }) => ends.some(({ element }) => element === name));

/** The names of a joint's elements of one kind. */
export const elementsAt = ({ ends }: Joint, ...kinds: End['kind'][]): string[] => [
  ...new Set(ends.filter(({ kind }) => kinds.includes(kind)).map(({ element }) => element)),
];

/** Where a joint lies in the frame of one of its bodies. */
export const placeOn = ({ ends }: Joint, name: string): Vector =>
  (ends.find(({ body }) => body === name) ?? ends[0]).at;

/** A joint of an earlier sketch, in this one. An edit may have given it another name. */
export function findAgain({ joints }: Sketch, { name, at }: Pick<Joint, 'name' | 'at'>): Joint | undefined {
  const there = joints.filter((joint) => distance(joint.at, at) < SAME_PLACE);
  return [...there, ...joints].find((joint) => joint.name === name) ?? there[0];
}

/** A to Z, then A2 to Z2, and so on. */
export function freeLetter({ document, ends, joints }: Sketch): string {
  const taken = new Set([
    ...Object.keys(document.elements),
    ...ends.map(({ slot }) => slot),
    ...joints.map(({ name }) => name),
  ]);
  for (let count = 0; ; count++) {
    const name = String.fromCharCode(65 + (count % 26)) + (count < 26 ? '' : Math.floor(count / 26) + 1);
    if (!taken.has(name)) return name;
  }
}
