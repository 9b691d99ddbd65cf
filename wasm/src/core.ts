import { wasmBinary } from './binary.js';
import { InputError, RunError } from './errors.js';
import { instantiateFirst, SecondModuleMissing } from './modules.js';
import instantiate, { type Core } from './wheelwork.js';

export const core: Core = instantiate({
  instantiateWasm: (imports, receive) => receive(instantiateFirst(wasmBinary, imports)),
});

let modelError: { thrown: unknown } | undefined;

/** Runs a user's code on behalf of the core, through which nothing may be thrown. */
export function shield<T>(call: () => T): T | null {
  try {
    return call();
  } catch (thrown) {
    modelError = { thrown };
    return null;
  }
}

/** The result of a call into the core. An empty one means that the call failed. */
export function checked<T>(result: T): NonNullable<T> {
  if (result) return result;
  const { refused, message, needsSecondModule } = core.takeFailure();
  const own = modelError;
  modelError = undefined;
  if (own) throw own.thrown;
  if (needsSecondModule) throw new SecondModuleMissing();
  throw new (refused ? InputError : RunError)(message);
}
