import type { MachineDocument } from 'wheelwork';
import { messageOf } from '../shell/format';
import { KeptDesign } from '../shell/kept-design';
import type { Simulation } from '../shell/simulation';
import { prefersStillness } from '../shell/transition';
import { askedFor, exampleOf, FIRST, originOf, showInAddress, untracedIn } from './catalogue';
import { EXAMPLES } from './examples';
import { withoutHand } from './hand';
import { BLANK } from './model/building';
import { ofKind } from './model/elements';
import { type Part, partIn } from './model/parts';
import { type Sketch, sketchOf } from './model/sketch';
import { paceOf, Runner, type Start } from './runner';
import { type Design, designOf } from './study/design';
import { describeRefusal, diagnosisOf, type Remark } from './study/diagnosis';
import { draws, type Tool } from './tools';

// What a forecast may take after an edit, and at each step of a drag.
const THOROUGH_MS = 400;
const QUICK_MS = 90;
const MOST_UNDONE = 200;

export type Edit = (sketch: Sketch) => MachineDocument;

const studied = (document: MachineDocument, budgetMs = THOROUGH_MS) => designOf(document, paceOf(document), budgetMs);

/** The document that is being edited, its history, and what is chosen on the page. */
export class Board {
  readonly runner: Runner;
  readonly kept: KeptDesign;
  tool: Tool = 'move';
  selection?: Part;
  /** Named points whose paths are not drawn. */
  untraced = untracedIn(FIRST.document);
  options = { snaps: true, forces: false, contacts: true };
  /** Counts the documents that have been opened, as against edited. */
  opened = 0;
  past: MachineDocument[] = [];
  future: MachineDocument[] = [];
  /** The design as it is kept, which a drag has not yet changed. */
  settled = studied(FIRST.document);

  private diagnosed?: { design: Design; remark: Remark };
  /** Counts edits and changes of tool, each of which ends the last remark. */
  private turn = 0;

  constructor() {
    this.runner = new Runner(this.settled, () => this.fleeting(this.remark));
    // A shared run that is being replayed has the hand until the reader takes over.
    this.simulation.on('takeover', () => this.runner.dropRecordedGrip());
    this.simulation.on('frame', () => this.repeatExample());
    this.kept = new KeptDesign({
      page: 'linkages',
      builtIns: [FIRST.document, BLANK, ...EXAMPLES.slice(1).map(({ document }) => document)],
      adopt: (document, recorded) => this.open(document, recorded),
    });
    const asked = askedFor();
    const example = EXAMPLES.find(({ id }) => id === asked);
    const restored = example ? this.kept.startFrom(example.document) : this.kept.restore();
    if (asked !== null && !example) this.say({ text: `There is no example called “${asked}”.`, tone: 'warning' });
    else if (restored && this.remark.tone !== 'warning') this.say(restored);
  }

  get simulation(): Simulation {
    return this.runner.simulation;
  }

  /** During a drag it is ahead of what is kept. */
  get design(): Design {
    // The simulation asks for its first sentence before there is a runner.
    return this.runner?.design ?? this.settled;
  }

  say(remark: Remark): void {
    this.simulation.say(this.fleeting(remark));
  }

  select(part?: Part): void {
    this.selection = part;
    this.simulation.changed();
  }

  setOptions(options: Partial<Board['options']>): void {
    this.options = { ...this.options, ...options };
    this.simulation.changed();
  }

  /** A tool that draws holds the linkage still. One with a motor goes on when the tool is put down. */
  setTool(tool: Tool): void {
    const resumes = draws(this.tool) && ofKind(this.design.document, 'drive').length > 0 && !prefersStillness();
    this.tool = tool;
    this.turn++;
    if (draws(tool)) this.runner.holdStill();
    else if (resumes) this.simulation.setPaused(false);
    this.simulation.changed();
  }

  /** Edits the linkage as it stands. What the core refuses stays on the board, with the reason under it. */
  draw(edit: Edit): boolean {
    return this.attempt(() => this.commit(studied(edit(this.runner.present))));
  }

