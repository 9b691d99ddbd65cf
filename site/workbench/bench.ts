import { messageOf } from '../shell/format';
import { addTo, type Change } from './document/edits';
import type { Outline } from './document/outline';
import { locate, type Problem } from './document/problems';
import { textOf, valueAt } from './document/values';
import { Observable } from './observable';
import { commitField } from './parts/inputs';
import { type Signal, signalAt, tellingPaths } from './plots/signals';
import { Ended } from './run/channel';
import { Loader } from './run/loader';
import { Player } from './run/player';
import type { Origin, TimedCommand } from './run/protocol';
import type { Run } from './run/run';
import { Editor } from './text/editor';
import { counted } from './units';
import { PLAIN_VIEW, type View } from './view';

// Typing rests this long before the text is run.
const SETTLE_MS = 400;
const MOST_MARKED = 100;
// The longest wait for a changed machine to catch up.
const CATCH_UP_MS = 3000;

/** How the text stands to the machine that is shown. */
export type Standing = 'loading' | 'running' | 'refused' | 'stopped';

/** The document being worked on, and its machine. */
export class Bench extends Observable {
  readonly editor = new Editor((typed) => this.textChanged(typed));
  readonly player = new Player();
  /** Tells of each change that is worth keeping, once typing has rested. */
  readonly work = new Observable();
  view = PLAIN_VIEW;
  standing: Standing = 'loading';
  problems: Problem[] = [];
  /** The plotted signals that the machine has. */
  signals: Signal[] = [];
  selected: string | undefined;

  private readonly loader = new Loader();
  /** The live commands of an earlier run, which an edit or a reset would otherwise lose. */
  private earlierCommands: TimedCommand[] = [];
  private readonly keptCommands = new WeakSet<TimedCommand>();
  private arrival: Promise<unknown> | undefined;
  private settling: number | undefined;

  get name(): string {
    const document = this.editor.outline?.value ?? this.player.run?.document;
    return textOf(valueAt(document, ['name'])) || 'Untitled machine';
  }

  get isBuilding(): boolean {
    return this.loader.isLoading;
  }

  /** The live commands that are not in the script: this run's, or else an earlier one's. */
  get looseCommands(): TimedCommand[] {
    const { commands = [] } = this.player.run ?? {};
    return (commands.length > 0 ? commands : this.earlierCommands).filter((one) => !this.keptCommands.has(one));
  }

  /** Another document. Resolves to whether it was brought to `time`, if one is given. */
  open(text: string, view: View, from: { snapshot?: string; time?: number } = {}): Promise<boolean> {
    if (this.player.run) this.loader.retire(this.player.run);
    Object.assign(this, { view, problems: [], signals: [], selected: undefined, earlierCommands: [] });
    this.editor.open(text);
    this.player.clear();
    this.player.setPace(view);
    const { snapshot, time } = from;
    if (snapshot !== undefined || time !== undefined) this.player.playOnRestart();
    if (snapshot !== undefined) return this.load({ snapshot }, (run) => time ?? run.time);
    return this.load({ text: this.editor.text }, () => time ?? this.player.goal);
  }

  /** Changes the text, unless it cannot be outlined. */
  edit(changesOf: (outline: Outline) => Change[]): void {
    const { outline } = this.editor;
    if (outline) this.editor.change(changesOf(outline));
  }

  /** Takes in all that has been typed, also in a field that has not been left. */
  finishTyping(): void {
    commitField('.editing');
    this.settle();
  }

  /** Resolves when the machine that is shown is that of the text, unless that takes long. */
  async catchUp(): Promise<void> {
    this.finishTyping();
    await Promise.race([this.arrival, new Promise((resolve) => setTimeout(resolve, CATCH_UP_MS))]);
  }

  /** Takes in the text, without waiting for a rest. */
  settle(): void {
    if (this.settling === undefined) return;
    clearTimeout(this.settling);
    this.settling = undefined;
    this.work.changed();
    this.runText();
  }

  runText(): void {
    this.arrival = this.load({ text: this.editor.text }, () => this.player.restingTime, true);
  }

