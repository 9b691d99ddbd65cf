import type { Joint } from './linkage';
import type { Shape } from './shapes';

/** A body, with the joints that are drawn just under it, in it and just over it. */
export interface Layer {
  shape: Shape;
  under: Joint[];
  slots: Joint[];
  over: Joint[];
}

/**
 * A pin lies on the nearer of its two bodies, so that a third passes over it. A block on the ground lies under its
 * body. Rods, ropes and coils are `foremost`.
 */
export function layersOf(shapes: Shape[], joints: Joint[]): { layers: Layer[]; foremost: Joint[] } {
  const layers = shapes.map((shape): Layer => ({ shape, under: [], slots: [], over: [] }));
  const depths = new Map<string | undefined, number>(shapes.map(({ body }, depth) => [body.name, depth]));
  const foremost: Joint[] = [];
  for (const joint of joints) {
    const [a, b] = [depths.get(joint.a.body) ?? -1, depths.get(joint.b.body) ?? -1];
    const nearer = layers[Math.max(a, b)];
    if (joint.kind === 'slider') layers[b]?.slots.push(joint);
    if (!nearer || (joint.kind !== 'pin' && joint.kind !== 'slider')) foremost.push(joint);
    else if (joint.kind === 'slider' && !joint.turns && a > b) nearer.under.push(joint);
    else nearer.over.push(joint);
  }
  return { layers, foremost };
}
