// How deeply boxes overlap, from their poses alone, so that no engine judges itself.
import type { Piece } from './contact-scenes.ts';

function reachAlong({ shape, angle }: Piece, direction: number): number {
  if ('radius' in shape) throw new Error('Only boxes are measured.');
  return shape.halfX * Math.abs(Math.cos(direction - angle)) + shape.halfY * Math.abs(Math.sin(direction - angle));
}

// The shortest move that parts two boxes is square to one of their sides. It is negative where they are apart.
function overlapOf(a: Piece, b: Piece): number {
  const along = (direction: number): number =>
    reachAlong(a, direction) +
    reachAlong(b, direction) -
    Math.abs((b.x - a.x) * Math.cos(direction) + (b.y - a.y) * Math.sin(direction));
  return Math.min(along(a.angle), along(a.angle + Math.PI / 2), along(b.angle), along(b.angle + Math.PI / 2));
}

export function deepestOverlap(loose: Piece[], fixed: Piece[]): number {
  let deepest = 0;
  for (const [i, a] of loose.entries())
    for (const b of [...loose.slice(i + 1), ...fixed]) deepest = Math.max(deepest, overlapOf(a, b));
  return deepest;
}