  /** The machine that is shown, from 0. With a `time`, it hurries there, and is given the same live commands. */
  async restart(time?: number): Promise<void> {
    // Pressing the button has left a field, whose change comes first.
    if (this.standing === 'loading') await this.catchUp();
    const { run } = this.player;
    if (!run || this.standing === 'loading') return;
    const isFromOrigin = 'text' in run.origin || (time !== undefined && time >= run.first.time);
    try {
      const again = await this.loader.load(isFromOrigin ? run.origin : { text: JSON.stringify(run.document) });
      if (time !== undefined) again.repeat(run, time);
      this.replaceRun(again, time);
    } catch (error) {
      if (!(error instanceof Ended)) this.player.say({ text: messageOf(error), tone: 'warning' });
    }
  }

  /** Time only goes forward, so an earlier time is reached from the start. */
  goTo(time: number): void {
    if (time > 0) this.look({ duration: time });
    this.player.playOnRestart();
    if (time < (this.player.run?.time ?? 0)) this.restart(time);
    else this.player.hurryTo(time);
  }

  /** Ends whatever is being computed. */
  stop(): void {
    this.loader.stop();
    this.player.setPaused(true);
    if (this.standing === 'loading') this.stand('stopped', []);
  }

  /** Writes the live commands into the script, each only once. */
  keepCommands(): void {
    const commands = this.looseCommands;
    this.edit((outline) => {
      for (const command of commands) this.keptCommands.add(command);
      this.earlierCommands = [];
      return addTo(
        outline,
        'script',
        commands.map((command) => [undefined, command]),
      );
    });
  }

  select(name: string | undefined): void {
    this.selected = name;
    this.changed();
  }

  look(change: Partial<View>): void {
    this.view = { ...this.view, ...change };
    this.player.setPace(this.view);
    if (this.player.run) this.watch(this.player.run);
    this.work.changed();
    this.changed();
  }

  setPlotted(path: string, plotted: boolean): void {
    const others = (this.view.plots ?? this.signals.map((signal) => signal.path)).filter((other) => other !== path);
    this.look({ plots: plotted ? [...others, path] : others });
  }

  private textChanged(typed: boolean): void {
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.settle(), typed ? SETTLE_MS : 0);
    if (!typed) this.changed();
  }

  private async load(origin: Origin, timeOf: (run: Run) => number | undefined, keepsSame = false): Promise<boolean> {
    this.standing = 'loading';
    this.changed();
    let run: Run;
    try {
      run = await this.loader.load(origin);
    } catch (error) {
      if (!(error instanceof Ended)) this.stand('refused', [messageOf(error)]);
      return false;
    }
    this.stand(
      'running',
      run.report.warnings.filter((warning) => warning !== run.snapshotNote),
    );
    // A change of comments or layout, or a mistake that was taken back, does not disturb the run.
    if (keepsSame && JSON.stringify(run.document) === JSON.stringify(this.player.run?.document)) {
      this.loader.retire(run);
      return false;
    }
    return this.replaceRun(run, timeOf(run));
  }

  private replaceRun(run: Run, time: number | undefined): Promise<boolean> {
    const last = this.player.run;
    if (last) this.loader.retire(last);
    const loose = last?.commands.filter((command) => !this.keptCommands.has(command)) ?? [];
    if (loose.length > 0) this.earlierCommands = loose;
    this.watch(run);
    const arrival = this.player.start(run, time);
    if (loose.length > 0 && !run.isRepeating) {
      const text = `Started again without ${counted(loose.length, 'live command')}. To go on with what you did, press “Keep in the script” under Drive.`;
      this.player.say({ text, tone: time === undefined ? 'news' : 'warning' });
    }
    this.changed();
    return arrival;
  }

  private stand(standing: Standing, messages: string[]): void {
    const { text, outline } = this.editor;
    const severity = standing === 'refused' ? 'error' : 'warning';
    this.standing = standing;
    this.problems = messages.slice(0, MOST_MARKED).map((message) => locate(message, severity, text, outline));
    this.editor.mark(this.problems);
    this.changed();
  }

  private watch(run: Run): void {
    const paths = this.view.plots ?? tellingPaths(run.first, run.report);
    this.signals = paths.flatMap((path) => signalAt(path, run.first, run.report) ?? []);
    run.watch(this.signals.map(({ path }) => path));
  }
}
