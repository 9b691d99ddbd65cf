import type { MachineDocument, MachineEvent, MachineState, Report } from 'wheelwork';
import type { Recording } from '../../shell/link';
import { Series } from '../plots/series';
import { Channel } from './channel';
import { EnergyZero } from './energy-zero';
import { type AnyCommand, type Opened, type Origin, type Progress, type TimedCommand, untimed } from './protocol';
import { MOST_EVENTS } from './runner';

const LONGEST_REPLAY_S = 1800;

/** One machine from its start: the worker that holds it, and all that the page has heard from it. */
export class Run {
  readonly document: MachineDocument;
  readonly report: Report;
  readonly first: MachineState;
  /** What the core says of a snapshot that it cannot take up exactly. */
  readonly snapshotNote: string | undefined;
  state: MachineState;
  /** The watts into each port's shaft, in the order of `portsOf`. */
  powers: Float64Array;
  /** The live commands. */
  readonly commands: TimedCommand[] = [];
  /** For each rule that has fired, its commands with the time at which it last did. */
  readonly ruled = new Map<string, TimedCommand[]>();
  /** The latest of `eventCount`. */
  events: MachineEvent[] = [];
  eventCount = 0;
  readonly energyZero: EnergyZero;
  failure: string | undefined;
  readonly series = new Map<string, Series>();
  /** Paths that were first watched after the start, until a replay gives their past. */
  readonly lackingPast = new Set<string>();
  /** The latest to arrive. */
  snapshot: string;

  private snapshotIsBehind = false;
  /** An earlier run's live commands, which this one has yet to be given. */
  private awaited: TimedCommand[] = [];

  constructor(
    public channel: Channel,
    readonly origin: Origin,
    opened: Opened,
  ) {
    ({ document: this.document, report: this.report, state: this.first, snapshot: this.snapshot } = opened);
    this.state = this.first;
    this.powers = opened.powers;
    this.snapshotNote = this.report.warnings.find((warning) => warning.startsWith('snapshot: '));
    this.energyZero = new EnergyZero(this.report);
    this.energyZero.see(this.first);
  }

  get time(): number {
    return this.state.time;
  }

  get isRepeating(): boolean {
    return this.awaited.length > 0;
  }

  /** A repeated command is still to be given at the present time. */
  get isDue(): boolean {
    const [next] = this.awaited;
    return next !== undefined && this.hasReached(next.at);
  }

  /** The core may round a time by its last bit. */
  hasReached(time: number): boolean {
    return this.time >= time * (1 - 1e-15);
  }

  hasPassed(time: number): boolean {
    return this.time > time * (1 + 1e-15);
  }

  /** Has this run given the live commands that `earlier` had up to `time`, each as its time comes. */
  repeat(earlier: Run, time: number): void {
    this.awaited = [...earlier.commands, ...earlier.awaited].filter(({ at }) => at <= time);
  }

  /** Needs no worker, so that a run can be shared in the middle of an endless step. */
  recording(): Recording {
    const { document, commands, state } = this;
    const script = [...(document.script ?? []), ...commands];
    // A replay from 0 would be slow, or would miss a state that only a snapshot gave.
    const needsSnapshot = 'snapshot' in this.origin || state.time > LONGEST_REPLAY_S;
    return {
      document: script.length > 0 ? { ...document, script } : document,
      time: state.time,
      hash: state.hash,
      snapshot: needsSnapshot ? this.snapshot : undefined,
    };
  }

  watch(paths: string[]): void {
    for (const path of this.series.keys()) {
      if (paths.includes(path)) continue;
      this.series.delete(path);
      this.lackingPast.delete(path);
    }
    for (const path of paths.filter((wanted) => !this.series.has(wanted))) {
      this.series.set(path, new Series());
      if (this.time > this.first.time || this.channel.busy) this.lackingPast.add(path);
    }
  }

  /** Goes toward `until` for a moment. Returns the new events. */
  async advance(until: number, interval: number): Promise<MachineEvent[]> {
    const [next] = this.awaited;
    if (next && this.isDue) {
      this.awaited.shift();
      return this.command(untimed(next));
    }
    const leg = { until: Math.min(until, next?.at ?? until), interval, paths: [...this.series.keys()] };
    return this.take(await this.worker().call('advance', leg));
  }

  async command(command: AnyCommand): Promise<MachineEvent[]> {
    const progress = await this.worker().call('command', command, [...this.series.keys()]);
    this.commands.push({ at: progress.state.time, ...command });
    return this.take(progress);
  }

  /** Brings `snapshot` up to the state that is shown, unless the worker has been ended. */
  async renewSnapshot(): Promise<void> {
    if (this.channel.ended || !(this.snapshotIsBehind || this.channel.busy)) return;
    this.snapshot = await this.channel.call('snapshot');
    this.snapshotIsBehind = false;
  }

  /** Throws if it might not open again. */
  async presentSnapshot(): Promise<string> {
    if (this.failure)
      throw new Error(
        `${this.failure} It cannot go on from here, so save a recording, or a snapshot of an earlier time.`,
      );
    return this.snapshotIsBehind ? this.worker().call('snapshot') : this.snapshot;
  }

  /** After a stop, a new worker takes over from the last snapshot, and reaches the same bits. */
  private worker(): Channel {
    if (this.channel.ended) {
      const channel = new Channel();
      channel.call('open', { snapshot: this.snapshot }, this.time).catch((cause) => channel.end(cause));
      this.channel = channel;
    }
    return this.channel;
  }

  private take({ state, powers, samples, events, eventCount, snapshot, failure }: Progress): MachineEvent[] {
    this.state = state;
    this.powers = powers;
    this.energyZero.see(state);
    for (const [path, { times, values }] of samples) this.series.get(path)?.add(times, values);
    if (events.length > 0) this.events = [...this.events, ...events].slice(-MOST_EVENTS);
    for (const { element, at } of events.filter(({ type }) => type === 'machine:rule')) {
      const given = (this.report.elements[element]?.settings?.commands ?? []) as AnyCommand[];
      this.ruled.set(
        element,
        given.map((command) => ({ ...command, at })),
      );
    }
    this.eventCount += eventCount;
    this.snapshot = snapshot ?? this.snapshot;
    this.snapshotIsBehind = snapshot === undefined;
    this.failure = failure;
    return events;
  }
}
