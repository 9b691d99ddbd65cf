import { serveJob } from '../shell/job';

export interface Journey {
  snapshot: string;
  until: number;
  /** The run ends early when this one stops beating. */
  escapement: string;
}

export interface Progress {
  snapshot: string;
  finished: boolean;
}

const PIECE_S = 20;
const REPORT_MS = 200;

serveJob<Journey, Progress>(({ Machine }, { snapshot, until, escapement }, answer) => {
  const machine = Machine.restore(snapshot);
  const running = machine.watch([`elements.${escapement}.running`]);
  let reportedAt = performance.now();
  for (let finished = false; !finished; ) {
    const next = Math.min(machine.time + PIECE_S, until);
    machine.advanceTo(next);
    finished = next === until || !running()[0];
    if (finished || performance.now() - reportedAt > REPORT_MS) {
      answer({ snapshot: machine.snapshot(), finished });
      reportedAt = performance.now();
    }
  }
});
