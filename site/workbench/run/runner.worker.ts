import { messageOf } from '../../shell/format';
import type { Reply, Request } from './protocol';
import { Runner } from './runner';

const reply = (message: Reply) => postMessage(message);

// Not awaited here: a request that came while the core loads would be lost.
const runner = import('wheelwork').then((core) => new Runner(core, (share) => reply({ share })));

addEventListener('message', async ({ data: { name, given } }: MessageEvent<Request>) => {
  try {
    const service = await runner;
    reply({ result: Reflect.apply(service[name], service, given) });
  } catch (error) {
    reply({ refusal: messageOf(error) });
  }
});
