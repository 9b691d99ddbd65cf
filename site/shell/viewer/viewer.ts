import type { MachineDocument } from 'wheelwork';
import { messageOf } from '../format';
import type { Staged } from '../stage';
import { type ChosenPart, IDLE, type Idle, MachineExhibit } from './machine-exhibit';
import type { Modeller } from './modeller';
import type { Running } from './running';
import type { Result } from './tasks';

/** What a page gives the viewer. */
export interface Source {
  /** The same object for as long as the same machine runs. */
  running(): Running | undefined;
  /** Changes when another document is opened, and not with an edit. */
  opened(): number;
  /** Simulated seconds in a second. */
  pace(): number;
  /** The time at which playing ends, if there is one. */
  duration?(): number | undefined;
  /** The reader has chosen a part of this element. */
  choose?(element: string): void;
}

/** Makes the models. */
export type Builder = Pick<Modeller, 'ask' | 'stop'>;

// The camera allows for what the machine does in this much of the wall clock, or in all of a run that is not much longer.
const FORESEEN_S = { usual: 4, most: 12 };
// While a joint or a slider is dragged, each step is another machine.
const SETTLE_MS = 150;

const texts = new WeakMap<MachineDocument, string>();

function textOf(document: MachineDocument): string {
  const text = texts.get(document) ?? JSON.stringify(document);
  texts.set(document, text);
  return text;
}

/** Keeps the model that of the machine which runs, and has the stage draw it. */
export class Viewer implements Staged<Running | Idle> {
  readonly exhibit: MachineExhibit;
  lite = false;
  /** The core's report of the model that is shown, which comes a moment after it. */
  report?: Result<'report'>;
  private readonly listeners = { change: new Set<() => void>(), frame: new Set<() => void>() };
  private asked?: { text: string; lite: boolean; opened: number };
  private answered?: { text: string; opened: number; refusal?: string };
  private followed?: Running;
  private settling?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly source: Source,
    private readonly modeller: Builder,
  ) {
    const choose = (part?: ChosenPart) => part?.solid.element && source.choose?.(part.solid.element);
    this.exhibit = new MachineExhibit(() => this.tell('change'), choose);
  }

  /** The machine that runs, if the model is its own. */
  get running(): Running | undefined {
    return this.standing === 'shown' ? this.source.running() : undefined;
  }

  get machine(): Running | Idle {
    return this.running ?? IDLE;
  }

  /** While it is `rebuilding`, the model of before an edit stays in view. */
  get standing(): 'empty' | 'building' | 'rebuilding' | 'refused' | 'shown' {
    const { answered, source } = this;
    const running = source.running();
    if (!running) return 'empty';
    if (answered?.opened !== source.opened()) return 'building';
    if (answered.text === textOf(running.document)) return answered.refusal ? 'refused' : 'shown';
    return answered.refusal ? 'building' : 'rebuilding';
  }

  /** Why the latest document to be answered has no model. */
  get refusal(): string | undefined {
    return this.answered?.refusal;
  }

  on(type: 'change' | 'frame', listener: () => void): () => void {
    this.listeners[type].add(listener);
    return () => this.listeners[type].delete(listener);
  }

  frame(): void {
    this.keepUp();
    if (this.standing === 'shown' || this.standing === 'rebuilding') this.tell('frame');
  }

  /** Asks for a new model if the machine has changed. */
  keepUp(): void {
    const { asked, lite, source } = this;
    const running = source.running();
    if (running !== this.followed) this.tell('change');
    this.followed = running;
    if (!running) return;
    const wanted = { text: textOf(running.document), lite, opened: source.opened() };
    if (asked?.text === wanted.text && asked.lite === lite && asked.opened === wanted.opened) return;
    this.asked = wanted;
    clearTimeout(this.settling);
    this.modeller.stop();
    this.settling = setTimeout(
      () => this.build(running.document, wanted),
      asked?.opened === wanted.opened ? SETTLE_MS : 0,
    );
  }

  /** Has a refused model tried once more, since the refusal may be that of a download. */
  retry(): void {
    this.asked = this.answered = undefined;
    this.tell('change');
  }

  private async build(document: MachineDocument, { text, lite, opened }: NonNullable<Viewer['asked']>): Promise<void> {
    const [pace, duration = Infinity] = [this.source.pace(), this.source.duration?.()];
    const foreseen = duration <= FORESEEN_S.most * pace ? duration : FORESEEN_S.usual * pace;
    try {
      const built = await this.modeller.ask('build', document, lite, foreseen);
      if (text !== this.answered?.text) this.report = undefined;
      this.answered = { text, opened };
      this.exhibit.show(built, String(opened));
      this.report ??= await this.modeller.ask('report', document);
    } catch (error) {
      this.answered = { text, opened, refusal: messageOf(error) };
    }
    this.tell('change');
  }

  private tell(type: 'change' | 'frame'): void {
    for (const listener of this.listeners[type]) listener();
  }
}
