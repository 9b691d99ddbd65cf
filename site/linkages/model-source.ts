import type { Machine } from 'wheelwork';
import { type Running, runningOf } from '../shell/viewer/running';
import type { Source } from '../shell/viewer/viewer';
import type { Board } from './board';

/** The board's machine, for the model's view. The hand may be in that machine, and is no part of the model. */
export function sourceOf(board: Board): Source {
  const { simulation } = board;
  let latest: { machine?: Machine; running?: Running } = {};
  return {
    running() {
      const { machine } = simulation;
      const { document, refusal } = board.design;
      if (latest.machine !== machine) latest = { machine, running: refusal ? undefined : runningOf(machine, document) };
      return latest.running;
    },
    opened: () => board.opened,
    pace: () => simulation.pace,
  };
}
