import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../shell/format';
import { Channel, Ended } from './channel';
import type { Run } from './run';

export interface Replayer {
  /** How much is done, while a replay is under way. */
  share: number | undefined;
  failure: string | undefined;
  /** Gives a column for each path, or nothing if it fails or is stopped. A new replay stops the last. */
  replay(run: Run, paths: string[], times: Float64Array): Promise<Float64Array[] | undefined>;
  stop(): void;
}

/** Runs a run again in a worker of its own. It has the same bits, so any signal can be had at any time afterwards. */
export function useReplayer(): Replayer {
  const current = useRef<Channel>(undefined);
  const [{ share, failure }, setStatus] = useState<{ share?: number; failure?: string }>({});
  const stop = () => current.current?.end();
  useEffect(() => stop, []);

  const replay: Replayer['replay'] = async ({ origin, commands }, paths, times) => {
    stop();
    const channel = new Channel();
    current.current = channel;
    channel.onShare = (done) => setStatus({ share: done });
    setStatus({ share: 0 });
    try {
      const columns = await channel.call('replay', { origin, commands, paths, times });
      setStatus({});
      return columns;
    } catch (error) {
      if (current.current === channel) setStatus(error instanceof Ended ? {} : { failure: messageOf(error) });
      return undefined;
    } finally {
      channel.end();
    }
  };
  return { share, failure, replay, stop };
}
