import { plus, type Vector } from '../../../shell/plane';
import { anchorPivot } from '../figures/clockwork';
import { endAt, isAxis, isStraight, type Part } from '../parts';
import { type Axle, extend, meshesOnFixedAxles, type Train } from './train';

/** A part whose figure stands at a fixed place of its group. */
export interface Seat {
  part: Part;
  at: Vector;
}

/** What is laid out as one: a coupling alone, or a train with the parts that ride on its axles or stand above them. */
export interface Group extends Train {
  seats: Seat[];
  satellites: Part[];
  /** How many links it is from the source of power. */
  rank: number;
}

export const partsIn = ({ seats, satellites, gears }: Group): Part[] => [
  ...seats.map(({ part }) => part),
  ...satellites,
  ...gears.flatMap(({ mate }) => mate?.mesh ?? []),
];

const SOURCES = ['engine', 'drive', 'dc_motor', 'torque', 'force', 'weight', 'shaft', 'mass'];
const MOST_SATELLITES = 2;

/** The parts that can be reached from a root, each with those that it leads to first. */
function spanningTree(root: Part, left: Set<Part>): Map<Part, Part[]> {
  const tree = new Map<Part, Part[]>([[root, []]]);
  left.delete(root);
  for (const [part, children] of tree) {
    for (const next of [...part.attached, ...part.ends.map(({ shaft }) => shaft)]) {
      if (!left.delete(next)) continue;
      children.push(next);
      tree.set(next, []);
    }
  }
  // The longest branch comes first, so that it runs straight on.
  const heights = new Map<Part, number>();
  const heightOf = (part: Part) => heights.get(part) ?? 0;
  for (const [part, children] of [...tree].reverse()) {
    children.sort((a, b) => heightOf(b) - heightOf(a));
    heights.set(part, children[0] ? heightOf(children[0]) + 1 : 0);
  }
  return tree;
}

function groupsOf(tree: Map<Part, Part[]>): Group[] {
  const grouped = new Set<Part>();
  // No group lies across the frame of an assembly.
  const childrenOf = (part: Part) =>
    (tree.get(part) ?? []).filter((child) => !grouped.has(child) && child.owner === part.owner);
  const seat = (group: Group, part: Part, at: Vector) => {
    grouped.add(part);
    group.seats.push({ part, at });
  };

  const grow = (group: Group, axle: Axle) => {
    const { shaft, at } = axle;
    seat(group, shaft, at);
    const weight = shaft.attached.find(
      (part) => part.kind === 'weight' && tree.has(part) && part.owner === shaft.owner,
    );
    if (weight && shaft.kind !== 'pendulum') seat(group, weight, at);
    const escapement = childrenOf(shaft).find(
      (part) => part.kind === 'escapement' && endAt(part, 'wheel')?.shaft === shaft,
    );
    const [pendulum] = escapement ? childrenOf(escapement) : [];
    if (escapement && pendulum?.kind === 'pendulum') {
      seat(group, escapement, at);
      const pivot = { shaft: pendulum, at: plus(at, anchorPivot(escapement)) };
      group.axles.push(pivot);
      grow(group, pivot);
    }
    for (const mesh of childrenOf(shaft).filter(meshesOnFixedAxles)) {
      const [beyond] = childrenOf(mesh);
      const next = beyond && extend(group, axle, mesh, beyond);
      if (!next) continue;
      grouped.add(mesh);
      grow(group, next);
    }
    // At the end of a line, one load carries it on. In an assembly all keep close, for the sake of its frame.
    const isLoad = ({ kind, ends, owner }: Part) =>
      ends[0]?.role === 'on' || (!!owner && kind === 'freewheel' && ends.length === 1);
    const leads = (part: Part) =>
      !part.owner && shaft.kind !== 'pendulum' && part === tree.get(shaft)?.find((child) => child !== weight);
    const loads = childrenOf(shaft).filter((part) => isLoad(part) && part.kind !== 'weight' && !leads(part));
    // A mass needs the room under it for its long reading.
    for (const load of loads.slice(0, isStraight(shaft) ? 1 : MOST_SATELLITES)) {
      grouped.add(load);
      group.satellites.push(load);
    }
  };

  const groups: Group[] = [];
  for (const part of tree.keys()) {
    if (grouped.has(part)) continue;
    const group: Group = { axles: [], gears: [], seats: [], satellites: [], rank: 0 };
    groups.push(group);
    if (isAxis(part)) {
      group.axles.push({ shaft: part, at: [0, 0] });
      grow(group, group.axles[0] as Axle);
    } else seat(group, part, [0, 0]);
  }
  return groups;
}

/** The groups of each connected network, with its source of power first. */
export function networksOf(parts: Part[]): Group[][] {
  const left = new Set(parts);
  const roots = [...SOURCES.flatMap((source) => parts.filter(({ kind }) => kind === source)), ...parts];
  const networks: Group[][] = [];
  for (const root of roots) {
    if (!left.has(root)) continue;
    // A car and its pedals are joined to nothing, and stand before its engine.
    const { creator } = root;
    const beside =
      root.kind === 'engine'
        ? parts.filter((part) => part === creator || (part.kind === 'pedal' && part.creator === creator))
        : [];
    // A weight hangs on its barrel, so the line starts there.
    const start = (root.kind === 'weight' && endAt(root, 'on')?.shaft) || root;
    networks.push([...beside, start].flatMap((part) => groupsOf(spanningTree(part, left))));
  }
  return networks;
}
