import { plus, type Vector } from '../../../shell/plane';
import { shapeOf } from '../figures/catalogue';
import { type Port, Pose } from '../figures/figure';
import type { Part } from '../parts';
import type { Block, Side } from './block';
import type { Columns, Tie } from './columns';

export const blockWith = ({ blocks }: Columns, part: Part) => blocks.get(part) as Block;

/** The side of a part's block on which another part is. */
export const sideOf = (network: Columns, part: Part, other: Part): Side =>
  blockWith(network, other).rank > blockWith(network, part).rank ? 1 : -1;

/** Where a part stands in its block, in a row that runs that way. */
export function seatOf(block: Block, part: Part, way: Side): Vector {
  const [x, y] = block.seats.find((seat) => seat.part === part)?.at ?? [0, 0];
  return [way * x, y];
}

/** Mirrors a figure so that each port faces its shaft. */
export function poseOf(network: Columns, part: Part, way: Side): Pose {
  const { upright } = blockWith(network, part);
  const { ports, drop } = shapeOf(part);
  const heightOf = (of: Part) => network.heights.get(blockWith(network, of)) ?? 0;
  let [across, down] = [0, 0];
  for (const { role, shaft } of part.ends) {
    const [x, y] = new Pose(upright).place(ports?.[role]?.at ?? [0, 0]);
    across += x * way * sideOf(network, part, shaft);
    down += y * way * (heightOf(shaft) - heightOf(part));
  }
  return new Pose(upright, [Math.sign(across) || way, drop ? 1 : Math.sign(down) || 1]);
}

/** A tie's port on its part, from the origin of that part's block. */
export function portOf(network: Columns, { part, end }: Tie, way: Side): Port {
  const { ports, half } = shapeOf(part);
  const port = ports?.[end.role] ?? { at: [0, 0], reach: half[0] };
  return { ...port, at: plus(seatOf(blockWith(network, part), part, way), poseOf(network, part, way).place(port.at)) };
}

/** The height at which a tie enters its shaft's block, from the origin of that block. */
export function entryOf(network: Columns, { part, end: { shaft } }: Tie): number {
  const train = blockWith(network, shaft);
  return train.lanes.get(shaft)?.[sideOf(network, shaft, part)] ?? seatOf(train, shaft, 1)[1];
}
