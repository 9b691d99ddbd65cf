import type { MachineDocument } from 'wheelwork';
import { Forerunner } from '../../shell/forerunner';
import { quantity, toRpm } from '../../shell/format';
import type { Simulation } from '../../shell/simulation';
import { gearboxOf } from '../car';
import { bearingLabel, hours, meshName, sheetOf } from './facts';
import type { Progress, Trial } from './rig';
import { describeFailure, type Failure } from './sentences';
import { withCar } from './with-car';

// Hours at full power would cook a box that only the air cools. Without air drag, the brakes alone set the load.
const RIG = { airSpeed: 30, spec: { housing: { area: 3, oil_conductance: 100 }, vehicle: { drag_area: 0 } } };

function summaryOf({ mode, part, at }: Failure): string {
  const name = { bearing: `the ${bearingLabel(part)} bearing`, sheared: `the ${part} shaft` }[mode as string];
  const fate = { bearing: 'failed', pitting: 'pitted' }[mode as string] ?? mode;
  return `${name ?? meshName(part)} ${fate} at ${hours(at)}\u00a0h`;
}

/** Wears out the present gear in a worker. The page's machine follows, so the worn box is there to drive afterwards. */
export class LifeTest {
  private trial?: Trial & { speed: number };
  private progress?: Progress;
  private readonly forerunner: Forerunner;

  constructor(private readonly simulation: Simulation) {
    this.forerunner = new Forerunner(simulation);
  }

  /** The share of the expected life that has been served, while a test is under way. */
  get done(): number | undefined {
    const { forerunner, trial, progress } = this;
    return forerunner.underWay && trial ? (progress?.served ?? 0) / trial.expected : undefined;
  }

  get report(): string {
    if (!this.trial) return '';
    const { gear, speed } = this.trial;
    const { served = 0, failures = [], torque = this.trial.torque } = this.progress ?? {};
    const load = `${quantity(torque, 'N·m')} and ${quantity(toRpm(speed), 'rpm')}`;
    const fates = failures.length > 0 ? `: ${failures.map(summaryOf).join(', ')}` : '';
    return `${hours(served)}\u00a0h in ${meshName(String(gear))} at ${load}, with an oil cooler${fates}.`;
  }

  /** Returns the test's document, which the page is to load before it calls start(). */
  prepare(design: MachineDocument): MachineDocument {
    const { machine } = this.simulation;
    const gear = Number(gearboxOf(machine.state()).gear) || 1;
    const { torque, speed, pairs } = sheetOf(machine);
    const document = withCar(design, { ...RIG, gear, speed });
    this.forerunner.end();
    this.trial = { document, gear, torque, expected: pairs[gear]?.pitting_life ?? 0, speed };
    this.progress = undefined;
    return document;
  }

  start(): void {
    const { simulation, trial } = this;
    const worker = new Worker(new URL('./life-test.worker.ts', import.meta.url), { type: 'module' });
    this.forerunner.start<Trial | undefined, Progress>(worker, trial, {
      onAnswer: (progress) => this.follow(progress),
      onFailure: (cause) => {
        this.stop();
        simulation.say({ text: `The life test failed. ${cause}`, tone: 'warning' });
      },
    });
    simulation.say({ text: 'The brakes hold the box at its design torque until the gear pits.', tone: 'news' });
  }

  /** Takes the load off, and leaves the box as worn as it has become. */
  stop(): void {
    const underWay = this.done !== undefined;
    this.forerunner.end();
    if (!underWay) return;
    this.simulation.send(() => ({ element: 'brake', command: { value: 0 } }));
    this.simulation.send(() => ({ element: 'gearbox', command: { fatigueSpeedup: 1 } }));
  }

  private follow(progress: Progress): void {
    const { simulation } = this;
    const news = progress.failures.slice(this.progress?.failures.length).at(-1);
    this.progress = progress;
    if (news) simulation.say(describeFailure(news));
    if (progress.finished) this.stop();
    else simulation.changed();
  }
}
