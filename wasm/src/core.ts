import { wasmBinary } from './binary.js';
import { InputError, RunError } from './errors.js';
import instantiate, { type Core } from './wheelwork.js';

export const core: Core = instantiate({ wasmBinary });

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
  const { refused, message } = core.takeFailure();
  const own = modelError;
  modelError = undefined;
  if (own) throw own.thrown;
  throw new (refused ? InputError : RunError)(message);
}
