import { Machine, type MachineDocument, type MachineState, type Report } from 'wheelwork';
import { History } from '../shell/history';
import { watchPowers } from '../shell/ports';
import type { Running } from '../shell/viewer/running';
import type { Signal } from '../workbench/plots/signals';
import { runningOf } from '../workbench/run/model-source';
import { scatter } from '../workbench/run/sampling';
import type { Source } from './examples';

// These two count seconds of the wall clock.
const SAMPLES_A_SECOND = 200;
export const PLOT_SPAN_S = 30;
// A step cannot be interrupted. So the first is short, and each is longer than the last unless that took this long.
const LONGEST_STEP_MS = 4;
const LEAST_STRIDE_S = 1e-6;

/** One machine from its start, with what was last read from it. */
export class Run {
  readonly machine: Machine;
  readonly document: MachineDocument;
  readonly report: Report;
  /** For the Model view, which draws anew when this is another object. */
  running: Running;
  state: MachineState;
  /** The watts into each port's shaft, in the order of `portsOf`. */
  powers: Float64Array;
  signals: Signal[] = [];
  history = new History([], PLOT_SPAN_S);
  /** Why it cannot go on. */
  failure?: string;

  private sample: () => Float64Array = () => new Float64Array();
  private steps = 0;
  /** The simulated seconds that the next step may cover. */
  private stride = LEAST_STRIDE_S;
  private readonly readPowers: () => Float64Array;

  /** Throws the core's refusal. */
  constructor(source: Source['document']) {
    this.machine = new Machine(source);
    // document() refuses a machine that keeps no record, but its snapshot has the document.
    this.document = JSON.parse(this.machine.snapshot()).document;
    this.report = this.machine.report();
    this.state = this.machine.state();
    this.readPowers = watchPowers(this.machine, this.report);
    this.powers = this.readPowers();
    this.running = runningOf(this);
  }

  /** The plots start afresh if these are other signals. */
  plot(signals: Signal[]): void {
    const paths = signals.map(({ path }) => path);
    if (paths.join() === this.signals.map(({ path }) => path).join()) return;
    this.signals = signals;
    this.sample = this.machine.watch(paths);
    this.history = new History(paths, this.history.span);
    this.record();
  }

  /** Goes toward `until` for about `mostMs`. Throws if the run stops. */
  advance(until: number, speed: number, mostMs: number): void {
    const { machine } = this;
    const interval = speed / SAMPLES_A_SECOND;
    const deadline = performance.now() + mostMs;
    this.history.span = PLOT_SPAN_S * speed;
    for (let began = performance.now(); machine.time < until && began < deadline; ) {
      const stride = Math.min(this.stride, interval);
      this.stepTo(Math.min(machine.time + stride * (0.5 + scatter(this.steps++ % 4096)), until));
      if (machine.time - (this.history.times.at(-1) ?? 0) >= interval / 2) this.record();
      const ended = performance.now();
      this.stride = ended - began > LONGEST_STEP_MS ? Math.max(stride / 2, LEAST_STRIDE_S) : stride * 1.5;
      began = ended;
    }
  }

  /** Reads the machine, which a page's script may have stepped or commanded too. Tells whether it has changed. */
  read(): boolean {
    const state = this.machine.state();
    if (state.hash === this.state.hash && state.time === this.state.time) return false;
    if (state.time === this.state.time) this.running = runningOf(this);
    this.state = state;
    this.powers = this.readPowers();
    return true;
  }

  record(): void {
    if (this.machine.time !== this.history.times.at(-1)) this.history.record(this.machine.time, this.sample());
  }

  private stepTo(time: number): void {
    try {
      this.machine.advanceTo(time);
    } catch (error) {
      // The picture and the plots show where it has stopped.
      this.read();
      this.record();
      throw error;
    }
  }
}
