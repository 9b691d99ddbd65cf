import { Machine, type MachineDocument } from 'wheelwork';
import { sameMachine } from './documents';
import { startJob } from './job';
import type { OpenedLink, Recording } from './link';
import type { Progress } from './replay.worker';
import type { Simulation } from './simulation';
import { Tape } from './tape';
import { Unfit } from './unfit';

/**
 * Loads the document and sets the page's controls to it. False, or an error, if the page has no such machine.
 * The words of an `Unfit` are shown to the reader.
 * For a link, `recorded` is the document with its whole script.
 */
export type Adopt = (document: MachineDocument, recorded?: MachineDocument) => boolean;

// A longer run is not sat through: its link opens at the end.
const LONGEST_SHOWN_S = 60;
// A longer run takes too long to work out again, so its link carries a snapshot.
const LONGEST_REPLAYED_S = 1800;

export function recordingOf(machine: Machine): Recording {
  const { time, hash } = machine.state();
  const snapshot = time > LONGEST_REPLAYED_S ? machine.snapshot() : undefined;
  return { document: machine.document(), time, hash, snapshot };
}

function hasUsableSnapshot({ snapshot = '', document, time }: Recording): boolean {
  try {
    const machine = Machine.restore(snapshot);
    const fits = machine.time === time && sameMachine(machine.document(), document);
    machine.dispose();
    return fits;
  } catch {
    return false;
  }
}

/** A link's run on a page. */
export class Replay {
  /** Why the page cannot show the machine, if it has said. */
  refusal = '';
  private tape?: Tape;
  private skip?: { share: number; endWorker(): void };

  constructor(
    private readonly simulation: Simulation,
    private readonly adopt: Adopt,
    readonly link: OpenedLink,
  ) {}

  get phase(): 'playing' | 'skipping' | 'over' | 'taken over' {
    const { tape, machine } = this.simulation;
    if (!tape || tape !== this.tape) return 'taken over';
    if (tape.isOver(machine)) return 'over';
    return this.skip ? 'skipping' : 'playing';
  }

  /** Of the run, from 0 to 1. */
  get share(): number {
    return this.skip?.share ?? this.simulation.machine.time / (this.link.time || 1);
  }

  /** False, with nothing changed, if the page cannot show this machine. */
  open(): boolean {
    if (!this.rewind()) return false;
    if (this.link.time > LONGEST_SHOWN_S) this.skipToEnd();
    return true;
  }

  rewind(): boolean {
    let tape: Tape;
    try {
      tape = new Tape(this.link.document, this.link.time);
      if (!this.adopt(tape.start, this.link.document)) return false;
    } catch (error) {
      if (error instanceof Unfit) this.refusal = error.message;
      return false;
    }
    this.stopSkipping();
    this.tape = tape;
    // The tape goes in first: a change of pace runs the machine up to the wall clock, past the earliest commands.
    this.simulation.play(tape);
    this.simulation.setSpeed(1);
    return true;
  }

  skipToEnd(): void {
    const { simulation, link } = this;
    if (link.snapshot && hasUsableSnapshot(link)) {
      simulation.restoreAtTapesEnd(link.snapshot);
      return;
    }
    const worker = new Worker(new URL('./replay.worker.ts', import.meta.url), { type: 'module' });
    const endWorker = startJob<Recording, Progress>(worker, link, {
      onAnswer: ({ share, snapshot }) => {
        const wanted = this.phase === 'skipping';
        if (wanted && snapshot) simulation.restoreAtTapesEnd(snapshot);
        if (!wanted || snapshot) this.stopSkipping();
        else if (this.skip) this.skip.share = share;
      },
      onFailure: (cause) => {
        this.stopSkipping();
        simulation.say({ text: `The end of the run could not be reached. ${cause}`, tone: 'warning' });
      },
    });
    this.skip = { share: 0, endWorker };
    simulation.changed();
  }

  stopSkipping(): void {
    this.skip?.endWorker();
    this.skip = undefined;
    this.simulation.changed();
  }
}
