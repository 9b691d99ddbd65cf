import { startJob } from '../../shell/job';
import { withValue } from '../document/values';
import { Observable } from '../observable';
import type { Plan } from './plan';
import type { Outcome, Trial } from './trial';

const MOST_WORKERS = 8;

/** A run for each value of one setting, shared among workers. The outcomes do not depend on how many there are. */
export class Sweep extends Observable {
  /** In the order of the values. */
  readonly outcomes: (Outcome | undefined)[];
  done = 0;
  running = true;

  private readonly ends: (() => void)[] = [];
  private handedOut = 0;

  constructor(public plan: Plan) {
    super();
    this.outcomes = plan.values.map(() => undefined);
    const workers = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS, plan.values.length);
    for (let count = 0; count < workers; count++) this.addWorker();
  }

  /** The runs that are done stay. */
  cancel(): void {
    this.running = false;
    for (const end of this.ends.splice(0)) end();
    this.changed();
  }

  private trialAt(index: number): Trial {
    const { document, variable, unit, values, measure, since, until, signals } = this.plan;
    const varied = withValue(document, variable.path, unit ? `${values[index]} ${unit}` : values[index]);
    const paths = signals.map(({ path }) => path);
    return { text: JSON.stringify(varied), paths, since: measure === 'value' ? undefined : since, until };
  }

  /** Returns whether a run is left to hand out. */
  private take(index: number, outcome: Outcome): boolean {
    this.outcomes[index] = outcome;
    if (++this.done === this.outcomes.length) this.cancel();
    else this.changed();
    return this.handedOut < this.outcomes.length;
  }

  private addWorker(): void {
    const worker = new Worker(new URL('./sweep.worker.ts', import.meta.url), { type: 'module' });
    let index = this.handedOut++;
    const end = startJob<Trial, Outcome>(worker, this.trialAt(index), {
      onAnswer: (outcome) => {
        if (!this.take(index, outcome)) return;
        index = this.handedOut++;
        worker.postMessage(this.trialAt(index));
      },
      onFailure: (reason) => this.running && this.take(index, { reason }) && this.addWorker(),
    });
    this.ends.push(end);
  }
}
