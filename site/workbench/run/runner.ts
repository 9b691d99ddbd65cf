import type { Machine } from 'wheelwork';
import { usesSecondModule } from 'wheelwork/second-module';
import { messageOf } from '../../shell/format';
import { watchPowers } from '../../shell/ports';
import {
  type AnyCommand,
  type Leg,
  type Opened,
  type Origin,
  type Progress,
  type Replay,
  type Samples,
  type Service,
  untimed,
} from './protocol';
import { scatter } from './sampling';

const LEG_MS = 25;
const SHARE_MS = 100;
export const MOST_EVENTS = 200;
// Snapshots take no more than one part in this many of the time.
const SNAPSHOT_THRIFT = 20;

/** The worker's side: the only place where the workbench's machines are stepped. */
export class Runner implements Service {
  private machine!: Machine;
  private powers!: () => Float64Array;
  private dropped = 0;
  private sampled = 0;
  private snapshotDueAt = 0;

  constructor(
    private readonly core: typeof import('wheelwork'),
    private readonly tellShare: (share: number) => void,
  ) {}

  open(origin: Origin, time?: number): Opened {
    const machine = this.start(origin);
    const report = machine.report();
    this.powers = watchPowers(machine, report);
    if (time !== undefined) {
      machine.advanceTo(time);
      machine.drainEvents();
    }
    this.dropped = machine.droppedEvents();
    const snapshot = this.snapshot();
    // document() refuses a restored machine that keeps no record, but its snapshot has the document.
    const { document } = JSON.parse(snapshot);
    return {
      document,
      report,
      state: machine.state(),
      powers: this.powers(),
      snapshot,
      usesSecondModule: usesSecondModule(),
    };
  }

  advance({ until, interval, paths }: Leg): Progress {
    const { machine } = this;
    const { samples, sample } = this.sampler(paths);
    const deadline = performance.now() + LEG_MS;
    try {
      sample();
      for (let time = machine.time; time < until && performance.now() < deadline; ) {
        time = Math.min(time + interval * (0.5 + scatter(this.sampled++ % 4096)), until);
        machine.advanceTo(time);
        sample();
      }
    } catch (error) {
      return { ...this.progress(samples), failure: messageOf(error) };
    }
    return this.progress(samples);
  }

  command(command: AnyCommand, paths: string[]): Progress {
    const { samples, sample } = this.sampler(paths);
    this.machine.set(command);
    sample();
    // A stopped run goes on from its last snapshot, which must hold every command.
    this.snapshotDueAt = 0;
    return this.progress(samples);
  }

  snapshot(): string {
    const startedAt = performance.now();
    const snapshot = this.machine.snapshot();
    this.snapshotDueAt = startedAt + SNAPSHOT_THRIFT * (performance.now() - startedAt);
    return snapshot;
  }

  replay({ origin, commands, paths, times }: Replay): Float64Array[] {
    const machine = this.start(origin);
    const read = machine.watch(paths);
    const columns = paths.map(() => new Float64Array(times.length));
    const waiting = commands.toReversed();
    let toldAt = performance.now();
    for (const [row, time] of times.entries()) {
      for (let next = waiting.at(-1); next && next.at <= time; next = waiting.at(-1)) {
        machine.advanceTo(next.at);
        machine.set(untimed(next));
        waiting.pop();
      }
      machine.advanceTo(Math.max(time, machine.time));
      const values = read();
      for (const [index, column] of columns.entries()) column[row] = values[index] ?? 0;
      if (performance.now() - toldAt < SHARE_MS) continue;
      toldAt = performance.now();
      this.tellShare(row / times.length);
    }
    return columns;
  }

  private start(origin: Origin): Machine {
    const { Machine } = this.core;
    // The line break keeps a single word from passing for the name of a built-in machine.
    return this.replace('text' in origin ? new Machine(`${origin.text}\n`) : Machine.restore(origin.snapshot));
  }

  private replace(machine: Machine): Machine {
    this.machine?.dispose();
    this.machine = machine;
    return machine;
  }

  private sampler(paths: string[]): { samples: Samples; sample(): void } {
    const read = this.machine.watch(['time', ...paths]);
    const times: number[] = [];
    const columns = paths.map((): number[] => []);
    const row = new Float64Array(paths.length + 1);
    return {
      samples: new Map(paths.map((path, index) => [path, { times, values: columns[index] ?? [] }])),
      sample() {
        read(row);
        times.push(row[0] ?? 0);
        for (const [index, column] of columns.entries()) column.push(row[index + 1] ?? 0);
      },
    };
  }

  private progress(samples: Samples): Progress {
    const { machine } = this;
    const events = machine.drainEvents();
    const eventCount = events.length + machine.droppedEvents() - this.dropped;
    this.dropped = machine.droppedEvents();
    const progress = {
      state: machine.state(),
      powers: this.powers(),
      samples,
      events: events.slice(-MOST_EVENTS),
      eventCount,
    };
    try {
      return performance.now() >= this.snapshotDueAt ? { ...progress, snapshot: this.snapshot() } : progress;
    } catch (error) {
      // The page must still hear of what has happened, but without snapshots it could not take the run up after a stop.
      return { ...progress, failure: messageOf(error) };
    }
  }
}
