import type { Machine } from 'wheelwork';
import { type Listeners, startJob } from './job';
import type { Simulation } from './simulation';

/** A worker that runs ahead of the wall clock. The page's machine follows its snapshots, so a stop keeps what was run. */
export class Forerunner {
  private run?: { shown: Machine; endWorker(): void };

  constructor(private readonly simulation: Simulation) {}

  /** A reset or a rebuild ends it too, by putting another machine on the page. */
  get underWay(): boolean {
    return this.run?.shown === this.simulation.machine;
  }

  start<Task, Answer extends { snapshot: string }>(worker: Worker, task: Task, listeners: Listeners<Answer>): void {
    const { simulation } = this;
    const onAnswer = (answer: Answer) => {
      if (!this.underWay) return this.end();
      simulation.restore(answer.snapshot);
      this.run = { shown: simulation.machine, endWorker };
      listeners.onAnswer(answer);
    };
    this.end();
    const endWorker = startJob(worker, task, { ...listeners, onAnswer });
    this.run = { shown: simulation.machine, endWorker };
  }

  end(): void {
    this.run?.endWorker();
    this.run = undefined;
  }
}
