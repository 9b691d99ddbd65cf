import type { MachineDocument, Report, Settings } from 'wheelwork';
import { JOINT_KINDS } from '../../shell/linkage/linkage';
import { portsOf } from '../../shell/ports';
import { isFormula, namesIn } from '../document/formulas';
import { standsFor } from '../schema';

/** Where an element takes hold of a shaft, or of another axis. `role` is the setting that names it. */
export interface End {
  role: string;
  /** What its link goes to: the axis, or the closed assembly that hides it. */
  shaft: Part;
  axis: Part;
  /** Its places among the machine's ports. Only a closed assembly's end has more than one. */
  ports: number[];
}

/** A signal that comes into a part. */
export interface Input {
  from: Part;
  /** It is measured on the machine, and no block gives it. */
  sensed: boolean;
}

/** An element of the machine, declared or created, with what it is joined to. */
export interface Part {
  name: string;
  kind: string;
  /** In SI, with the defaults. An element that a transaxle has created has none. */
  settings: Settings;
  /** Its entry in the report. */
  facts: Settings;
  /** Those on the ground are left out. */
  ends: End[];
  /** The parts that have an end on it. */
  attached: Part[];
  inputs: Input[];
  /** The element, other than an assembly, that has created it. */
  creator?: Part;
  /** The assembly that it is directly in. */
  owner?: Part;
  /** The parts directly in an assembly. */
  members: Part[];
  /** It is a body that turns about a point of the ground. */
  hinged?: boolean;
  /** It is an assembly whose elements are shown. */
  open?: boolean;
  /** The same part with every assembly open, where that differs. */
  original?: Part;
}

/** The kinds that are drawn in a window of their own. */
export const PLANAR = ['body', 'contact', 'force', ...JOINT_KINDS];
export const BLOCKS = ['signal', 'lag', 'integral', 'sample', 'pid', 'rule'];

export const isJoint = ({ kind }: Part) => JOINT_KINDS.includes(kind);
export const isStraight = ({ facts }: Part) => facts.straight === true;
export const isAxis = ({ kind }: Part) => standsFor(kind, 'shaft') || standsFor(kind, 'straight axis');
export const isPlanar = (part: Part) => PLANAR.includes(part.kind) && (!isStraight(part) || isJoint(part));
/** It passes signals, and no power. So does a closed assembly of such blocks. */
export const isBlock = ({ kind, members }: Part): boolean =>
  BLOCKS.includes(kind) || (members.length > 0 && members.every(isBlock));

export const endAt = (part: Part, role: string) => part.ends.find((end) => end.role === role);
/** The axis whose motion a figure shows at one of its ends. */
export const shaftAt = (part: Part, role: string) => endAt(part, role)?.axis;
export const teethOf = ({ settings, facts }: Part) => (settings.teeth ?? facts.teeth) as [number, number] | undefined;
/** The assemblies that it is in, from the outermost on. */
export const ownersOf = ({ owner }: Part): Part[] => (owner ? [...ownersOf(owner), owner] : []);
/** Its name within its assembly. */
export const titleOf = ({ name, owner }: Part) =>
  owner && name.startsWith(`${owner.name}.`) ? name.slice(owner.name.length + 1) : name;

/** Whether a formula among a part's settings names one of those parameters. */
const usesAny = ({ settings }: Part, parameters: string[]) =>
  Object.values(settings)
    .filter(isFormula)
    .some((formula) => namesIn(formula).some(({ steps }) => parameters.includes(steps.join('.'))));

/** A part takes signals from what its formulas read, and from the rules that command it or set its parameters. */
function addInputs(parts: Map<string, Part>): void {
  const join = (from: Part | undefined, to: Part | undefined) => {
    if (!from || !to || from === to || to.inputs.some((input) => input.from === from)) return;
    to.inputs.push({ from, sensed: !isBlock(from) });
  };
  for (const part of parts.values()) {
    for (const name of (part.facts.reads ?? []) as string[]) join(parts.get(name), part);
    if (part.kind !== 'rule') continue;
    const commands = (part.settings.commands ?? []) as { element?: string; parameters?: object }[];
    for (const { element = '' } of commands) join(part, parts.get(element));
    const set = commands.flatMap(({ parameters = {} }) => Object.keys(parameters));
    if (set.length > 0) for (const other of parts.values()) if (usesAny(other, set)) join(part, other);
  }
}

/** In the document's order, each followed by those that it creates. */
export function partsOf(document: MachineDocument, report: Report): Part[] {
  const parts = new Map<string, Part>();
  for (const [name, facts] of Object.entries(report.elements)) {
    const { kind = '', settings = {} } = facts;
    parts.set(name, { name, kind, settings, facts, ends: [], attached: [], inputs: [], members: [] });
  }
  for (const [port, { element, role, shaft }] of portsOf(report).entries()) {
    const axis = parts.get(shaft) as Part;
    parts.get(element)?.ends.push({ role, shaft: axis, axis, ports: [port] });
  }
  for (const part of parts.values()) {
    const { kind, settings } = part;
    const body = kind === 'pin' && settings.b === 'ground' ? parts.get(settings.a as string) : undefined;
    if (body) body.hinged = true;
    if (part.facts.pivot) part.hinged = true;
  }
  const children = new Map([...parts.values()].map((part) => [part, [] as Part[]]));
  for (const part of parts.values()) {
    const creator = parts.get(part.facts.created_by as string);
    if (!creator) continue;
    // An element of a nested assembly is named after that one.
    const parent = creator.kind === 'assembly' ? (parts.get(part.name.replace(/\.[^.]*$/, '')) ?? creator) : creator;
    children.get(parent)?.push(part);
  }
  const family = (part: Part): Part[] => [
    part,
    ...(children.get(part) ?? []).flatMap((child) => {
      Object.assign(child, part.kind === 'assembly' ? { owner: part } : { owner: part.owner, creator: part });
      child.owner?.members.push(child);
      return family(child);
    }),
  ];
  const ordered = Object.keys(document.elements)
    .flatMap((name) => parts.get(name) ?? [])
    .flatMap(family);
  for (const part of ordered) for (const { shaft } of part.ends) shaft.attached.push(part);
  addInputs(parts);
  return ordered;
}

/** At most about `most` parts: those nearest to the one named, and then those that follow it in the document. */
export function excerpt(parts: Part[], most: number, around?: string): Part[] {
  if (parts.length <= most) return parts;
  const first = Math.max(
    0,
    parts.findIndex(({ name }) => name === around),
  );
  const kept = new Set<Part>();
  const keep = (part: Part) => {
    if (kept.size >= most) return;
    kept.add(part);
    // Without all its shafts, a coupling would seem to be held by the ground.
    for (const { shaft } of part.ends) kept.add(shaft);
  };
  for (let index = 0; kept.size < most; index++) {
    keep(parts[(first + index) % parts.length] as Part);
    for (const part of kept) [...part.attached, ...part.inputs.map(({ from }) => from)].forEach(keep);
  }
  return parts.filter((part) => kept.has(part));
}
