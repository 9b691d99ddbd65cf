import { InputError } from './errors.js';

function refuseNotFinite(value: unknown, what: string): void {
  const paths = new Map<unknown, string>();
  JSON.stringify(value, function (this: unknown, key: string, member: unknown) {
    const path = [paths.get(this), key].filter(Boolean).join('.');
    if (typeof member === 'number' && !Number.isFinite(member)) {
      throw new InputError(`${path || what}: ${member} is not a finite number.`);
    }
    if (typeof member === 'object') paths.set(member, path);
    return member;
  });
}

/** JSON.stringify, but for a number that it would turn into null without a word. */
export function toJson(value: unknown, what: string): string {
  try {
    const text = JSON.stringify(value) ?? 'null';
    // The search costs ten times as much as the writing, so it waits for a null.
    if (text.includes('null')) refuseNotFinite(value, what);
    return text;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${what}: it cannot be written as JSON. ${error}`, { cause: error });
  }
}

/** A document, its text, its bytes or a built-in name as the core takes it. The line break keeps a bare value from passing for a name. */
export function sourceText(source: unknown): string | Uint8Array {
  return typeof source === 'string' || source instanceof Uint8Array ? source : `${toJson(source, 'document')}\n`;
}
