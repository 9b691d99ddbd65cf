import { startJob } from '../job';
import type { Given, Result, Task, TaskName } from './tasks';

/** Makes models and their files in a worker, since one may take seconds. It does one task at a time. */
export class Modeller {
  private worker?: Worker;
  private endTask?: () => void;

  /** Rejects with the core's refusal. It never settles if it is stopped, or another task takes its place. */
  ask<Name extends TaskName>(name: Name, ...given: Given<Name>): Promise<Result<Name>> {
    this.stop();
    this.worker ??= new Worker(new URL('./modeller.worker.ts', import.meta.url), { type: 'module' });
    const { worker } = this;
    return new Promise((resolve, reject) => {
      this.endTask = startJob<Task, Result<Name>>(
        worker,
        { name, given },
        {
          onAnswer: (answer) => {
            this.endTask = undefined;
            resolve(answer);
          },
          onFailure: (cause) => {
            this.stop();
            reject(new Error(cause));
          },
        },
      );
    });
  }

  /** Gives up the task in hand. An idle worker is kept for the next. */
  stop(): void {
    if (!this.endTask) return;
    this.endTask();
    this.endTask = this.worker = undefined;
  }

  dispose(): void {
    this.stop();
    this.worker?.terminate();
    this.worker = undefined;
  }
}
