import { messageOf } from '../../shell/format';
import type { Bench } from '../bench';
import { loadCore } from '../core';
import type { Rename } from '../document/renames';
import { readCsv } from '../document/tables';
import { Observable } from '../observable';
import { unitShown } from '../plots/signal-charts';
import { renamedPath, type Signal, signalAt, signalsOf, sourcesOf } from '../plots/signals';
import type { Run } from '../run/run';
import { Fitting } from './fitting';
import { readColumns, readRows } from './jobs';
import { type Choice, type Data, firstChoice, type Log, nextChoice, questionOf } from './log';
import { pack, readStored, storedText } from './stored';
import { endOf, misfitOf, type Trace, tracesOf } from './traces';

const NO_TRACES: Trace[] = [];

/** To three digits, since it stands in the field Run to. */
function roundedUp(time: number): number {
  const near = Number(time.toPrecision(3));
  return near >= time * (1 - 1e-9) ? near : Number((near + 10 ** (Math.floor(Math.log10(time)) - 2)).toPrecision(3));
}

const pathsOf = ({ first, report }: Run): string[] =>
  sourcesOf(first, report).flatMap((source) => signalsOf(source, first, report).map(({ path }) => path));

/** The measured file that goes with the document. What is shown stays until other choices have been read. */
export class Measured extends Observable {
  /** Tells of each change that is worth keeping, and whether someone made it. */
  readonly work = new Observable<boolean>();
  readonly fitting: Fitting;
  data: Data | undefined;
  /** A file or a choice that is being read, that lacks an answer, or that was refused. */
  pending: Log | undefined;
  /** What was last removed or replaced, which can be brought back. */
  former: Data | undefined;
  isReading = false;
  fault: string | undefined;
  /** The data as it is kept with a draft. Nothing if there is none, or it is too large. */
  stored: string | undefined;
  lacksRoom = false;

  private attempt = new AbortController();
  private traced: { units: string; data: Data; traces: Trace[] } | undefined;

  constructor(private readonly bench: Bench) {
    super();
    this.fitting = new Fitting(bench, this);
    bench.renamed.subscribe((rename) => this.follow(rename));
  }

  /** As the form shows it. */
  get log(): Log | undefined {
    return this.pending ?? this.data?.log;
  }

  tracesIn(run: Run): Trace[] {
    const { data, traced } = this;
    if (!data) return NO_TRACES;
    // A slider rebuilds the machine many times a second, and a long log takes a while to convert and thin.
    const units = JSON.stringify(
      data.log.choice.channels.map(({ path }) => signalAt(path, run.first, run.report)?.unit),
    );
    if (traced?.units === units && traced.data === data) return traced.traces;
    this.traced = { units, data, traces: tracesOf(data.log, data.rows, run) };
    return this.traced.traces;
  }

  /** For another document, with what its draft has kept. */
  open(stored: string | undefined): void {
    Object.assign(this, { data: undefined, former: undefined, stored, lacksRoom: false });
    this.fitting.clear();
    this.cancel();
    if (stored === undefined) return;
    this.during(async (signal) => {
      const { file, choice } = await readStored(stored);
      const log = { file, choice, columns: await readColumns(file, [], signal) };
      this.data = await this.read(log, signal);
    });
  }

  /** The file that an example comes with. */
  openSample({ name, text }: { name: string; text: string }, paths: string[]): void {
    const file = { name, bytes: new TextEncoder().encode(text) };
    this.during(async (signal) => {
      const [columns] = await Promise.all([readColumns(file, paths, signal), pack(file)]);
      this.keep(await this.read({ file, columns, choice: firstChoice(columns) }, signal), false);
    });
  }

  /** Files that were given for these signals. */
  take(files: File[], [first]: Signal[]): void {
    const { bench } = this;
    const [given] = files;
    const { run } = bench.player;
    if (!given || !run) return;
    this.pending = undefined;
    this.during(async (signal) => {
      if (files.length > 1) throw new Error('Give one file, with a column for the time and one for each signal.');
      const file = await readCsv(given);
      const [columns] = await Promise.all([readColumns(file, pathsOf(run), signal), pack(file)]);
      const target = first && { path: first.path, unit: unitShown(bench, first).unit };
      await this.adopt({ file, columns, choice: nextChoice(this.data?.log, file, columns, target) }, signal);
    });
  }

