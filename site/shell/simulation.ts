import { type Command, Machine, type MachineDocument, type MachineEvent, type MachineState } from 'wheelwork';
import { messageOf } from './format';
import { History } from './history';
import { type Notice, replaces } from './notice';
import { notBuilt, type ShownFields } from './refusal';
import type { Standing, Tape } from './tape';
import { prefersStillness } from './transition';

declare global {
  interface Window {
    machine: Machine;
  }
}

export interface SimulationOptions {
  /** A document, or the name of a built-in one. */
  source: MachineDocument | string;
  /** What to try. It shows on each new machine, and when another notice has ceased to hold. */
  welcome: Notice | ((simulation: Simulation) => Notice);
  /** For wording a refusal. */
  fields?: ShownFields;
  describe(event: MachineEvent, machine: Machine): Notice | undefined;
  /** What to say when the run cannot go on, in place of the core's own words. */
  describeStop?(failure: string): Notice;
  /** The paths that plots may show. A function is asked for each new machine. */
  recorded: string[] | ((machine: Machine) => string[]);
  /** Simulated seconds in a second, before slow motion. The plots and the single step keep in proportion. */
  pace?(): number;
  /** Other figures that plots may show, by the name that they use as a path. */
  derived?: Record<string, (simulation: Simulation) => number>;
  /** How many moments the plots' span holds, where the usual 600 are too coarse. */
  samples?: number;
  /** Simulated seconds in a single step. */
  singleStep: number;
}

interface Listeners {
  /** Follows a command, a notice or a change of pace. */
  change: () => void;
  /** Comes before each paint. */
  frame: () => void;
  /** Follows each piece that the machine has stepped, of which a slow frame has many. */
  step: () => void;
  /** Each of the machine's events, in order. */
  event: (event: MachineEvent) => void;
  /** A tape has given commands, which the page's controls are to follow. */
  replayed: (standing: Standing) => void;
  /** The reader has the controls, and the tape is gone. */
  takeover: () => void;
}

const PLOT_SPAN_S = 12;
const SAMPLES_IN_SPAN = 600;
// A longer gap between frames means that the device slept, and is not made up for.
const LONGEST_GAP_S = 2;
// A machine that costs more than this share of the wall clock falls behind it, or each frame would outlast the last.
const MOST_LOAD = 0.5;
const GRACE_MS = 50;
const LONGEST_SKIP_MS = 300;

/** A machine that keeps pace with the wall clock, and remembers what to plot and what to say. */
export class Simulation {
  machine!: Machine;
  history!: History;
  notice!: Notice;
  /** What Reset builds. */
  source: MachineDocument | string;
  stateAtStart!: MachineState;
  /** Gives the commands while a recording is replayed. */
  tape?: Tape;
  paused = prefersStillness();
  /** Simulated seconds in a second, at a pace of 1. */
  speed = 1;
  /** Why this machine has stopped, in the core's words. */
  failure?: string;

  private watched = false;
  private caughtUpAt = 0;
  private noticedAt = 0;
  private sample!: () => number[];
  private readonly listeners: { [Type in keyof Listeners]: Set<Listeners[Type]> } = {
    change: new Set(),
    frame: new Set(),
    step: new Set(),
    event: new Set(),
    replayed: new Set(),
    takeover: new Set(),
  };

  constructor(private readonly options: SimulationOptions) {
    this.source = options.source;
    this.start(new Machine(this.source));
    this.welcome();
  }

  /** Returns the undo. */
  on<Type extends keyof Listeners>(type: Type, listener: Listeners[Type]): () => void {
    this.listeners[type].add(listener);
    return () => this.listeners[type].delete(listener);
  }

  get storedAtStart(): number {
    return this.stateAtStart.energy.stored;
  }

  /** Slow motion magnifies the plots less than it slows the machine, so that a whole event stays in view. */
  get plotSpan(): number {
    return PLOT_SPAN_S * this.pace * Math.sqrt(this.speed);
  }

  get pace(): number {
    return this.options.pace?.() ?? 1;
  }

  /** One number of the machine, as `watch` gives it. */
  read(path: string): number {
    return this.machine.watch([path])()[0] ?? 0;
  }

  /** Sends the command that `compose` makes from the machine as it is at this instant, not as last drawn. */
  send(compose: (machine: Machine) => Command): void {
    this.takeOver();
    this.catchUp();
    try {
      this.machine.set(compose(this.machine));
    } catch (error) {
      this.say({ text: messageOf(error), tone: 'warning' });
    }
    this.tellEvents();
    this.changed();
  }

  say(notice: Notice): void {
    const now = performance.now();
    if (!replaces(notice, this.notice, (now - this.noticedAt) / 1000)) return;
    this.notice = notice;
    this.noticedAt = now;
    this.changed();
  }

  setPaused(paused: boolean): void {
    this.catchUp();
    this.paused = paused;
    this.changed();
  }

  setSpeed(speed: number): void {
    this.catchUp();
    this.speed = speed;
    this.changed();
  }

  /** Time stands still while nobody can see the stage. */
  setWatched(watched: boolean): void {
    this.catchUp();
    this.watched = watched;
  }

  /** Pauses, then goes on by `duration` simulated seconds. */
  stepBy(duration: number): void {
    this.setPaused(true);
    this.advance(duration);
    this.changed();
  }

  stepOnce(): void {
    this.stepBy(this.options.singleStep * this.pace);
  }

