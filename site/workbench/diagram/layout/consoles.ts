import { plus, times, type Vector } from '../../../shell/plane';
import { clamp } from '../instant';
import { isBlock, ownersOf, type Part, titleOf } from '../parts';
import { around, type Box, captionHalf, shortName } from './boxes';
import { padded } from './frames';

/**
 * A block alone, or a bank of rules that command the same elements. A bank has one line to each of those, where its
 * rules would have one each.
 */
export interface Console {
  parts: Part[];
  /** What it drives or else reads, of the machine and of the consoles before it. */
  near: Part[];
  /** The part of the machine that it is nearest to, if its signals lead to one. */
  host?: Part;
  /** It only reads, so it keeps below the machine, out of the way of those that drive it. */
  isMeter: boolean;
}

/** A console in its place. */
export interface Mounted {
  box: Box;
  chips: { part: Part; box: Box }[];
}

/** For the sign of a block's kind, beside its caption. */
export const SIGN_ROOM = 26;
const CHIP_GAP = 4;
const CLEARANCE: Vector = [22, 16];
const STEP = 20;
// In lengths of line: for each unit that the row grows, and for a place on the wrong side of it.
const COST_OF_HEIGHT = 3;
const COST_OF_SIDE = 90;

function banksOf(blocks: Part[], drivenBy: (part: Part) => Part[]): Part[][] {
  let banks: Part[][] = [];
  for (const block of blocks) {
    const shares = (other: Part) =>
      [block, other].every(({ kind }) => kind === 'rule') &&
      other.owner === block.owner &&
      drivenBy(other).some((part) => drivenBy(block).includes(part));
    const same = banks.filter((bank) => bank.some(shares));
    banks = [...banks.filter((bank) => !same.includes(bank)), [...same.flat(), block]];
  }
  return banks;
}

/** The blocks among some parts: first those that drive the machine, then those that drive them, and then the meters. */
export function consolesOf(parts: Part[], machine: Set<Part>): Console[] {
  const driven = new Map(parts.map((part) => [part, [] as Part[]]));
  for (const part of parts) for (const { from } of part.inputs) driven.get(from)?.push(part);
  const drivenBy = (part: Part) => driven.get(part) ?? [];
  const readBy = ({ inputs }: Part) => inputs.map(({ from }) => from);
  const blocksReadBy = (part: Part) => readBy(part).filter(isBlock);

  const left = new Set(banksOf(parts.filter(isBlock), drivenBy));
  const hosts = new Map<Part, Part | undefined>([...machine].map((part) => [part, part]));
  const consoles: Console[] = [];
  const next = (neighbours: (part: Part) => Part[]) =>
    [...left]
      .map((bank) => ({ bank, near: [...new Set(bank.flatMap(neighbours))].filter((part) => hosts.has(part)) }))
      .filter(({ near }) => near.length > 0);
  while (left.size > 0) {
    const [first = []] = [...left].toSorted((a, b) => a.flatMap(drivenBy).length - b.flatMap(drivenBy).length);
    const start = [{ bank: first, near: [] }];
    const wave = [next(drivenBy), next(blocksReadBy), next(readBy).slice(0, 1), start].find(({ length }) => length > 0);
    for (const { bank, near } of wave ?? []) {
      const host = near[0] && hosts.get(near[0]);
      for (const part of bank) hosts.set(part, host);
      consoles.push({ parts: bank, near, host, isMeter: !near.some((part) => bank.flatMap(drivenBy).includes(part)) });
      left.delete(bank);
    }
  }
  return consoles;
}

/** How wide letters are in the widest of the usual fonts. Other scripts may take a full square. */
const LETTER_WIDTHS: [RegExp, number][] = [
  [/[fijlrtI .-]/, 4.8],
  [/[mwMW]/, 11.8],
  [/[a-z\d_]/, 7.6],
  [/[A-Z]/, 9.4],
];
const SQUARE = 12;

/** Half the width for a chip's caption. A name must stay within its chip, even if it has wide letters. */
function roomFor(part: Part, lettering: number): number {
  const widthOf = (letter: string) => LETTER_WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? SQUARE;
  const name = [...shortName(titleOf(part))].reduce((sum, letter) => sum + widthOf(letter), 0);
  return Math.max(captionHalf(part, lettering)[0] + lettering, (name / 2 + 5) * lettering);
}

