import { plus, type Vector } from '../../../shell/plane';
import type { Part } from '../parts';
import type { Block, Side } from './block';
import { around, type Box } from './boxes';
import type { Columns } from './columns';
import { boundsOf, type Mounted, mount, moved, widthFor } from './consoles';
import { blockWith, entryOf, portOf, seatOf, sideOf } from './ports';

export interface Placed {
  /** Of the block's own origin. */
  at: Vector;
  /** The way its row runs: 1 is to the right. */
  way: Side;
  row: number;
  /** The x at which links leave its column, by the side of the block. */
  edges: Record<Side, number>;
}

/** A network's columns, in rows that run to and fro as a plough does. */
export interface Folded {
  network: Columns;
  places: Map<Block, Placed>;
  consoles: Mounted[];
  size: Vector;
  /** How many links turn from one row into the next. */
  turns: number;
}

interface Column {
  /** Each block with the height of its origin in the row. */
  heights: Map<Block, number>;
  from: number;
  to: number;
}

const COLUMN_GAP = 30;
const BLOCK_GAP = 10;
const ROW_GAP = 12;
const POWER_HEIGHT = 21;
/** At each side, for the links that turn into the next row. */
export const TURNING_ROOM = 48;

const widthOf = (blocks: Block[]) => 2 * Math.max(...blocks.map(({ bounds }) => bounds.half[0]));
const edgeOf = ({ bounds }: { bounds: Box }, side: number) => bounds.at[1] + side * bounds.half[1];
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** Stacks blocks in their order, as near to the heights they want as can be. Those that touch move as one run. */
function stack(wanted: [Block, number][]): Map<Block, number> {
  let reached = 0;
  const runs: { block: Block; packed: number; shift: number }[][] = [];
  const shiftOf = (run: { shift: number }[] = []) => mean(run.map(({ shift }) => shift));
  for (const [block, height] of wanted) {
    const packed = reached - edgeOf(block, -1);
    reached = packed + edgeOf(block, 1) + BLOCK_GAP;
    let run = [{ block, packed, shift: height - packed }];
    while (runs.length > 0 && shiftOf(runs.at(-1)) > shiftOf(run)) run = [...(runs.pop() ?? []), ...run];
    runs.push(run);
  }
  return new Map(runs.flatMap((run) => run.map(({ block, packed }) => [block, packed + shiftOf(run)] as const)));
}

/** Sets a column level with the one before it, as far as it can, and tells how far its links must still climb. */
function level(network: Columns, blocks: Block[], before: Column | undefined, ways: [Side, Side]) {
  const turn = ways[0] * ways[1];
  const pulls = new Map(blocks.map((block): [Block, number[]] => [block, []]));
  for (const tie of network.ties) {
    const [coupling, train] = [blockWith(network, tie.part), blockWith(network, tie.end.shaft)];
    const [earlier, later] = coupling.rank < train.rank ? [coupling, train] : [train, coupling];
    if (!pulls.has(later) || earlier.rank === later.rank) continue;
    const heightIn = (block: Block, way: Side) =>
      block === train ? entryOf(network, tie) : portOf(network, tie, way).at[1];
    // A row that runs back is upside down in its order, so that the turning links nest.
    const from = turn * ((before?.heights.get(earlier) ?? 0) + heightIn(earlier, ways[0]));
    pulls.get(later)?.push(from - heightIn(later, ways[1]));
  }
  const order = (block: Block) => ways[1] * (network.heights.get(block) ?? 0);
  const wanted = [...pulls].map(([block, heights]): [Block, number] => [block, mean(heights)]);
  const heights = stack(wanted.sort(([a, first], [b, second]) => Math.round(first - second) || order(a) - order(b)));
  const climbs = [...pulls].flatMap(([block, from]) =>
    from.map((height) => Math.abs(height - (heights.get(block) ?? 0))),
  );
  return { heights, climb: Math.max(0, ...climbs) };
}

const wayOf = (row: number): Side => (row % 2 === 0 ? 1 : -1);

function rowsOf(network: Columns, most: number): Column[][] {
  const rows: Column[][] = [[]];
  for (const blocks of network.columns) {
    const row = rows.at(-1) as Column[];
    const [before, width, way] = [row.at(-1), widthOf(blocks), wayOf(rows.length - 1)];
    const { heights, climb } = level(network, blocks, before, [way, way]);
    // Gears reach to the edge of their column, and a link's power needs room beside them.
    const geared = [...blocks, ...(before?.heights.keys() ?? [])].some(({ gears }) => gears.length > 0);
    const gap = COLUMN_GAP * network.lettering + Math.min(90, Math.max(geared ? 20 : 0, 0.45 * climb));
    const from = before ? before.to + gap : 0;
    if (!before || from + width <= most) row.push({ heights, from, to: from + width });
    else rows.push([{ ...level(network, blocks, before, [way, wayOf(rows.length)]), from: 0, to: width }]);
  }
  return rows;
}

