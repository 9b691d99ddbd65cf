import { DownloadError } from 'wheelwork/second-module';
import type { Reply, Service } from './protocol';

/** What a call throws if its worker is ended before it answers. */
export class Ended extends Error {}

interface Call {
  resolve(result: never): void;
  reject(error: Error): void;
  madeAt: number;
}

/** A worker that runs machines, and the calls that it has yet to answer. */
export class Channel {
  ended = false;
  /** Hears how much of a replay is done. */
  onShare?: (share: number) => void;

  private readonly worker = new Worker(new URL('./runner.worker.ts', import.meta.url), { type: 'module' });
  private readonly calls: Call[] = [];

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('share' in data) this.onShare?.(data.share);
      else if ('result' in data) this.calls.shift()?.resolve(data.result as never);
      else if (data.errorName === 'DownloadError') this.end(new DownloadError(data.refusal));
      else this.calls.shift()?.reject(new Error(data.refusal));
    };
    this.worker.onerror = ({ message }) => this.end(new Error(message || 'The worker did not load.'));
  }

  get busy(): boolean {
    return this.calls.length > 0;
  }

  /** How long the oldest call has gone unanswered. */
  get silentMs(): number {
    return performance.now() - (this.calls[0]?.madeAt ?? performance.now());
  }

  call<Name extends keyof Service>(
    name: Name,
    ...given: Parameters<Service[Name]>
  ): Promise<ReturnType<Service[Name]>> {
    if (this.ended) return Promise.reject(new Ended());
    this.worker.postMessage({ name, given });
    return new Promise((resolve, reject) => this.calls.push({ resolve, reject, madeAt: performance.now() }));
  }

  /** Only the calls made so far count. */
  endUnlessAnsweredIn(ms: number): void {
    const last = this.calls.at(-1);
    if (last) setTimeout(() => this.calls.includes(last) && this.end(), ms);
  }

  end(cause: Error = new Ended()): void {
    this.ended = true;
    this.worker.onmessage = null;
    this.worker.terminate();
    for (const call of this.calls.splice(0)) call.reject(cause);
  }
}
