import { plus, type Vector } from '../../../shell/plane';
import { ownersOf, type Part } from '../parts';
import { around, type Box, nameHalf, overlaps } from './boxes';

/** The outline of an open assembly, as a union of boxes. One whose elements have others between them has several. */
export interface Frame {
  assembly: Part;
  pieces: Box[];
  bridges: Box[];
}

/** Something that is laid out as one, with the assemblies that it is in. */
export interface Framed {
  box: Box;
  owners: Part[];
}

export const CORNER = 9;
const PADDING = 5;
const HEADING = 13;
/** For the sign that closes it. */
export const TOGGLE_ROOM = 22;

const headingHalf = (assembly: Part, lettering: number): Vector => [
  nameHalf(assembly, lettering) + (TOGGLE_ROOM / 2) * lettering,
  HEADING * lettering,
];

/** Where its name is written: in the corner of its highest piece. */
export function headingOf({ assembly, pieces }: Frame, lettering: number): Box {
  const top = ({ at, half }: Box) => at[1] - half[1];
  const { at, half } = pieces.reduce((highest, piece) => (top(piece) < top(highest) ? piece : highest));
  const size = headingHalf(assembly, lettering);
  return { at: plus(at, [size[0] - half[0] + 2, size[1] - half[1] + 1]), half: size };
}

/** With room for the frames of those assemblies, the outermost first. */
export function padded(box: Box, owners: Part[], lettering: number): Box {
  return owners.reduceRight(({ at, half }, owner): Box => {
    const heading = headingHalf(owner, lettering);
    return {
      at: plus(at, [0, PADDING / 2 - heading[1] - 1]),
      half: [Math.max(half[0], heading[0]) + PADDING, half[1] + heading[1] + 1 + PADDING / 2],
    };
  }, box);
}

/** Joins boxes, the nearest first, as long as no other comes to lie in them. */
function joined(boxes: Box[], others: Box[]): Box[] {
  const area = ({ half }: Box) => half[0] * half[1];
  const pieces = [...boxes];
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index] as Box;
    const [best] = pieces
      .map((other) => ({ other, both: around([piece, other]) }))
      .filter(({ other, both }) => other !== piece && !others.some((box) => overlaps(both, box)))
      .sort((a, b) => area(a.both) - area(a.other) - area(b.both) + area(b.other));
    if (!best) continue;
    // Those before it could not be joined to it even while it was smaller.
    pieces[index--] = best.both;
    pieces.splice(pieces.indexOf(best.other), 1);
  }
  return pieces;
}

/** The strip between two boxes that face each other, and a little way into each. */
function bridgeOf(a: Box, b: Box): Box | undefined {
  const spans = ([0, 1] as const).map((axis) => {
    const from = Math.max(a.at[axis] - a.half[axis], b.at[axis] - b.half[axis]);
    const to = Math.min(a.at[axis] + a.half[axis], b.at[axis] + b.half[axis]);
    return { middle: (from + to) / 2, shared: to - from };
  });
  if (Math.max(...spans.map(({ shared }) => shared)) < 2 * CORNER) return undefined;
  return {
    at: spans.map(({ middle }) => middle) as Vector,
    half: spans.map(({ shared }) => (shared > 0 ? shared / 2 : 2 * CORNER - shared / 2)) as Vector,
  };
}

/** Makes one frame of all the pieces between which there is a clear way. */
function bridged(assembly: Part, pieces: Box[], others: Box[]): Frame[] {
  let frames: Frame[] = [];
  for (const piece of pieces) {
    const frame: Frame = { assembly, pieces: [piece], bridges: [] };
    frames = frames.filter((earlier) => {
      const bridges = earlier.pieces
        .flatMap((other) => bridgeOf(piece, other) ?? [])
        .filter((bridge) => !others.some((box) => overlaps(bridge, box)));
      if (bridges.length === 0) return true;
      frame.pieces.push(...earlier.pieces);
      frame.bridges.push(...earlier.bridges, ...bridges);
      return false;
    });
    frames.push(frame);
  }
  return frames;
}

/** A frame comes before those within it. */
export function framesOf(items: Framed[], lettering: number): Frame[] {
  const assemblies = [...new Set(items.flatMap(({ owners }) => owners))];
  const frames: Frame[] = [];
  for (const assembly of assemblies.sort((a, b) => ownersOf(b).length - ownersOf(a).length)) {
    const all = [
      ...items,
      ...frames.flatMap(({ assembly, pieces, bridges }) =>
        [...pieces, ...bridges].map((box) => ({ box, owners: ownersOf(assembly) })),
      ),
    ];
    const shared = ownersOf(assembly);
    const inside = all
      .filter(({ owners }) => owners.at(-1) === assembly)
      .map(({ box }) => padded(box, [assembly], lettering));
    const outside = all
      .filter(({ owners }) => !owners.includes(assembly))
      .map(({ box, owners }) =>
        padded(
          box,
          owners.filter((owner) => !shared.includes(owner)),
          lettering,
        ),
      );
    frames.unshift(...bridged(assembly, joined(inside, outside), outside));
  }
  return frames;
}
