import { withSecondModule } from 'wheelwork/second-module';
import { messageOf } from '../../shell/format';
import type { Reply, Request } from './protocol';
import { Runner } from './runner';

const reply = (message: Reply) => postMessage(message);

// Not awaited here: a request that came while the core loads would be lost.
const runner = import('wheelwork').then((core) => new Runner(core, (share) => reply({ share })));

async function serve({ name, given }: Request): Promise<void> {
  try {
    const service = await runner;
    reply({ result: await withSecondModule(() => Reflect.apply(service[name], service, given)) });
  } catch (error) {
    reply({ refusal: messageOf(error), errorName: (error as Error).name });
  }
}

// The page takes the replies in order, so no request may overtake one that waits for the second module.
let served = Promise.resolve();
addEventListener('message', ({ data }: MessageEvent<Request>) => {
  served = served.then(() => serve(data));
});