  /** Goes on by `duration` simulated seconds at once, or as far as it gets before the page would seem to hang. */
  skip(duration: number): void {
    const began = performance.now();
    this.advance(duration, () => performance.now() - began > LONGEST_SKIP_MS);
    this.caughtUpAt = performance.now();
    this.changed();
  }

  reset(): void {
    this.load(this.source);
  }

  /**
   * Replaces the machine with one built from `source`, which Reset builds from now on. What was said of the old one goes.
   * If the document is refused, says why, leaves the old machine running and returns false.
   */
  load(source: MachineDocument | string): boolean {
    let machine: Machine;
    try {
      machine = new Machine(source);
    } catch (error) {
      const { fields } = this.options;
      this.say({ text: fields ? notBuilt(messageOf(error), fields) : messageOf(error), tone: 'warning' });
      return false;
    }
    this.takeOver();
    this.machine.dispose();
    this.source = source;
    this.start(machine);
    this.welcome();
    this.changed();
    return true;
  }

  /** Goes on from a snapshot of this same machine, taken later in its run. */
  restore(snapshot: string): void {
    const machine = Machine.restore(snapshot);
    this.machine.dispose();
    this.start(machine, this.stateAtStart);
    this.changed();
  }

  /** Replays a tape on the machine just loaded from its start, and pauses at its end. Any command takes over. */
  play(tape: Tape): void {
    this.tape = tape;
    this.advance(0);
    this.changed();
  }

  restoreAtTapesEnd(snapshot: string): void {
    this.restore(snapshot);
    this.tape?.windToEnd();
    this.paused = true;
    this.tellStanding();
  }

  /** Drops the tape, if there is one. A machine that waits at its end goes on. */
  takeOver(): void {
    if (this.tape?.isOver(this.machine) && !prefersStillness()) this.setPaused(false);
    this.dropTape();
  }

  frame(): void {
    if (!this.watched) return;
    this.catchUp();
    if (this.notice.holds?.() === false) this.changed();
    for (const listener of this.listeners.frame) listener();
  }

  /** Has the page drawn again. Call it after changing something that the page shows but the machine does not hold. */
  changed(): void {
    if (this.notice.holds?.() === false) this.welcome();
    for (const listener of this.listeners.change) listener();
  }

  private welcome(): void {
    const { welcome } = this.options;
    this.notice = typeof welcome === 'function' ? welcome(this) : welcome;
  }

  private start(machine: Machine, stateAtStart = machine.state()): void {
    const { recorded: paths, derived = {} } = this.options;
    const recorded = typeof paths === 'function' ? paths(machine) : paths;
    this.machine = machine;
    this.failure = undefined;
    window.machine = this.machine;
    this.stateAtStart = stateAtStart;
    const watched = machine.watch(recorded);
    this.sample = () => [...watched(), ...Object.values(derived).map((figure) => figure(this))];
    this.history = new History([...recorded, ...Object.keys(derived)], PLOT_SPAN_S * this.pace);
    this.history.record(this.machine.time, this.sample());
    this.caughtUpAt = performance.now();
  }

  private catchUp(): void {
    const now = performance.now();
    const gap = Math.min((now - this.caughtUpAt) / 1000, LONGEST_GAP_S);
    this.caughtUpAt = now;
    const overloaded = (shareDone: number) => performance.now() - now > GRACE_MS + MOST_LOAD * shareDone * gap * 1000;
    if (this.watched && !this.paused && gap > 0) this.advance(gap * this.speed * this.pace, overloaded);
  }

  // In pieces, so that plots are as fine at two frames a second as at sixty.
  private advance(duration: number, givesUp?: (shareDone: number) => boolean): void {
    const interval = this.plotSpan / (this.options.samples ?? SAMPLES_IN_SPAN);
    const pieces = Math.max(Math.ceil(duration / interval), 1);
    if (duration > 0 && this.tape?.isOver(this.machine)) this.dropTape();
    try {
      for (let piece = 0; piece < pieces; piece++) {
        if (!this.tape) this.machine.step(duration / pieces);
        else if (this.tape.advance(this.machine, duration / pieces)) this.tellStanding();
        const sinceSample = this.machine.time - (this.history.times.at(-1) ?? 0);
        if (sinceSample >= interval / 2) this.history.record(this.machine.time, this.sample());
        for (const listener of this.listeners.step) listener();
        this.tellEvents();
        if (this.tape?.isOver(this.machine)) {
          this.paused = true;
          this.changed();
          break;
        }
        if (givesUp?.((piece + 1) / pieces)) break;
      }
    } catch (error) {
      this.paused = true;
      this.failure = messageOf(error);
      const text = `The machine stopped (${this.failure}). Reset it to go on.`;
      this.say(this.options.describeStop?.(this.failure) ?? { text, tone: 'warning' });
    }
  }

  private dropTape(): void {
    if (!this.tape) return;
    this.tape = undefined;
    for (const listener of this.listeners.takeover) listener();
    this.changed();
  }

  private tellStanding(): void {
    if (this.tape) for (const listener of this.listeners.replayed) listener(this.tape.standing);
    this.changed();
  }

  private tellEvents(): void {
    for (const event of this.machine.drainEvents()) {
      for (const listener of this.listeners.event) listener(event);
      const notice = this.options.describe(event, this.machine);
      if (notice) this.say(notice);
    }
  }
}
