import type { Point } from '../geometry';

/** A solid's triangles, in the world. */
export interface Surface {
  positions: Float32Array;
  indices: Uint32Array;
}

// A stage's usual shape, in few pixels.
const [WIDTH, HEIGHT] = [96, 64];

/** Each vertex as a parallel view sees it: across, up and toward the eye. */
function seenFrom([x, y, z]: Point, { positions }: Surface): Float32Array {
  const [level, length] = [Math.hypot(x, z), Math.hypot(x, y, z)];
  const seen = new Float32Array(positions.length);
  for (let at = 0; at < positions.length; at += 3) {
    const [px, py, pz] = [positions[at] as number, positions[at + 1] as number, positions[at + 2] as number];
    const forward = (px * x + pz * z) / level;
    seen[at] = (px * z - pz * x) / level;
    seen[at + 1] = (py * level - forward * y) / length;
    seen[at + 2] = (forward * level + py * y) / length;
  }
  return seen;
}

/** Shifts and scales them until they fill the picture. */
function fillPicture(clouds: Float32Array[]): void {
  const [across, up] = [0, 1].map((axis) => {
    let [least, most] = [Infinity, -Infinity];
    for (const cloud of clouds) {
      for (let at = axis; at < cloud.length; at += 3) {
        least = Math.min(least, cloud[at] as number);
        most = Math.max(most, cloud[at] as number);
      }
    }
    return { least, span: most - least };
  }) as [{ least: number; span: number }, { least: number; span: number }];
  const scale = Math.min((WIDTH - 1) / across.span, (HEIGHT - 1) / up.span);
  for (const cloud of clouds) {
    for (let at = 0; at < cloud.length; at += 3) {
      cloud[at] = ((cloud[at] as number) - across.least) * scale;
      cloud[at + 1] = ((cloud[at + 1] as number) - up.least) * scale;
    }
  }
}

/** How many pixels each surface has of a small picture of them all, seen from that direction. */
export function pixelsInSight(surfaces: Surface[], from: Point): number[] {
  const clouds = surfaces.map((surface) => seenFrom(from, surface));
  fillPicture(clouds);
  const nearest = new Float32Array(WIDTH * HEIGHT).fill(-Infinity);
  const owners = new Int32Array(WIDTH * HEIGHT).fill(-1);
  for (const [owner, { indices }] of surfaces.entries()) {
    const cloud = clouds[owner] as Float32Array;
    const of = (corner: number, axis: number) => cloud[3 * (indices[corner] as number) + axis] as number;
    for (let first = 0; first < indices.length; first += 3) {
      const [x, y] = [of(first, 0), of(first, 1)];
      const [ux, uy, vx, vy] = [of(first + 1, 0) - x, of(first + 1, 1) - y, of(first + 2, 0) - x, of(first + 2, 1) - y];
      const area = ux * vy - uy * vx;
      if (!(area > 0)) continue;
      for (let row = Math.ceil(y + Math.min(0, uy, vy)); row <= y + Math.max(0, uy, vy); row++) {
        for (let column = Math.ceil(x + Math.min(0, ux, vx)); column <= x + Math.max(0, ux, vx); column++) {
          const u = ((column - x) * vy - (row - y) * vx) / area;
          const v = ((row - y) * ux - (column - x) * uy) / area;
          const depth = (1 - u - v) * of(first, 2) + u * of(first + 1, 2) + v * of(first + 2, 2);
          const pixel = row * WIDTH + column;
          if (u < 0 || v < 0 || u + v > 1 || !(depth > (nearest[pixel] as number))) continue;
          nearest[pixel] = depth;
          owners[pixel] = owner;
        }
      }
    }
  }
  const counts = surfaces.map(() => 0);
  for (const owner of owners) if (owner >= 0) counts[owner] = (counts[owner] ?? 0) + 1;
  return counts;
}