  /** Sets a typed value, and goes on from the same place in the cycle. What the core refuses changes nothing. */
  set(edit: Edit, label?: string): boolean {
    return this.attempt(() => {
      const design = studied(edit(this.design.sketch));
      if (design.refusal && !this.design.refusal) {
        const { text, where } = describeRefusal(design.refusal, design.sketch);
        throw Object.assign(new Error(`${label ? `${label} is unchanged. ` : ''}${text}`), { where });
      }
      const share = this.runner.phase / (this.design.period ?? 1);
      this.commit(design, share * (design.period ?? 0));
    });
  }

  /** Shows a step of a drag, `from` seconds into its run, and keeps nothing. */
  preview(document: MachineDocument, from: number): void {
    this.turn++;
    this.runner.run(studied(document, QUICK_MS), { from });
  }

  /** Keeps what the drag has come to, or goes back to what was there before it. */
  endPreview(keeps: boolean): void {
    if (this.design === this.settled) return;
    if (keeps) this.commit(studied(this.design.document), this.runner.phase);
    else this.show(this.settled);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private get remark(): Remark {
    const { design } = this;
    // An example's lesson may not hold once the hand has put work in.
    const isPulled = this.runner?.pulled !== undefined && this.runner.pulled === this.simulation.machine;
    const lesson = !isPulled && exampleOf(design.document)?.lesson;
    if (lesson) return { text: lesson, tone: 'aside' };
    if (this.diagnosed?.design !== design) {
      this.diagnosed = { design, remark: diagnosisOf(design, originOf(design.document) !== undefined) };
    }
    return this.diagnosed.remark;
  }

  /** A run that the reader has had a hand in, or has paused, is theirs to end. */
  private repeatExample(): void {
    const { simulation, runner, design } = this;
    const isOver = simulation.machine.time > (originOf(design.document)?.lasts ?? Infinity);
    if (!isOver || simulation.paused || simulation.tape || runner.pulled === simulation.machine) return;
    if (exampleOf(design.document)) simulation.reset();
  }

  private fleeting(remark: Remark): Remark {
    const { turn } = this;
    return { ...remark, holds: () => this.turn === turn && remark.holds?.() !== false };
  }

  private attempt(act: () => void): boolean {
    try {
      act();
      return true;
    } catch (error) {
      this.say({ text: messageOf(error), tone: 'warning', where: (error as Remark).where });
      return false;
    }
  }

  private travel(from: MachineDocument[], to: MachineDocument[]): void {
    const document = from.pop();
    if (!document) return;
    to.push(this.settled.document);
    this.keep(studied(document));
  }

  private commit(design: Design, from = 0): void {
    this.past = [...this.past.slice(1 - MOST_UNDONE), this.settled.document];
    this.future = [];
    this.keep(design, from);
  }

  private keep(design: Design, from = 0): void {
    this.kept.keep(design.document);
    showInAddress(undefined);
    this.show(design, { from });
  }

  private show(design: Design, how: Start = {}): void {
    this.settled = design;
    this.selection = this.selection && partIn(design.sketch, this.selection);
    this.turn++;
    this.runner.run(design, { ...how, paused: draws(this.tool) || how.paused });
  }

  /** For an example, a kept design or a link. A link's run may have a hand in it, which is no part of the design. */
  private open(start: MachineDocument, recorded?: MachineDocument): boolean {
    const document = withoutHand(recorded ?? start);
    if (sketchOf(document).poses.size === 0 && Object.keys(document.elements).length > 0) return false;
    const design = studied(document);
    const isEmpty = design.sketch.poses.size === 0;
    Object.assign(this, { past: [], future: [], selection: undefined, tool: isEmpty ? 'bar' : 'move' });
    this.untraced = untracedIn(document);
    this.opened++;
    // A drawing that is not finished would only fall off the board.
    const waits = !recorded && !originOf(document) && ofKind(document, 'drive').length === 0;
    this.show(design, { source: start, paused: waits || prefersStillness() });
    showInAddress(recorded || document.make ? undefined : exampleOf(document));
    return true;
  }
}
