import { checked, core } from './core.js';
import { sourceText } from './json.js';
import type { MachineDocument, Verdict } from './types.js';

/** Whether a clock goes, how well and how long. It runs the clock many times over, so call it in a worker. */
export function verdict(source: MachineDocument | string | Uint8Array): Verdict {
  return JSON.parse(checked(core.verdict(sourceText(source))));
}