/** About the origin, and no wider than `most` if one chip is not. */
function arranged({ parts }: Console, lettering: number, most: number): Mounted {
  const width = Math.max(...parts.map((part) => roomFor(part, lettering)));
  const half = plus([width, 0], times([SIGN_ROOM / 2 + 1, 19], lettering));
  const gap = parts.length > 1 ? CHIP_GAP : 0;
  const [across, down] = [2 * half[0] + gap, 2 * half[1] + gap];
  const rows = Math.ceil(parts.length / clamp(Math.floor((most - gap) / across), 1, Math.ceil(parts.length / 2.5)));
  const columns = Math.ceil(parts.length / rows);
  const chips = parts.map((part, index) => {
    const [column, row] = [Math.floor(index / rows), index % rows];
    return { part, box: { at: [(column - (columns - 1) / 2) * across, (row - (rows - 1) / 2) * down], half } as Box };
  });
  return { chips, box: { at: [0, 0], half: [(columns * across + gap) / 2, (rows * down + gap) / 2] } };
}

export const boundsOf = ({ box, chips: [first] }: Mounted, lettering: number): Box =>
  padded(box, first ? ownersOf(first.part) : [], lettering);

export function moved({ box, chips }: Mounted, by: Vector): Mounted {
  const move = (each: Box) => ({ ...each, at: plus(each.at, by) });
  return { box: move(box), chips: chips.map((chip) => ({ ...chip, box: move(chip.box) })) };
}

/** The width in which consoles make a patch that is some times wider than high. */
export function widthFor(consoles: Console[], lettering: number, most: number): number {
  const sizes = consoles.map((each) => times(boundsOf(arranged(each, lettering, most), lettering).half, 2));
  const area = sizes.reduce((sum, [x, y]) => sum + (x + CLEARANCE[0]) * (y + CLEARANCE[1]), 0);
  return Math.max(Math.min(most, Math.sqrt(7 * area)), ...sizes.map(([x]) => x));
}

/**
 * The clear place for a box that is nearest to a point, and that adds least to the height of all that is there.
 * @param wanted Below (1) or above (-1).
 */
function placeNear(
  [x, y]: Vector,
  wanted: number,
  half: Vector,
  width: number,
  taken: Box[],
  clearance: Vector,
): Vector {
  const room = plus(half, clearance);
  let best = { cost: Infinity, at: [x, y] as Vector };
  for (const side of [-1, 1]) {
    // Heights count away from the point, so that one pass slides the box past all that is in its way.
    const spans = taken
      .map(({ at, half }) => ({
        x: at[0],
        reach: half[0] + room[0],
        from: side * at[1] - half[1],
        to: side * at[1] + half[1],
      }))
      .sort((a, b) => a.from - b.from);
    const edge = Math.max(0, ...spans.map(({ to }) => to));
    for (let index = 0; index * STEP < 2 * Math.min(width, best.cost + half[0]); index++) {
      const across = clamp(x + Math.ceil(index / 2) * (index % 2 ? -STEP : STEP), half[0], width - half[0]);
      let height = side * y;
      for (const span of spans) {
        if (span.from >= height + room[1]) break;
        if (Math.abs(span.x - across) < span.reach) height = Math.max(height, span.to + room[1]);
      }
      const growth = Math.max(0, height + half[1] - edge);
      const cost =
        Math.abs(across - x) + height - side * y + COST_OF_HEIGHT * growth + (side === wanted ? 0 : COST_OF_SIDE);
      if (cost < best.cost) best = { cost, at: [across, side * height] };
    }
  }
  return best.at;
}

/**
 * Mounts consoles round a row of the machine.
 * @param taken What the row has, between x = 0 and `width`.
 * @param places Where its parts are.
 */
export function mount(consoles: Console[], taken: Box[], places: Map<Part, Vector>, width: number, lettering: number) {
  const [boxes, known] = [[...taken], new Map(places)];
  // Where the lines to what is driven will run, about.
  const ways: Box[] = [];
  return consoles.map((each) => {
    const points = each.near.map((part) => known.get(part)).filter((point) => point !== undefined);
    const wanted = points.length > 0 ? times(points.reduce(plus), 1 / points.length) : ([width, 0] as Vector);
    const loose = arranged(each, lettering, width);
    const { at, half } = boundsOf(loose, lettering);
    const place = placeNear(
      wanted,
      each.isMeter ? 1 : -1,
      half,
      width,
      each.isMeter ? [...boxes, ...ways] : boxes,
      times(CLEARANCE, Math.sqrt(lettering)),
    );
    const mounted = moved(loose, plus(place, times(at, -1)));
    boxes.push({ at: place, half });
    if (!each.isMeter) ways.push(around([place, ...points].map((at) => ({ at, half: [0, 0] }))));
    for (const part of each.parts) known.set(part, mounted.box.at);
    return mounted;
  });
}
