import type { Vector } from '../../../shell/plane';
import type { Block, Side } from './block';
import type { Columns } from './columns';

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
  size: Vector;
  rows: number;
}

const COLUMN_GAP = 26;
const ROW_GAP = 16;
/** At each side, for the links that turn into the next row. */
export const TURNING_ROOM = 34;

const widthOf = (column: Block[]) => 2 * Math.max(...column.map(({ bounds }) => bounds.half[0]));

/** Links that climb need more room before a column. */
function gapsOf({ columns, heights, blocks, ties }: Columns): number[] {
  const gaps = columns.map(() => COLUMN_GAP);
  for (const { part, end } of ties) {
    const [a, b] = [blocks.get(part), blocks.get(end.shaft)] as [Block, Block];
    const climb = Math.abs((heights.get(a) ?? 0) - (heights.get(b) ?? 0));
    const rank = Math.max(a.rank, b.rank);
    // A train's gears reach to the edge of its column, so the link's power needs room there too.
    const least = a.gears.length + b.gears.length > 0 ? 18 : 0;
    gaps[rank] = Math.max(gaps[rank] ?? 0, COLUMN_GAP + Math.min(90, Math.max(least, 0.3 * climb)));
  }
  return gaps;
}

/** Rows are no wider than `most`, unless one column is. */
export function fold(network: Columns, most: number): Folded {
  const gaps = gapsOf(network);
  const rows: { length: number; columns: { blocks: Block[]; from: number; to: number }[] }[] = [];
  for (const [rank, blocks] of network.columns.entries()) {
    const [width, gap] = [widthOf(blocks), gaps[rank] ?? 0];
    let row = rows.at(-1);
    if (!row || row.length + gap + width > most) {
      row = { length: -gap, columns: [] };
      rows.push(row);
    }
    row.length += gap + width;
    row.columns.push({ blocks, from: row.length - width, to: row.length });
  }

  const width = Math.max(...rows.map(({ length }) => length));
  const left = rows.length > 2 ? TURNING_ROOM : 0;
  const places = new Map<Block, Placed>();
  let top = 0;
  for (const [index, row] of rows.entries()) {
    const way = index % 2 === 0 ? 1 : -1;
    const xOf = (along: number) => left + (way > 0 ? along : width - along);
    // A row that runs back is also upside down in its order, so that the turning links nest.
    const yOf = (block: Block) => way * (network.heights.get(block) ?? 0);
    const all = row.columns.flatMap(({ blocks }) => blocks);
    const reach = (side: number) => all.map((block) => yOf(block) + block.bounds.at[1] + side * block.bounds.half[1]);
    const shift = top - Math.min(...reach(-1));
    for (const column of row.columns) {
      const edges = { [-1]: xOf(column.from), 1: xOf(column === row.columns.at(-1) ? width : column.to) };
      for (const block of column.blocks) {
        const at: Vector = [xOf((column.from + column.to) / 2 - block.bounds.at[0]), shift + yOf(block)];
        places.set(block, { at, way, row: index, edges });
      }
    }
    top = shift + Math.max(...reach(1)) + ROW_GAP;
  }
  return {
    network,
    places,
    size: [left + width + (rows.length > 1 ? TURNING_ROOM : 0), top - ROW_GAP],
    rows: rows.length,
  };
}
