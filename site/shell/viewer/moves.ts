import type { ModelNode } from 'wheelwork';
import type { Point } from '../geometry';
import type { Model } from '../scene/model';

/** What moves a model: a machine, or what is known of one that runs in a worker. */
export interface Motion {
  readonly time: number;
  watch(paths: string[]): () => ArrayLike<number>;
}

// A scale of 0 would leave a solid with no normals, and a negative one would turn it inside out.
const LEAST_SCALE = 1e-3;

/** The outputs that move the nodes, each once. */
export const outputsOf = (nodes: ModelNode[]): string[] => [
  ...new Set(nodes.flatMap(({ moves = [] }) => moves.map(({ output }) => output))),
];

/** Returns the function that poses a model by its nodes' `moves`, from values in the order of `outputsOf`. */
export function moverOf(model: Pick<Model, 'nodes' | 'move'>): (values: ArrayLike<number>) => void {
  const places = new Map(outputsOf(model.nodes).map((output, place) => [output, place]));
  // A spare goes with the node that it replaces.
  const moving = model.nodes.filter(({ moves, replaces }) => moves && !replaces);
  return (values) => {
    for (const { name, moves = [] } of moving) {
      let angle = 0;
      const shift: Point = [0, 0, 0];
      const scale: Point = [1, 1, 1];
      for (const { output, from, turn = 0, slide, stretch, period } of moves) {
        let change = (values[places.get(output) ?? -1] ?? from) - from;
        if (!Number.isFinite(change)) continue;
        if (period) change -= period * Math.round(change / period);
        angle += turn * change;
        for (const axis of [0, 1, 2] as const) {
          shift[axis] += (slide?.[axis] ?? 0) * change;
          scale[axis] += (stretch?.[axis] ?? 0) * change;
        }
      }
      model.move(name, angle, shift, scale.map((factor) => Math.max(factor, LEAST_SCALE)) as Point);
    }
  };
}

/** Returns the function that poses a model as the machine stands. It serves as an exhibit's `animate`. */
export function animated(model: Model, machine: Motion): () => void {
  const [move, read] = [moverOf(model), machine.watch(outputsOf(model.nodes))];
  return () => move(read());
}
