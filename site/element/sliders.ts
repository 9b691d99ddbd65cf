import type { MachineDocument } from 'wheelwork';
import { messageOf } from '../shell/format';
import { parameterIn } from '../workbench/document/parameters';
import { type Dial, writtenOn } from '../workbench/run/dials';
import { Run } from './run';

// A slider that builds the machine anew waits this long, so that the page answers the hand between two builds.
const REBUILD_MS = 60;

/** The sliders of one element: where its reader has put them, and what that does to the machine. */
export class Sliders {
  dials: Dial[] = [];
  /** Why the last move was not taken. */
  complaint?: string;

  /** Each value is in its slider's own unit. */
  private readonly moved = new Map<string, number>();
  private rebuilding?: ReturnType<typeof setTimeout>;

  constructor(private readonly restart: () => void) {}

  /** The value that the machine is about to be built with, if any. */
  awaited({ name }: Dial): number | undefined {
    return this.rebuilding === undefined ? undefined : this.moved.get(name);
  }

  turn(dial: Dial, shown: number, run?: Run): void {
    const needsRestart = !dial.isLive || run?.failure !== undefined;
    this.complaint = undefined;
    try {
      if (!needsRestart) run?.machine.set({ parameters: { [dial.name]: writtenOn(dial, shown) } });
      this.moved.set(dial.name, shown);
    } catch (error) {
      this.complaint = `${dial.label} was not changed. ${messageOf(error)}`;
    }
    if (!needsRestart) return;
    this.rebuilding ??= setTimeout(() => {
      this.rebuilding = undefined;
      this.restart();
    }, REBUILD_MS);
  }

  /** A new run of the document with the sliders' values, or nothing if they are refused. */
  runOf(document: MachineDocument): Run | undefined {
    this.complaint = undefined;
    try {
      return new Run(this.tuned(document));
    } catch (error) {
      this.complaint = `That value is refused, so the machine is as it was. ${messageOf(error)}`;
      for (const { name, isLive } of this.dials) if (!isLive) this.moved.delete(name);
      return undefined;
    }
  }

  forget(): void {
    clearTimeout(this.rebuilding);
    this.complaint = this.rebuilding = undefined;
    this.moved.clear();
  }

  private tuned(document: MachineDocument): MachineDocument {
    const values = this.dials.flatMap((dial) => {
      const shown = this.moved.get(dial.name);
      if (shown === undefined) return [];
      return [[dial.name, { ...parameterIn(document, dial.name), value: writtenOn(dial, shown) }]];
    });
    if (values.length === 0) return document;
    return { ...document, parameters: { ...document.parameters, ...Object.fromEntries(values) } };
  }
}
