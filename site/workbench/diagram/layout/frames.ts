import { plus, type Vector } from '../../../shell/plane';
import { ownersOf, type Part } from '../parts';
import { around, type Box, nameHalf, overlaps } from './boxes';

/** The box of an open assembly. One whose elements have others between them is in several pieces. */
export interface Frame {
  assembly: Part;
  box: Box;
}

/** Something that is laid out as one, with the assemblies that it is in. */
export interface Framed {
  box: Box;
  owners: Part[];
}

const PADDING = 5;
const HEADING = 13;
/** For the sign that closes it. */
export const TOGGLE_ROOM = 22;

const headingHalf = (assembly: Part, lettering: number): Vector => [
  nameHalf(assembly, lettering) + (TOGGLE_ROOM / 2) * lettering,
  HEADING * lettering,
];

/** Where its name is written. */
export function headingOf({ assembly, box: { at, half } }: Frame, lettering: number): Box {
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

/** A frame comes before those within it. */
export function framesOf(items: Framed[], lettering: number): Frame[] {
  const assemblies = [...new Set(items.flatMap(({ owners }) => owners))];
  const frames: Frame[] = [];
  for (const assembly of assemblies.sort((a, b) => ownersOf(b).length - ownersOf(a).length)) {
    const shared = ownersOf(assembly);
    const inside = [
      ...items.filter(({ owners }) => owners.at(-1) === assembly),
      ...frames.filter((frame) => frame.assembly.owner === assembly),
    ];
    const unshared = (owners: Part[]) => owners.filter((owner) => !shared.includes(owner));
    const outside = [
      ...items.filter(({ owners }) => !owners.includes(assembly)),
      ...frames
        .map(({ assembly, box }) => ({ box, owners: ownersOf(assembly) }))
        .filter(({ owners }) => !owners.includes(assembly)),
    ];
    const pieces = joined(
      inside.map(({ box }) => padded(box, [assembly], lettering)),
      outside.map(({ box, owners }) => padded(box, unshared(owners), lettering)),
    );
    frames.unshift(...pieces.map((box) => ({ assembly, box })));
  }
  return frames;
}