  choose(change: Partial<Choice>): void {
    const { log } = this;
    if (log) this.during((signal) => this.adopt({ ...log, choice: { ...log.choice, ...change } }, signal));
  }

  /** Goes back to what is shown. */
  cancel(): void {
    this.attempt.abort();
    Object.assign(this, { pending: undefined, fault: undefined, isReading: false });
    this.changed();
  }

  /** Shows other data, or none. */
  replace(data: Data | undefined): void {
    this.keep(data, true);
    this.cancel();
  }

  noteRoom(hadRoom: boolean): void {
    this.lacksRoom = !hadRoom;
    this.changed();
  }

  /** Brings the run to the end of the data, so that all of it can be compared. */
  async runThrough(): Promise<void> {
    const { bench } = this;
    await bench.catchUp();
    const { run, goal = 0 } = bench.player;
    const end = run ? endOf(this.tracesIn(run)) : 0;
    if (run && end > goal && !run.hasReached(end)) await bench.goTo(Math.max(roundedUp(end), bench.view.duration ?? 0));
  }

  /** Only the latest work counts. */
  private async during(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.attempt.abort();
    this.attempt = new AbortController();
    const { signal } = this.attempt;
    Object.assign(this, { isReading: true, fault: undefined });
    this.changed();
    const fault = await work(signal).catch(messageOf);
    if (signal.aborted) return;
    Object.assign(this, { isReading: false, fault });
    this.changed();
  }

  private async read(log: Log, signal: AbortSignal): Promise<Data> {
    // The page's own copy of the core reads the units.
    const [rows] = await Promise.all([readRows(log, signal), loadCore()]);
    signal.throwIfAborted();
    return { log, rows };
  }

  private async adopt(log: Log, signal: AbortSignal): Promise<void> {
    const { bench, data: last } = this;
    signal.throwIfAborted();
    this.pending = log;
    this.changed();
    if (questionOf(log)) return;
    const added = log.choice.channels.filter((channel) => !last?.log.choice.channels.includes(channel));
    for (const channel of added) {
      const misfit = bench.player.run && misfitOf(log, channel, bench.player.run);
      if (misfit) throw new Error(misfit);
    }
    let data = await this.read(log, signal);
    const [from = 0, to = 0] = [data.rows.times[0], data.rows.times.at(-1)];
    // A logger's clock may have run for days. The form shows the start that is taken, and lets it be changed.
    const isFresh = log.file !== last?.log.file || log.choice.time !== last.log.choice.time;
    if (isFresh && log.choice.start === 0 && from > to - from && to > from)
      data = await this.read({ ...log, choice: { ...log.choice, start: from } }, signal);
    this.pending = undefined;
    for (const { path } of added) if (!bench.signals.some((one) => one.path === path)) bench.setPlotted(path, true);
    this.keep(data, true);
    this.runThrough();
  }

  private keep(data: Data | undefined, isByUser: boolean): void {
    if (data?.log.file !== this.data?.log.file) this.former = this.data;
    if (!data) this.fitting.stop();
    this.data = data;
    this.stored = data && storedText(data.log);
    this.work.changed(isByUser);
  }

  private follow(rename: Rename): void {
    const renamed = (log: Log): Log => {
      const channels = log.choice.channels.map((one) => ({ ...one, path: renamedPath(one.path, rename) }));
      return { ...log, choice: { ...log.choice, channels } };
    };
    this.pending &&= renamed(this.pending);
    this.former &&= { ...this.former, log: renamed(this.former.log) };
    if (this.data) this.keep({ ...this.data, log: renamed(this.data.log) }, false);
  }
}

const ofBench = new WeakMap<Bench, Measured>();

/** It outlasts the panel that shows it, so a fit goes on behind another tab. */
export function measuredOf(bench: Bench): Measured {
  const measured = ofBench.get(bench) ?? new Measured(bench);
  ofBench.set(bench, measured);
  return measured;
}
