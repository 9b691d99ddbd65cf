import { Vector3 } from 'three';
import type { Solid } from 'wheelwork';

const STEPS = [-1, 0, 1];
// Toward the faces, edges and corners of a cube.
const DIRECTIONS = STEPS.flatMap((x) => STEPS.flatMap((y) => STEPS.map((z) => new Vector3(x, y, z)))).filter(
  (direction) => direction.lengthSq() > 0,
);

/** The few vertices that reach furthest. However the solid turns, their box is nearly its own. */
export function extremesOf({ positions }: Solid): Vector3[] {
  const furthest = DIRECTIONS.map(({ x, y, z }) => {
    let [best, most] = [0, -Infinity];
    for (let at = 0; at < positions.length; at += 3) {
      const reach =
        x * (positions[at] as number) + y * (positions[at + 1] as number) + z * (positions[at + 2] as number);
      if (reach > most) [best, most] = [at, reach];
    }
    return best;
  });
  return [...new Set(furthest)].map((at) => new Vector3().fromArray(positions, at));
}
