import type { ModelNode } from 'wheelwork';
import type { Model } from '../scene/model';
import type { Motion } from './moves';

/** The pair of gears that a transaxle's node belongs to. The only other node that can break is the crown wheel's. */
export const meshOf = (node: string): string => /^(?:Gear|Idler)_(\d+|R)/.exec(node)?.[1] ?? 'final_drive';

/**
 * Returns the function that shows each spare with stripped teeth in place of a gear that has broken. `gearboxOf` names
 * the gearbox that has a spare's gear, if the machine has one.
 */
export function brokenGears(
  model: Model,
  machine: Motion,
  gearboxOf: (spare: ModelNode) => string | undefined,
): () => void {
  const spares = model.nodes.filter((node) => node.replaces && gearboxOf(node));
  const read = machine.watch(
    spares.map((spare) => `models.${gearboxOf(spare)}.life.meshes.${meshOf(spare.name)}.broken`),
  );
  return () => {
    const broken = read();
    for (const [index, { replaces = '' }] of spares.entries()) model.setBroken(replaces, broken[index] === 1);
  };
}
