import { Graph, layout } from '@dagrejs/dagre';
import type { End, Part } from '../parts';
import { type Block, blockOf, type Side } from './block';
import type { Console } from './consoles';
import type { Group } from './groups';

/** An end of a part whose shaft is in another block. */
export interface Tie {
  part: Part;
  end: End;
}

/** A network in columns from its source of power on, before it is fitted to a page. */
export interface Columns {
  columns: Block[][];
  /** Only their order counts. */
  heights: Map<Block, number>;
  blocks: Map<Part, Block>;
  ties: Tie[];
  consoles: Console[];
  lettering: number;
}

/** Heights that put each column in an order with few crossings. */
function heightsOf(blocks: Block[], edges: [Block, Block][]): Map<Block, number> {
  if (edges.length === 0) return new Map(blocks.map((block) => [block, 0]));
  const ids = new Map(blocks.map((block, index) => [block, `b${index}`]));
  const idOf = (block: Block) => ids.get(block) ?? '';
  const graph = new Graph().setGraph({ rankdir: 'LR' });
  for (const block of blocks) graph.setNode(idOf(block), { width: 1, height: 1 });
  for (const [from, to] of edges) graph.setEdge(idOf(from), idOf(to), {});
  layout(graph);
  return new Map(blocks.map((block) => [block, -graph.node(idOf(block)).y]));
}

export function columnsOf(groups: Group[], consoles: Console[], lettering: number): Columns {
  const groupOf = new Map(groups.flatMap((group) => group.seats.map(({ part }) => [part, group] as const)));
  const ties = [...groupOf.keys()].flatMap((part) =>
    part.ends.filter(({ shaft }) => groupOf.get(shaft) !== groupOf.get(part)).map((end) => ({ part, end })),
  );
  const across = new Map<Part, Group[]>([...groupOf.keys()].map((part) => [part, []]));
  for (const { part, end } of ties) {
    across.get(part)?.push(groupOf.get(end.shaft) as Group);
    across.get(end.shaft)?.push(groupOf.get(part) as Group);
  }

  // Couplings and trains alternate, so ranks by distance leave every tie between two neighbouring columns. Only a closed
  // assembly, which is both, can have a tie within its column.
  const ranks = new Map<Group, number>();
  for (const start of groups) {
    if (ranks.has(start)) continue;
    ranks.set(start, Math.max(-1, ...ranks.values()) + 1);
    for (const [group, rank] of ranks) {
      for (const next of group.seats.flatMap(({ part }) => across.get(part) ?? [])) {
        if (!ranks.has(next)) ranks.set(next, rank + 1);
      }
    }
  }

  const columns: Block[][] = [];
  const blocks = new Map<Part, Block>();
  for (const [group, rank] of ranks) {
    const sidesOf = (part: Part) =>
      (across.get(part) ?? []).map((other): Side => ((ranks.get(other) ?? 0) > rank ? 1 : -1));
    const block = blockOf({ ...group, rank }, sidesOf, lettering);
    columns[rank] = [...(columns[rank] ?? []), block];
    for (const { part } of block.seats) blocks.set(part, block);
  }
  const edges = ties.map(({ part, end }) => {
    const [a, b] = [blocks.get(part), blocks.get(end.shaft)] as [Block, Block];
    return (a.rank < b.rank ? [a, b] : [b, a]) as [Block, Block];
  });
  return { columns, heights: heightsOf(columns.flat(), edges), blocks, ties, consoles, lettering };
}
