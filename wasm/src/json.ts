import { InputError } from './errors.js';

/** JSON.stringify, but for a number that it would turn into null without a word. */
export function toJson(value: unknown, what: string): string {
  const paths = new Map<unknown, string>();
  try {
    const text = JSON.stringify(value, function (this: unknown, key: string, member: unknown) {
      const path = [paths.get(this), key].filter(Boolean).join('.');
      if (typeof member === 'number' && !Number.isFinite(member)) {
        throw new InputError(`${path || what}: ${member} is not a finite number.`);
      }
      if (typeof member === 'object') paths.set(member, path);
      return member;
    });
    return text ?? 'null';
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${what}: it cannot be written as JSON. ${error}`, { cause: error });
  }
}

/** A document, its text, its bytes or a built-in name as the core takes it. The line break keeps a bare value from passing for a name. */
export function sourceText(source: unknown): string | Uint8Array {
  return typeof source === 'string' || source instanceof Uint8Array ? source : `${toJson(source, 'document')}\n`;
}
