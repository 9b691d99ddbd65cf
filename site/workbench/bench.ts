import { DownloadError } from 'wheelwork/second-module';
import { messageOf } from '../shell/format';
import { addTo, type Change, setValue } from './document/edits';
import { kindsByName } from './document/names';
import type { Outline } from './document/outline';
import { parametersOf, pathOfValue } from './document/parameters';
import { locate, type Problem } from './document/problems';
import { type Rename, renameAll, renameBetween, renamedElement, reversed } from './document/renames';
import { textOf, valueAt } from './document/values';
import { Observable } from './observable';
import { commitField } from './parts/inputs';
import { renamedPath, type Signal, signalAt, tellingPaths } from './plots/signals';
import { Ended } from './run/channel';
import { Loader } from './run/loader';
import { LooseCommands } from './run/loose-commands';
import { Player } from './run/player';
import type { Origin, TimedCommand } from './run/protocol';
import type { Run } from './run/run';
import { Swinger } from './run/swinger';
import { Editor } from './text/editor';
import { counted } from './units';
import { type Choices, PLAIN_VIEW, type View } from './view';

// Typing rests this long before the text is run.
const SETTLE_MS = 400;
const MOST_MARKED = 100;
// The longest wait for a changed machine to catch up.
const CATCH_UP_MS = 3000;

/** How the text stands to the machine that is shown. */
export type Standing = 'loading' | 'running' | 'refused' | 'stopped';

/** The document being worked on, and its machine. */
export class Bench extends Observable {
  readonly editor = new Editor((typed, renames) => this.textChanged(typed, renames));
  readonly player = new Player();
  readonly swinger = new Swinger(this.player);
  /** Tells of each change that is worth keeping, once typing has rested. */
  readonly work = new Observable();
  /** Tells of each rename once the machine that is shown has the new name. */
  readonly renamed = new Observable<Rename>();
  view = PLAIN_VIEW;
  standing: Standing = 'loading';
  problems: Problem[] = [];
  /** The plotted signals that the machine has. */
  signals: Signal[] = [];
  selected: string | undefined;
  /** Counts the documents that have been opened, as against edited. */
  opened = 0;
  /** Resolves when the machine of the latest change has reached its time, or never will. */
  arrival: Promise<unknown> | undefined;

  private readonly loader = new Loader();
  private loose = new LooseCommands();
  /** Those that the text has and the machine does not have yet. The view and the selection go by the text's names. */
  private renames: Rename[] = [];
  /** One Undo takes back all the moves of one slider in a row. */
  private retuned: { name: string; text: string } | undefined;
  private settling: ReturnType<typeof setTimeout> | undefined;

  get name(): string {
    const document = this.editor.outline?.value ?? this.player.run?.document;
    return textOf(valueAt(document, ['name'])) || 'Untitled machine';
  }

  get isBuilding(): boolean {
    return this.loader.isLoading;
  }

  /** The machine that is shown is the last good one, and not that of the text. */
  get isStale(): boolean {
    return this.player.run !== undefined && (this.standing === 'refused' || this.standing === 'stopped');
  }

  /** The live commands that are not in the script, but for those to an element or a parameter that has been removed. */
  get looseCommands(): TimedCommand[] {
    const document = this.editor.outline?.value;
    const hasTarget = ({ element, parameters = {} }: TimedCommand) =>
      element === undefined
        ? Object.keys(parameters).every((name) => Object.hasOwn(parametersOf(document), name))
        : kindsByName(document).has(element);
    return this.loose.of(this.player.run, this.renames).filter((command) => !document || hasTarget(command));
  }

  /** Another document. Resolves to whether it was brought to `time`, if one is given. */
  open(text: string, view: View, from: { snapshot?: string; time?: number } = {}): Promise<boolean> {
    if (this.player.run) this.loader.retire(this.player.run);
    Object.assign(this, {
      view,
      problems: [],
      signals: [],
      selected: undefined,
      loose: new LooseCommands(),
      renames: [],
    });
    this.opened++;
    this.editor.open(text);
    this.player.clear();
    this.player.setPace(view);
    const { snapshot, time } = from;
    if (snapshot !== undefined || time !== undefined) this.player.playOnRestart();
    if (snapshot !== undefined) return this.load({ snapshot }, (run) => time ?? run.time);
    return this.load({ text: this.editor.text }, () => time ?? this.player.goal);
  }

  /** Changes the text, unless it cannot be outlined. All that holds a name follows the `renames`. */
  edit(changesOf: (outline: Outline) => Change[], renames: Rename[] = []): void {
    const { outline } = this.editor;
    if (!outline) return;
    this.editor.change([...changesOf(outline), ...renameAll(outline, renames)], renames);
  }

