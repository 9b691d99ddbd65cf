// How the site loads the core's second module. The npm package has it from the start, and leaves this file out.
// Nothing here waits for the first module, so a page or a worker may import it at once.
import { download } from './download.js';
import { addSecond, SecondModuleMissing } from './modules.js';

export { DownloadError } from './download.js';

let loading: Promise<void> | undefined;

/** Whether it is loaded, or on its way. */
export const usesSecondModule = (): boolean => loading !== undefined;

/** Downloads it once. After a failure, the next call tries again. */
export function loadSecondModule(): Promise<void> {
  loading ??= download(new URL('wheelwork-second.wasm', import.meta.url))
    .then(addSecond)
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/** Makes a call. If that turns out to need the second module, loads it and makes the call again. */
export async function withSecondModule<T>(call: () => T): Promise<T> {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof SecondModuleMissing)) throw error;
    await loadSecondModule();
    return call();
  }
}
