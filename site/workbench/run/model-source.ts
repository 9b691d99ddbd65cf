import type { Running } from '../../shell/viewer/running';
import type { Source } from '../../shell/viewer/viewer';
import type { Bench } from '../bench';
import { numberAt, stepsOf } from '../plots/signals';
import type { Run } from './run';
import type { Swing } from './swinger';

/** The diagram has only a stick figure of such a machine, without what rides on it. */
export const movesInSpace = ({ report }: Pick<Run, 'report'>): boolean =>
  Object.values(report.elements).some(({ kind }) => kind === 'arm' || kind === 'motor');

/** The machine is in a worker, so its outputs are read from the latest state that has come. */
export function runningOf(run: Pick<Run, 'document' | 'report' | 'state' | 'powers'>): Running {
  return {
    document: run.document,
    report: run.report,
    get time() {
      return run.state.time;
    },
    watch(paths) {
      const places = paths.map(stepsOf);
      return () => places.map((steps) => numberAt(run.state, steps) ?? Number.NaN);
    },
    powers: () => run.powers,
    elements: () => run.state.elements,
  };
}

/** Its time goes on from the run's, since the model is drawn anew only when that changes. */
function swingingOf({ document, report, time, powers }: Run, swing: Swing): Running {
  const shape = {
    document,
    report,
    get state() {
      return { ...swing.state, time: time + swing.elapsed };
    },
    powers: powers.map(() => 0),
  };
  return Object.assign(runningOf(shape), { isShape: true });
}

/** The bench's machine, for the model's view. */
export function sourceOf(bench: Bench): Source {
  const { player } = bench;
  let latest: { run?: Run; swing?: Swing; running?: Running } = {};
  return {
    running() {
      const { run } = player;
      const { swing } = bench.swinger;
      if (latest.run !== run || latest.swing !== swing)
        latest = { run, swing, running: run && (swing ? swingingOf(run, swing) : runningOf(run)) };
      return latest.running;
    },
    opened: () => bench.opened,
    pace: () => player.speed,
    duration: () => player.duration,
    choose: (element) => bench.select(element),
  };
}
