import type { Command, Machine, MachineDocument, ParameterCommand, Settings } from 'wheelwork';

/** Each element's settings, with the commands so far laid over them. */
export type Standing = Record<string, Settings | undefined>;

type Entry = (Command | ParameterCommand) & { at: number };

// A recording may hold any number of commands at one instant, and a frame must still end.
const MOST_AT_ONCE = 50;

/**
 * Gives a document's script to a machine as live commands, which reach the same bits. So the machine never holds a
 * command ahead of its time, and whoever takes over has nothing to undo.
 */
export class Tape {
  /** What to build the machine from: the document with only the commands that come after the tape's end. */
  readonly start: MachineDocument;
  readonly standing: Standing;
  private readonly entries: Entry[];
  private given = 0;

  /** The script must be as `machine.document()` writes it: in order, with its times in seconds. */
  constructor(
    { script = [], ...document }: MachineDocument,
    readonly end: number,
  ) {
    const entries = script as Entry[];
    const inOrder = entries.every(({ at }, place) => typeof at === 'number' && at >= (entries[place - 1]?.at ?? 0));
    if (!inOrder) throw new Error('The script is not in order, or not timed in bare seconds.');
    this.entries = entries.filter(({ at }) => at <= end);
    const later = entries.slice(this.entries.length);
    this.start = later.length > 0 ? { ...document, script: later } : document;
    this.standing = { ...document.elements };
  }

  isOver(machine: Machine): boolean {
    return this.given === this.entries.length && machine.time >= this.end;
  }

  /** Goes on by `duration` at most. Answers whether it gave a command. */
  advance(machine: Machine, duration: number): boolean {
    const until = Math.min(machine.time + duration, this.end);
    const runTo = (time: number) => time > machine.time && machine.advanceTo(time);
    for (let count = 0; count < MOST_AT_ONCE; count++) {
      const entry = this.entries[this.given];
      if (!entry || entry.at > until) {
        runTo(until);
        return count > 0;
      }
      runTo(entry.at);
      const { at: _, ...command } = entry;
      machine.set(command);
      this.pass(entry);
    }
    return true;
  }

  /** For a machine that has reached the end by another way. */
  windToEnd(): void {
    for (const entry of this.entries.slice(this.given)) this.pass(entry);
  }

  private pass({ element, command }: Entry): void {
    if (element !== undefined) this.standing[element] = { ...this.standing[element], ...command };
    this.given++;
  }
}
