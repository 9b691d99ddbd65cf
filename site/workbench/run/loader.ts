import { loadSecondModule } from 'wheelwork/second-module';
import { loadCore, loadedCore } from '../core';
import { Channel } from './channel';
import type { Origin } from './protocol';
import { Run } from './run';

// A retired worker that has not answered by then is in an endless step.
const GRACE_MS = 1000;

/** Builds each new machine in a second worker, so that the last good one runs on whatever becomes of it. */
export class Loader {
  private spare: Channel | undefined;
  private loads = 0;

  get isLoading(): boolean {
    return this.loads > 0;
  }

  /** Throws the core's refusal, or `Ended` if it is stopped or a later load takes its place. */
  async load(origin: Origin): Promise<Run> {
    // The worker's copy of the core then comes from the browser's cache.
    if (!loadedCore()) await loadCore();
    this.stop();
    if (!this.spare || this.spare.ended) this.spare = new Channel();
    const channel = this.spare;
    this.loads++;
    const opened = await channel.call('open', origin).finally(() => this.loads--);
    this.spare = undefined;
    // The page needs it only for `window.machine`, which says so itself if this fails.
    if (opened.usesSecondModule) loadSecondModule().catch(() => {});
    return new Run(channel, origin, opened);
  }

  stop(): void {
    if (this.spare?.busy) this.spare.end();
  }

  /** Keeps the worker of a run that is over for the next load. */
  retire({ channel }: Run): void {
    if (this.spare && !this.spare.ended) {
      channel.end();
      return;
    }
    this.spare = channel;
    channel.endUnlessAnsweredIn(GRACE_MS);
  }
}
