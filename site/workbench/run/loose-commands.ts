import { type Rename, renamedDocument } from '../document/renames';
import type { TimedCommand } from './protocol';
import type { Run } from './run';

const renamed = (script: TimedCommand[], rename: Rename) => renamedDocument({ script }, rename).script;

/** The live commands that are not in the script. They outlast their run, and have the names that the text has. */
export class LooseCommands {
  private earlier: TimedCommand[] = [];
  private readonly kept = new WeakSet<TimedCommand>();

  /** Those of this run, or else of an earlier one. `renames` are those since its machine was built. */
  of(run: Run | undefined, renames: Rename[]): TimedCommand[] {
    return run?.commands.length ? this.own(run, renames) : this.earlier;
  }

  /** Holds on to those of a run that is over. Returns how many it had. */
  outlast(run: Run, renames: Rename[]): number {
    const own = this.own(run, renames);
    if (own.length > 0) this.earlier = own;
    return own.length;
  }

  rename(rename: Rename): void {
    this.earlier = renamed(this.earlier, rename);
  }

  /** For when they have been written into the script. */
  release(run: Run | undefined): void {
    for (const command of run?.commands ?? []) this.kept.add(command);
    this.earlier = [];
  }

  /** For when the values of these parameters have been written into the document. */
  releaseParameters(run: Run | undefined, names: string[]): void {
    const isWritten = ({ parameters }: TimedCommand) =>
      parameters !== undefined && Object.keys(parameters).every((name) => names.includes(name));
    for (const command of run?.commands.filter(isWritten) ?? []) this.kept.add(command);
    this.earlier = this.earlier.filter((command) => !isWritten(command));
  }

  private own({ commands }: Run, renames: Rename[]): TimedCommand[] {
    return renames.reduce(
      renamed,
      commands.filter((command) => !this.kept.has(command)),
    );
  }
}
