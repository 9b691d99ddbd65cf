import { serveJob } from './job';
import type { Recording } from './link';

export interface Progress {
  share: number;
  /** At the end. */
  snapshot?: string;
}

const PIECES = 200;

serveJob<Recording, Progress>(({ Machine }, { document, time }, answer) => {
  const machine = new Machine(document);
  for (let piece = 1; piece < PIECES; piece++) {
    machine.advanceTo((time * piece) / PIECES);
    answer({ share: piece / PIECES });
  }
  machine.advanceTo(time);
  answer({ share: 1, snapshot: machine.snapshot() });
});
