// What there is to draw of a planar mechanism. `linkageOf(machine.report())` reads it from a built machine, and
// `unassembledOf(document)` from a document that cannot be built. It is plain data in SI, so an editor may also write
// one itself. drawing.tsx draws it.
import type { ElementState, MachineState, Report, Settings } from 'wheelwork';
import { plus, turned, type Vector } from '../plane';
import type { Loop } from './sides';

export interface Body {
  name: string;
  /** Its centre of mass, in its own frame. */
  centre: Vector;
  /** Its radius of gyration, which gives a wheel or a bob its size. */
  gyration: number;
  points: Record<string, Vector>;
  fixed?: boolean;
  outline?: Loop[];
}

/** A point of a body's own frame. With no body it is a point of the world. */
export interface Anchor {
  body?: string;
  at: Vector;
}

export interface Joint {
  name: string;
  kind: 'pin' | 'slider' | 'rod' | 'rope' | 'coil';
  a: Anchor;
  b: Anchor;
  /** A slider's, of length 1, in b's frame. */
  direction?: Vector;
  /** A slider that is a pin in a slot. */
  turns?: boolean;
  /** A rope's when it is taut, or a coil's when it is relaxed. */
  length?: number;
}

/** An element that acts on the axis of a pin or slider. */
export interface Fitting {
  name: string;
  kind: 'motor' | 'spring' | 'stop';
  joint: string;
  /** A stop's, or the ends of a spring's free play. */
  limits?: Vector;
}

export interface Load {
  name: string;
  on: Anchor;
}

export interface Linkage {
  bodies: Body[];
  joints: Joint[];
  fittings: Fitting[];
  loads: Load[];
  /** The names of the contacts between outlines. */
  contacts?: string[];
}

/** A machine's state, or just `{ elements: { crank: { position, angle } } }`. */
export type Poses = Pick<MachineState, 'elements'> & { time?: number };

export const JOINT_KINDS = ['pin', 'slider', 'rod', 'coil'];

const FITTINGS = new Map<unknown, Fitting['kind']>([
  ['drive', 'motor'],
  ['torque', 'motor'],
  ['dc_motor', 'motor'],
  ['engine', 'motor'],
  ['force', 'motor'],
  ['spring', 'spring'],
  ['stop', 'stop'],
]);
const ORIGIN: Vector = [0, 0];

function bodyOf(name: string, entry: Report['elements'][string]): Body {
  const { settings = {}, outline, centre = settings.centre } = entry;
  return {
    name,
    centre: (centre ?? ORIGIN) as Vector,
    gyration: Math.sqrt(Number(settings.inertia) / Number(settings.mass)) || 0,
    points: (settings.points ?? {}) as Body['points'],
    fixed: settings.fixed === true,
    outline,
  };
}

function jointOf(name: string, entry: Report['elements'][string]): Joint {
  const { a, b = 'ground', slack, turns } = entry.settings ?? {};
  return {
    name,
    kind: slack === true ? 'rope' : (entry.kind as Joint['kind']),
    a: { body: a as string, at: entry.on_a as Vector },
    b: { body: b === 'ground' ? undefined : (b as string), at: entry.on_b as Vector },
    direction: entry.direction as Vector | undefined,
    turns: turns === true,
    length: entry.length as number | undefined,
  };
}

/** A body's `pivot` is drawn as a pin to the ground, under the body's own name. */
function pivotOf(name: string, { pivot, position = ORIGIN, angle = 0 }: Settings): Joint[] {
  if (!pivot) return [];
  const at = plus(position as Vector, turned(pivot as Vector, angle as number));
  return [{ name, kind: 'pin', a: { body: name, at: pivot as Vector }, b: { at } }];
}

export function linkageOf({ elements }: Pick<Report, 'elements'>): Linkage {
  const linkage: Linkage = { bodies: [], joints: [], fittings: [], loads: [] };
  const entries = Object.entries(elements);
  for (const [name, entry] of entries) {
    if (JOINT_KINDS.includes(entry.kind ?? '')) linkage.joints.push(jointOf(name, entry));
    if (entry.kind !== 'body') continue;
    linkage.bodies.push(bodyOf(name, entry));
    linkage.joints.push(...pivotOf(name, entry.settings ?? {}));
  }
  linkage.contacts = entries.flatMap(([name, { kind, settings }]) =>
    kind === 'contact' && settings?.between ? [name] : [],
  );
  const hinges = linkage.joints.filter(({ kind, b }) => kind === 'pin' && !b.body);
  for (const [name, { kind, settings = {} }] of entries) {
    const on = settings.on ?? (settings.a === 'ground' ? settings.b : settings.b === 'ground' && settings.a);
    const body = linkage.bodies.find((other) => other.name === on);
    if (kind === 'force' && body) {
      linkage.loads.push({ name, on: { body: body.name, at: (settings.at ?? body.centre) as Vector } });
      continue;
    }
    const fitting = FITTINGS.get(kind);
    // What turns a hinged body is drawn on its hinge.
    const joint = fitting && (body ? hinges.find(({ a }) => a.body === on) : linkage.joints.find((j) => j.name === on));
    const play = Number(settings.backlash ?? 0) / 2;
    const limits = play > 0 ? [-play, play] : settings.limits;
    if (joint) linkage.fittings.push({ name, kind: fitting, joint: joint.name, limits: limits as Vector });
  }
  return linkage;
}

/** The state of an assembly's element, such as `leg.shin`, lies within that of the assembly. */
export function stateIn({ elements }: Poses, name: string | undefined): ElementState {
  if (name === undefined) return {};
  if (Object.hasOwn(elements, name)) return elements[name] as ElementState;
  return name.split('.').reduce<ElementState>((within, step) => (within[step] ?? {}) as ElementState, elements);
}

export const angleOf = (poses: Poses, body: string | undefined): number => stateIn(poses, body).angle ?? 0;

export function inWorld(poses: Poses, { body, at }: Anchor): Vector {
  const { position = ORIGIN, angle = 0 } = stateIn(poses, body);
  return plus(position as Vector, turned(at, angle));
}
