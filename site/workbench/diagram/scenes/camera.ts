import { useRef } from 'preact/hooks';
import type { Vector } from '../../../shell/plane';
import { clamp, type Instant } from '../instant';
import type { Box } from '../layout/boxes';
import type { Scene } from '../layout/sheet';

/** Looks at a plane whose y is up. */
export interface Camera {
  centre: Vector;
  /** Units of the drawing to a metre. */
  scale: number;
}

const MARGIN = 26;

/** Moves and draws back no more than it must to keep the subject in its window, so that motion is seen as motion. */
export function follow(before: Camera | undefined, subject: Box, window: Vector): Camera {
  const room = (axis: 0 | 1) => Math.max(10, window[axis] / 2 - MARGIN);
  const fit = Math.min(room(0) / subject.half[0], room(1) / subject.half[1]);
  // A lone point has no size to go by, and gets a metre each way.
  const scale = Math.min(before?.scale ?? Infinity, Number.isFinite(fit) ? fit : Math.min(room(0), room(1)));
  const along = (axis: 0 | 1) => {
    const slack = Math.max(0, room(axis) / scale - subject.half[axis]);
    return clamp(before?.centre[axis] ?? subject.at[axis], subject.at[axis] - slack, subject.at[axis] + slack);
  };
  return { centre: [along(0), along(1)], scale };
}

/** What a scene remembers from frame to frame. It starts afresh with a new scene, or when time goes back. */
export function useMemory<T>(scene: Scene, now: Instant): { kept?: T } {
  const memory = useRef<{ scene?: Scene; time: number; kept?: T }>({ time: 0 });
  const time = now.state?.time ?? 0;
  if (memory.current.scene !== scene || time < memory.current.time) memory.current = { scene, time };
  memory.current.time = time;
  return memory.current;
}

export function useCamera(scene: Scene, now: Instant, subject: Box): Camera & { onPage(point: Vector): Vector } {
  const memory = useMemory<Camera>(scene, now);
  memory.kept = follow(memory.kept, subject, scene.window);
  const { centre, scale } = memory.kept;
  const [width, height] = scene.window;
  return {
    centre,
    scale,
    onPage: ([x, y]) => [width / 2 + (x - centre[0]) * scale, height / 2 - (y - centre[1]) * scale],
  };
}

/** The least of 1, 2 or 5 times a power of ten that is at least this long. */
export function roundLength(least: number): number {
  const decade = 10 ** Math.floor(Math.log10(least));
  return decade * ([1, 2, 5].find((step) => step * decade >= least) ?? 10);
}