/** The consoles whose hosts are in a row, clear of its blocks and of the links between them. */
function consolesBy(network: Columns, row: Map<Block, Placed>, width: number): Mounted[] {
  const { lettering } = network;
  const places = new Map<Part, Vector>();
  const taken: Box[] = [];
  for (const [block, { at, way }] of row) {
    const { bounds, labels, lanes, solids } = block;
    // Frames and lanes take the room between a block's figures.
    const boxes = lanes.size > 0 || labels[0]?.part.owner ? [bounds] : solids;
    taken.push(...boxes.map((box) => ({ ...box, at: plus(at, [way * box.at[0], box.at[1]]) })));
    for (const { part } of labels) places.set(part, plus(at, seatOf(block, part, way)));
  }
  const consoles = network.consoles.filter(({ host }) => !host || places.has(host));
  if (consoles.length === 0) return [];
  for (const { part, end } of network.ties) {
    const [own, other] = places.has(part) ? [part, end.shaft] : [end.shaft, part];
    const [from, placed] = [places.get(own), row.get(blockWith(network, own))];
    if (!from || !placed) continue;
    const to = places.get(other) ?? [placed.edges[sideOf(network, own, other)], from[1]];
    taken.push(around([from, to].map((at) => ({ at, half: [0, POWER_HEIGHT * lettering] }))));
  }
  return mount(consoles, taken, places, width, lettering);
}

function foldInto(network: Columns, rows: Column[][], width: number): Folded {
  const { lettering } = network;
  const turningRoom = TURNING_ROOM * lettering;
  const left = rows.length > 2 ? turningRoom : 0;
  const places = new Map<Block, Placed>();
  const consoles: Mounted[] = [];
  // Larger letters lift a link's power above the figures of its row.
  const headroom = POWER_HEIGHT * (lettering - 1);
  let top = 0;
  for (const [row, columns] of rows.entries()) {
    const way = wayOf(row);
    // A single row stands in the middle of its consoles.
    const indent = rows.length === 1 ? (width - (columns.at(-1)?.to ?? 0)) / 2 : 0;
    const xOf = (along: number) => (way > 0 ? indent + along : width - along);
    const inRow = new Map<Block, Placed>();
    for (const { heights, from, to } of columns) {
      const edges = { [-1]: xOf(from), 1: xOf(to === columns.at(-1)?.to ? width : to) };
      for (const [block, y] of heights) {
        inRow.set(block, { at: [xOf((from + to) / 2 - block.bounds.at[0]), y], way, row, edges });
      }
    }
    const mounted = consolesBy(network, inRow, width);
    const reach = (side: number) => [
      ...[...inRow].map(([block, { at }]) => at[1] + edgeOf(block, side) - (side < 0 ? headroom : 0)),
      ...mounted.map((each) => edgeOf({ bounds: boundsOf(each, lettering) }, side)),
    ];
    const shift: Vector = [left, top - Math.min(...reach(-1))];
    for (const [block, { at, edges }] of inRow) {
      places.set(block, { at: plus(at, shift), way, row, edges: { [-1]: left + edges[-1], 1: left + edges[1] } });
    }
    consoles.push(...mounted.map((each) => moved(each, shift)));
    top = shift[1] + Math.max(...reach(1)) + ROW_GAP;
  }
  const rowOf = (part: Part) => places.get(blockWith(network, part))?.row;
  return {
    network,
    places,
    consoles,
    size: [left + width + (rows.length > 1 ? turningRoom : 0), top - ROW_GAP],
    turns: network.ties.filter(({ part, end }) => rowOf(part) !== rowOf(end.shaft)).length,
  };
}

// Many widths give the same rows, and mounting the consoles is the costly part.
const folds = new WeakMap<Columns, Map<string, Folded>>();

/** Rows are no wider than `most`, unless one column is. */
export function fold(network: Columns, most: number): Folded {
  const rows = rowsOf(network, most);
  const width = Math.max(widthFor(network.consoles, network.lettering, most), ...rows.flat().map(({ to }) => to));
  const key = `${width} ${rows.map(({ length }) => length)}`;
  const known = folds.get(network) ?? new Map<string, Folded>();
  const folded = known.get(key) ?? foldInto(network, rows, width);
  folds.set(network, known.set(key, folded));
  return folded;
}
