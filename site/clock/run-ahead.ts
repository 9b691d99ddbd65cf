import { Forerunner } from '../shell/forerunner';
import type { Simulation } from '../shell/simulation';
import type { Journey, Progress } from './run-ahead.worker';
import { duration } from './units';

/** Runs the clock in a worker as fast as it will go. */
export class RunAhead {
  private readonly forerunner: Forerunner;
  private from = 0;
  private span = 0;

  constructor(private readonly simulation: Simulation) {
    this.forerunner = new Forerunner(simulation);
  }

  /** In simulated seconds, while a run is under way. */
  get progress(): { done: number; span: number } | undefined {
    const { forerunner, simulation, from, span } = this;
    return forerunner.underWay ? { done: simulation.machine.time - from, span } : undefined;
  }

  start(span: number, escapement: string): void {
    const { simulation, forerunner } = this;
    simulation.takeOver();
    this.from = simulation.machine.time;
    this.span = span;
    forerunner.start<Journey, Progress>(
      new Worker(new URL('./run-ahead.worker.ts', import.meta.url), { type: 'module' }),
      { snapshot: simulation.machine.snapshot(), until: this.from + span, escapement },
      {
        onAnswer: ({ finished }) => finished && this.stop(),
        onFailure: (cause) => {
          forerunner.end();
          simulation.say({ text: `The run ahead failed. ${cause}`, tone: 'warning' });
        },
      },
    );
    simulation.say({ text: 'Running ahead. Every beat is still worked out, tooth by tooth.', tone: 'news' });
  }

  stop(): void {
    const { progress, simulation } = this;
    this.forerunner.end();
    if (!progress) return;
    const text = `Ran ${duration(progress.done)} ahead. Compare the hands with the true time.`;
    simulation.say({ text, tone: 'news' });
  }
}
