import type { MachineEvent } from 'wheelwork';
import { messageOf } from '../../shell/format';
import { type Notice, replaces } from '../../shell/notice';
import { prefersStillness } from '../../shell/transition';
import { Observable } from '../observable';
import { digits } from '../units';
import type { View } from '../view';
import { Ended } from './channel';
import type { AnyCommand } from './protocol';
import type { Run } from './run';
import { describe } from './sentences';

const SAMPLES_A_SECOND = 500;
const SAMPLES_TO_GOAL = 8000;
const SINGLE_STEP_S = 0.01;
// A longer gap between frames is not made up for.
const LONGEST_GAP_S = 0.5;
// After a pause, a step that takes longer than this is cut short by ending its worker.
const PATIENCE_MS = 300;

const SILENCE: Notice = { text: '', tone: 'aside' };

/** Paces a run by the wall clock, or hurries it to a time. It never waits for the worker. */
export class Player extends Observable {
  run: Run | undefined;
  notice = SILENCE;
  paused = prefersStillness();
  /** Simulated seconds in a second. */
  speed = 1;
  /** Playing pauses on reaching this time. */
  duration: number | undefined;
  /** The time to which it is hurrying. */
  goal: number | undefined;
  /** The machine costs more than the wall clock gives. */
  behind = false;

  /** It paused by itself, so a new start plays again, unless the user prefers stillness. */
  private ranOut = false;
  /** It plays on from the goal. */
  private playsOn = false;
  private due = 0;
  private framedAt = 0;
  private noticedAt = 0;
  private frameRequest = 0;

  get moving(): boolean {
    return !this.paused || this.goal !== undefined;
  }

  /** It follows the wall clock, or will once it has caught up. */
  get isPlaying(): boolean {
    return !this.paused || (this.goal !== undefined && this.playsOn);
  }

  /** Where a changed machine should be brought to, to be compared with this one. */
  get restingTime(): number | undefined {
    return this.run?.failure || this.isPlaying ? undefined : (this.goal ?? this.run?.time);
  }

  /** For another document. */
  clear(): void {
    Object.assign(this, { paused: prefersStillness(), goal: undefined, ranOut: false });
    this.start(undefined);
  }

  /** With a `time`, it hurries there and pauses, unless it `playsOn`. Resolves to whether it got there. */
  async start(run: Run | undefined, time?: number, playsOn = false): Promise<boolean> {
    const wasPlaying = this.isPlaying;
    Object.assign(this, { run, goal: undefined, notice: SILENCE, behind: false });
    if (time !== undefined) return this.hurryTo(time, playsOn);
    this.setPaused(!wasPlaying && (!this.ranOut || prefersStillness()));
    return false;
  }

  setPaused(paused: boolean): void {
    const { run } = this;
    Object.assign(this, { paused: paused || !!run?.failure, goal: undefined, ranOut: !!run?.failure, behind: false });
    cancelAnimationFrame(this.frameRequest);
    if (this.paused) {
      run?.channel.endUnlessAnsweredIn(PATIENCE_MS);
      this.rest();
    } else {
      this.due = run?.time ?? 0;
      this.framedAt = performance.now();
      this.frameRequest = requestAnimationFrame(() => this.frame());
    }
    this.changed();
  }

  /** Has the next start from 0 play, although the run is paused. */
  playOnRestart(): void {
    this.ranOut = true;
  }

  setPace({ speed, duration }: View): void {
    Object.assign(this, { speed, duration });
    this.changed();
  }

  stepOnce(): void {
    this.ranOut = false;
    const from = this.goal ?? this.run?.time ?? 0;
    this.hurryTo(Number((from + SINGLE_STEP_S * this.speed).toPrecision(15)));
  }

  /** Pauses, and goes to `time` as fast as the machine allows. Resolves to whether it got there. */
  async hurryTo(time: number, playsOn = false): Promise<boolean> {
    const { run } = this;
    cancelAnimationFrame(this.frameRequest);
    Object.assign(this, { paused: true, goal: time, playsOn, behind: false });
    this.changed();
    if (!run) return false;
    const interval = (time - run.time) / SAMPLES_TO_GOAL;
    const isWanted = () => this.run === run && this.goal === time;
    const hasArrived = () => run.hasReached(time) && !run.isDue;
    while (isWanted() && !run.failure && (await this.follow(run, run.advance(time, interval))) && !hasArrived());
    if (!isWanted()) return false;
    this.goal = undefined;
    if (playsOn && hasArrived()) this.setPaused(false);
    else await this.rest();
    this.changed();
    return hasArrived();
  }

  /** Throws the core's refusal. */
  async send(command: AnyCommand): Promise<void> {
    const { run } = this;
    if (run) await this.follow(run, await run.command(command));
  }

  say(notice: Notice): void {
    const now = performance.now();
    if (!replaces(notice, this.notice, (now - this.noticedAt) / 1000)) return;
    this.notice = notice;
    this.noticedAt = now;
    this.changed();
  }

  private frame(): void {
    this.frameRequest = requestAnimationFrame(() => this.frame());
    const { run, speed, duration = 0 } = this;
    if (!run || run.channel.busy) return;
    const now = performance.now();
    const gap = Math.min((now - this.framedAt) / 1000, LONGEST_GAP_S);
    this.framedAt = now;
    this.due = (this.behind ? run.time : Math.max(this.due, run.time)) + gap * speed;
    // Round times make a recorded script easy to read.
    const round = Number(this.due.toFixed(Math.min(Math.max(Math.ceil(3 - Math.log10(speed)), 0), 12)));
    const ends = run.time < duration && round >= duration;
    const until = ends ? duration : round;
    this.follow(run, run.advance(until, speed / SAMPLES_A_SECOND)).then((went) => {
      if (this.run !== run || this.paused) return;
      this.behind = !run.hasReached(until);
      if (!went) this.setPaused(true);
      else if (ends && !this.behind) this.runOut(duration);
    });
  }

  private runOut(duration: number): void {
    this.setPaused(true);
    this.ranOut = true;
    this.say({ text: `Paused at ${digits(duration)} s. Play goes on, and Reset shows it again.`, tone: 'aside' });
  }

  /** Tells what came of a call to the worker. Resolves to whether it went well. */
  private async follow(run: Run, call: Promise<MachineEvent[]> | MachineEvent[]): Promise<boolean> {
    try {
      const events = await call;
      if (this.run !== run) return false;
      const latest = events.findLast(({ type }) => type !== 'machine:impact');
      if (latest) this.say(describe(latest, run.report));
      if (run.failure) {
        this.setPaused(true);
        this.say({ text: run.failure, tone: 'warning' });
      }
      this.changed();
      return !run.failure;
    } catch (error) {
      const stopped = `Stopped in the middle of a long step. The machine stands at ${digits(run.time)} s.`;
      if (this.run === run) this.say({ text: error instanceof Ended ? stopped : messageOf(error), tone: 'warning' });
      return false;
    }
  }

  private async rest(): Promise<void> {
    // A worker that is ended meanwhile leaves the last snapshot in place, which is all that is needed.
    await this.run?.renewSnapshot().catch(() => {});
  }
}
