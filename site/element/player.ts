import { withSecondModule } from 'wheelwork/second-module';
import { messageOf } from '../shell/format';
import { runWhileVisible } from '../shell/run-while-visible';
import { prefersStillness } from '../shell/transition';
import { Observable } from '../workbench/observable';
import type { Dial } from '../workbench/run/dials';
import { PREFERRED_UNITS } from '../workbench/units';
import type { View } from '../workbench/view';
import { Budget } from './budget';
import { dialsFor, signalsFor, speedFor, type ViewName, viewFor } from './choices';
import type { Source } from './examples';
import { Run } from './run';
import { Sliders } from './sliders';
import { originOf, sourceAt } from './source';

// A longer gap between frames is not made up for.
const LONGEST_GAP_S = 0.25;
// The reader is told of a machine that has lately run at under three quarters of its speed.
const LAG_MEMORY_S = 2;
const NOTICEABLE_LAG_S = 0.5;
// A paused machine is read this often, since a page's script may have changed it.
const LOOK_MS = 150;

/** Runs one element's machine as its attributes and its reader say, while it is in view. */
export class Player extends Observable {
  /** It tells a few times a second while the element is in view. */
  readonly looks = new Observable();
  run?: Run;
  source?: Source;
  /** Counts the documents that have been opened. */
  opened = 0;
  /** Why there is no machine. */
  refusal?: string;
  /** What is wrong with the attributes. */
  mistakes: string[] = [];
  readonly sliders = new Sliders(() => this.restart());
  shows: ViewName = 'diagram';
  view: View = { speed: 1, units: {} };
  paused = true;
  isSeen = false;

  private readonly budget = new Budget();
  private origin?: string;
  /** The run of the document as it was given, from which the sliders take their ranges. */
  private first?: Run;
  /** The attributes as they were last taken in. The reader's choices stand until one of them changes. */
  private readonly taken = new Map<string, string | null>();
  /** The seconds of the wall clock that the machine has lately failed to keep up with. */
  private lag = 0;
  private framedAt = 0;
  private lookedAt = 0;

  constructor(
    readonly host: HTMLElement,
    ending: AbortSignal,
  ) {
    super();
    runWhileVisible(this, host, ending, false);
    ending.addEventListener('abort', () => this.close());
  }

  update(): void {
    const origin = originOf(this.host);
    const key = JSON.stringify(origin);
    if (key === this.origin) {
      this.tellOf(this.takeAttributes());
      return;
    }
    this.close();
    this.origin = key;
    this.open(sourceAt(origin), this.opened);
    this.changed();
  }

  setPaused(paused: boolean): void {
    this.paused = paused || this.run?.failure !== undefined;
    this.lag = 0;
    this.setWatched(this.isSeen);
  }

  setWatched(isSeen: boolean): void {
    this.isSeen = isSeen;
    this.framedAt = performance.now();
    this.budget.setPlaying(isSeen && !this.paused);
    this.changed();
  }

  look(view: Partial<View>): void {
    this.view = { ...this.view, ...view };
    this.changed();
  }

  show(view: ViewName): void {
    this.shows = view;
    this.changed();
  }

  /** Starts from 0, with the sliders where they are. */
  restart(): void {
    const { run: last, first } = this;
    if (!last || !first) return;
    const run = this.sliders.runOf(first.document);
    if (!run) {
      this.changed();
      return;
    }
    this.run = run;
    last.machine.dispose();
    run.plot(signalsFor(this.host.getAttribute('plot'), run, []));
    // One that has stopped by itself plays again.
    const ranOut = last.failure !== undefined || last.state.time === this.source?.duration;
    this.setPaused(this.paused && (!ranOut || prefersStillness()));
    this.host.dispatchEvent(new Event('load'));
  }

  turn(dial: Dial, shown: number): void {
    this.sliders.turn(dial, shown, this.run);
    this.guarded((run) => run.read());
    this.changed();
  }

  /** The machine costs more than its budget, and not just for a moment. */
  get isBehind(): boolean {
    return this.lag > NOTICEABLE_LAG_S;
  }

