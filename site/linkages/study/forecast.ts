import type { Machine } from 'wheelwork';
import { messageOf } from '../../shell/format';
import type { Poses } from '../model/sketch';

/** What the core says a linkage will do, worked out ahead of the machine on the stage. */
export interface Forecast {
  frames: Poses[];
  /** Why it could not go on from the last frame. */
  failure?: string;
}

const FRAMES = 180;

export const posePaths = (bodies: string[]): string[] =>
  bodies.flatMap((body) => ['position.0', 'position.1', 'angle'].map((output) => `elements.${body}.${output}`));

/** From the values of `posePaths`. */
function posesFrom(bodies: string[], values: Float64Array): Poses {
  const value = (index: number) => values[index] ?? 0;
  return new Map(
    bodies.map((body, place) => [
      body,
      { position: [value(3 * place), value(3 * place + 1)], angle: value(3 * place + 2) },
    ]),
  );
}

/** Runs the machine for `duration`, or for as much of that as fits in `budgetMs`. */
export function forecastOf(machine: Machine, bodies: string[], duration: number, budgetMs: number): Forecast {
  const watch = machine.watch(posePaths(bodies));
  const frames: Poses[] = [];
  const note = () => frames.push(posesFrom(bodies, watch()));
  const end = performance.now() + budgetMs;
  note();
  try {
    for (let frame = 1; frame <= FRAMES && performance.now() < end; frame++) {
      machine.advanceTo((duration * frame) / FRAMES);
      note();
    }
  } catch (error) {
    note();
    return { frames, failure: messageOf(error) };
  }
  return { frames };
}
