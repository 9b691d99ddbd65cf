import { minus, plus, times, type Vector } from '../../../shell/plane';
import { clamp } from '../instant';
import { type Box, contains } from './boxes';

const MOST_CELLS = 40_000;
// Each cost is that of so many cells of free way.
const BEND = 5;
const SHARED = 8;
const CROSSING = 3;

/** The sheet as a grid of costs, through which lines of level and upright runs find their cheapest way, by A*. */
export class Maze {
  private readonly pitch: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly costs: Uint8Array;
  /** By cell and direction: the source of the line that runs there. */
  private readonly users = new Map<number, object>();

  constructor(size: Vector, leastPitch: number) {
    this.pitch = Math.max(leastPitch, Math.sqrt((size[0] * size[1]) / MOST_CELLS));
    // One cell more at each side lets a line pass what touches the sheet's edge.
    [this.columns, this.rows] = size.map((length) => Math.ceil(length / this.pitch) + 2) as Vector;
    this.costs = new Uint8Array(this.columns * this.rows);
  }

  private indicesOf([x, y]: Vector): Vector {
    const index = (along: number, count: number) => clamp(Math.round(along / this.pitch + 0.5), 0, count - 1);
    return [index(x, this.columns), index(y, this.rows)];
  }

  private pointOf(cell: number): Vector {
    return times([(cell % this.columns) - 0.5, Math.floor(cell / this.columns) - 0.5], this.pitch);
  }

  private cellOf(point: Vector): number {
    const [column, row] = this.indicesOf(point);
    return row * this.columns + column;
  }

  private cellsIn(box: Box): number[] {
    const [from, to] = [this.indicesOf(minus(box.at, box.half)), this.indicesOf(plus(box.at, box.half))];
    const cells: number[] = [];
    for (let row = from[1]; row <= to[1]; row++) {
      for (let column = from[0]; column <= to[0]; column++) cells.push(row * this.columns + column);
    }
    return box.round ? cells.filter((cell) => contains(box, this.pointOf(cell), this.pitch / 2)) : cells;
  }

  /** The states in a box that lead in through its sides, and not past its corners. */
  private waysInto(box: Box): number[] {
    return ([0, 1] as const).flatMap((upright) => {
      const half: Vector = [...box.half];
      half[upright ? 0 : 1] *= 0.55;
      return this.cellsIn({ at: box.at, half }).map((cell) => 2 * cell + upright);
    });
  }

  /** Makes each cell of a box cost at least so much more. */
  avoid(box: Box, cost: number): void {
    for (const cell of this.cellsIn(box)) this.costs[cell] = Math.max(cost, this.costs[cell] ?? 0);
  }

  /** The corners of a line from the middle of one box to that of another. Lines of one source may run together. */
  connect(from: Box, to: Box, source: object): Vector[] {
    const { columns, rows } = this;
    const own = new Set([from, to].flatMap((box) => this.waysInto(box)));
    const [start, goal] = [this.cellOf(from.at), this.cellOf(to.at)];
    const left = (cell: number) =>
      Math.abs((cell % columns) - (goal % columns)) + Math.abs(Math.floor(cell / columns) - Math.floor(goal / columns));
    const isForeign = (state: number) => (this.users.get(state) ?? source) !== source;

    // A state is twice a cell, plus 1 for an upright run. Costs are whole, so the queue is a list for each.
    const spent = new Int32Array(2 * columns * rows).fill(-1);
    const earlier = new Int32Array(spent.length);
    const queue: number[][] = [];
    const reach = (state: number, cost: number, before: number) => {
      if (spent[state] !== -1 && (spent[state] as number) <= cost) return;
      [spent[state], earlier[state]] = [cost, before];
      const bound = cost + left(state >> 1);
      queue[bound] ??= [];
      queue[bound].push(state);
    };
    for (const upright of [0, 1]) reach(2 * start + upright, 0, -1);

    for (let bound = 0; ; ) {
      const state = queue[bound]?.pop();
      if (state === undefined) {
        bound++;
        continue;
      }
      const [cell, cost] = [state >> 1, spent[state] as number];
      if (cell === goal) return this.take(state, earlier, source);
      if (cost + left(cell) < bound) continue;
      reach(state ^ 1, cost + BEND, state);
      const [along, count, stride] =
        state & 1 ? [Math.floor(cell / columns), rows, columns] : [cell % columns, columns, 1];
      for (const way of [-1, 1].filter((way) => along + way >= 0 && along + way < count)) {
        const next = state + 2 * way * stride;
        const toll = (this.costs[next >> 1] ?? 0) + (isForeign(next) ? SHARED : isForeign(next ^ 1) ? CROSSING : 0);
        reach(next, cost + 1 + (own.has(next) ? 0 : toll), state);
      }
    }
  }

  private take(last: number, earlier: Int32Array, source: object): Vector[] {
    const corners: Vector[] = [];
    for (let state = last; state !== -1; state = earlier[state] as number) {
      this.users.set(state, source);
      if (state === last || earlier[state] === -1 || earlier[state] === (state ^ 1))
        corners.unshift(this.pointOf(state >> 1));
    }
    return corners;
  }
}