  frame(): void {
    const now = performance.now();
    const gap = Math.min((now - this.framedAt) / 1000, LONGEST_GAP_S);
    this.framedAt = now;
    if (!this.paused) this.guarded((run) => this.play(run, gap));
    if (now - this.lookedAt < LOOK_MS) return;
    this.lookedAt = now;
    this.looks.changed();
    if (this.paused) this.guarded((run) => this.catchUp(run));
  }

  private play(run: Run, gap: number): void {
    const { speed } = this.view;
    const { duration = 0, repeats } = this.source ?? {};
    const { time } = run.machine;
    const end = time < duration ? duration : Infinity;
    const mostMs = this.budget.allowance();
    this.budget.spend(() => run.advance(Math.min(time + gap * speed, end), speed, mostMs));
    this.lag = this.lag * Math.exp(-gap / LAG_MEMORY_S) + gap - (run.machine.time - time) / speed;
    if (run.state.time !== run.machine.time && run.read()) this.changed();
    if (run.state.time < end) return;
    if (repeats) this.restart();
    else this.setPaused(true);
  }

  private catchUp(run: Run): void {
    if (!run.read()) return;
    run.record();
    this.changed();
  }

  /** A run may stop, and a page's script may dispose of its machine. */
  private guarded(work: (run: Run) => unknown): void {
    const { run } = this;
    if (!run || run.failure !== undefined) return;
    try {
      work(run);
    } catch (error) {
      run.failure = `The machine has stopped, and Reset starts it again. ${messageOf(error)}`;
      this.setPaused(true);
      this.tellOf([run.failure]);
    }
  }

  private async open(coming: Promise<Source>, opened: number): Promise<void> {
    try {
      const source = await coming;
      // Each machine of a page is built in a task of its own, so that the page answers between them.
      await new Promise((later) => setTimeout(later));
      await withSecondModule(() => opened === this.opened && this.start(source));
    } catch (error) {
      if (opened !== this.opened) return;
      this.refusal = messageOf(error);
      this.changed();
      this.tellOf([this.refusal]);
    }
  }

  private start(source: Source): void {
    const run = new Run(source.document);
    Object.assign(this, { source, run, first: run });
    // A plot takes the unit in which a parameter of its dimension is written.
    const parameters = run.report.parameters ?? {};
    const written = dialsFor(Object.keys(parameters).join(), run, []).flatMap(({ name, unit: { unit } }) => {
      const si = parameters[name]?.unit;
      return si && si !== unit ? [[si, unit]] : [];
    });
    this.view = { speed: 1, units: { ...PREFERRED_UNITS, ...(source.units ?? Object.fromEntries(written)) } };
    const mistakes = this.takeAttributes();
    this.host.dispatchEvent(new Event('load'));
    this.tellOf(mistakes);
  }

  private close(): void {
    this.sliders.forget();
    this.run?.machine.dispose();
    this.run = this.first = this.source = this.refusal = undefined;
    this.mistakes = [];
    this.opened++;
    this.taken.clear();
    this.setPaused(true);
  }

  /** Returns the mistakes that are new. */
  private takeAttributes(): string[] {
    const { host, run, first, taken } = this;
    if (!run || !first) return [];
    const isNew = (name: string) => taken.get(name) !== host.getAttribute(name);
    const mistakes: string[] = [];
    this.sliders.dials = dialsFor(host.getAttribute('sliders'), first, mistakes);
    this.guarded(() => run.plot(signalsFor(host.getAttribute('plot'), run, mistakes)));
    const shows = viewFor(host.getAttribute('view'), run, mistakes);
    const speed = speedFor(host.getAttribute('speed'), mistakes) ?? this.source?.speed ?? 1;
    if (isNew('view')) this.shows = shows;
    if (isNew('speed')) this.look({ speed });
    if (isNew('autoplay')) this.setPaused(!host.hasAttribute('autoplay') || prefersStillness());
    for (const name of ['view', 'speed', 'autoplay']) taken.set(name, host.getAttribute(name));
    const fresh = mistakes.filter((mistake) => !this.mistakes.includes(mistake));
    this.mistakes = mistakes;
    this.changed();
    return fresh;
  }

  private tellOf(messages: string[]): void {
    for (const message of messages) this.host.dispatchEvent(new ErrorEvent('error', { message }));
  }
}
