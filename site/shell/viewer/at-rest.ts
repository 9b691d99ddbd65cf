import type { ModelNode, Solid } from 'wheelwork';

/** From a node's frame to its parent's, in place. This spares the worker the download of three.js. */
function carry(positions: Float32Array, { origin, orientation: [w, i, j, k] = [1, 0, 0, 0] }: ModelNode): void {
  for (let at = 0; at < positions.length; at += 3) {
    const [x, y, z] = [positions[at] as number, positions[at + 1] as number, positions[at + 2] as number];
    const [a, b, c] = [2 * (j * z - k * y), 2 * (k * x - i * z), 2 * (i * y - j * x)];
    positions[at] = origin[0] + x + w * a + j * c - k * b;
    positions[at + 1] = origin[1] + y + w * b + k * a - i * c;
    positions[at + 2] = origin[2] + z + w * c + i * b - j * a;
  }
}

/** Every solid but the spares, with its positions in the world. */
export function solidsAtRest(nodes: ModelNode[]): Solid[] {
  const named = new Map(nodes.map((node) => [node.name, node]));
  return nodes
    .filter(({ replaces }) => !replaces)
    .flatMap((own) =>
      own.solids.map((solid) => {
        const positions = solid.positions.slice();
        for (let node: ModelNode | undefined = own; node; node = named.get(node.parent ?? '')) carry(positions, node);
        return { ...solid, positions };
      }),
    );
}