  /**
   * Writes a parameter's value into the text. The new machine is brought to the present time with the same live
   * commands, and plays on if this one does. Resolves once it is built, or refused.
   */
  async retune(name: string, value: unknown): Promise<void> {
    const { editor, player } = this;
    const { outline } = editor;
    if (!outline) return;
    const joins = this.retuned?.name === name && this.retuned.text === editor.text;
    editor.change(setValue(outline, pathOfValue(outline.value, name), value), [], joins);
    this.retuned = { name, text: editor.text };
    this.takeText();
    const built = this.build({ text: editor.text });
    this.arrival = built.then((run) => {
      const last = player.run;
      const time = player.goal ?? last?.time ?? 0;
      if (run && last) run.repeat(last, time);
      return run && this.replaceRun(run, time, this.renames.length, player.isPlaying);
    });
    await built;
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
    this.takeText();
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
  async goTo(time: number): Promise<void> {
    const { player } = this;
    const { run } = player;
    if (time > 0) this.look({ duration: time });
    const isAhead = !run?.hasPassed(time);
    if (!isAhead) player.setPaused(true);
    player.playOnRestart();
    // The worker may already be on its way past that time, which shows only when it answers.
    if (isAhead && !((await player.hurryTo(time)) && run?.hasPassed(time))) return;
    await this.restart(time);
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
      this.loose.release(this.player.run);
      return addTo(
        outline,
        'script',
        commands.map((command) => [undefined, command]),
      );
    });
  }

  /** Has the document start with these values of parameters, in place of the live commands that set them. */
  startWith(values: Map<string, unknown>): void {
    this.edit((outline) => {
      this.loose.releaseParameters(this.player.run, [...values.keys()]);
      return [...values].flatMap(([name, value]) => setValue(outline, pathOfValue(outline.value, name), value));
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

  choose(change: Choices): void {
    this.look({ choices: { ...this.view.choices, ...change } });
  }

  setPlotted(shownPath: string, plotted: boolean): void {
    const inText = (shown: string) => this.renames.reduce(renamedPath, shown);
    const path = inText(shownPath);
    const others = (this.view.plots ?? this.signals.map((one) => inText(one.path))).filter((other) => other !== path);
    this.look({ plots: plotted ? [...others, path] : others });
  }

  private takeText(): void {
    clearTimeout(this.settling);
    this.settling = undefined;
    this.work.changed();
  }

  private textChanged(typed: boolean, renames: Rename[]): void {
    this.swinger.stop();
    for (const rename of renames) this.follow(rename);
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.settle(), typed ? SETTLE_MS : 0);
    if (!typed) this.changed();
  }

  private follow(rename: Rename): void {
    const plots = this.view.plots?.map((path) => renamedPath(path, rename));
    const { choices } = this.view;
    const renamedChoices = choices && {
      ...choices,
      axis: choices.axis && renamedElement(choices.axis, rename),
      input: choices.input && renamedPath(choices.input, rename),
      output: choices.output && renamedPath(choices.output, rename),
    };
    this.view = { ...this.view, plots: plots && [...new Set(plots)], choices: renamedChoices };
    this.selected &&= renamedElement(this.selected, rename);
    this.loose.rename(rename);
    this.renames.push(rename);
  }

  /** Nothing if it is refused, or another takes its place. */
  private async build(origin: Origin): Promise<Run | undefined> {
    this.standing = 'loading';
    this.changed();
    try {
      const run = await this.loader.load(origin);
      this.stand(
        'running',
        run.report.warnings.filter((warning) => warning !== run.snapshotNote),
      );
      return run;
    } catch (error) {
      if (error instanceof DownloadError) {
        this.stand('stopped', []);
        this.player.say({ text: error.message, tone: 'warning' });
      } else if (!(error instanceof Ended)) this.stand('refused', [messageOf(error)]);
      return undefined;
    }
  }

  private async load(origin: Origin, timeOf: (run: Run) => number | undefined, keepsSame = false): Promise<boolean> {
    const renameCount = this.renames.length;
    const run = await this.build(origin);
    if (!run) return false;
    // A change of comments or layout, or a mistake that was taken back, does not disturb the run.
    if (keepsSame && JSON.stringify(run.document) === JSON.stringify(this.player.run?.document)) {
      this.loader.retire(run);
      return false;
    }
    const last = this.player.run;
    const typedRename = last && this.renames.length === 0 ? renameBetween(last.document, run.document) : undefined;
    if (typedRename) {
      this.follow(typedRename);
      this.work.changed();
    }
    return this.replaceRun(run, timeOf(run), typedRename ? 1 : renameCount);
  }

  /** @param renameCount How many of the renames the new machine has. */
  private replaceRun(run: Run, time: number | undefined, renameCount = 0, playsOn = false): Promise<boolean> {
    const last = this.player.run;
    if (last) this.loader.retire(last);
    const loose = last ? this.loose.outlast(last, this.renames) : 0;
    for (const rename of this.renames.splice(0, renameCount)) this.renamed.changed(rename);
    this.watch(run);
    const arrival = this.player.start(run, time, playsOn);
    if (loose > 0 && !run.isRepeating) {
      const text = `Started again without ${counted(loose, 'live command')}. To go on with what you did, press “Keep in the script” under Drive.`;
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
    const inMachine = (path: string) =>
      this.renames.reduceRight((later, rename) => renamedPath(later, reversed(rename)), path);
    const paths = this.view.plots?.map(inMachine) ?? tellingPaths(run.first, run.report);
    this.signals = paths.flatMap((path) => signalAt(path, run.first, run.report) ?? []);
    run.watch(this.signals.map(({ path }) => path));
  }
}
