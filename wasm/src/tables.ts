import { checked, core } from './core.js';
import { InputError } from './errors.js';
import { sourceText } from './json.js';
import type { MachineDocument } from './types.js';

type FileContent = string | Uint8Array | ArrayBuffer;

function contentOf(file: FileContent, name: string): string | Uint8Array {
  if (typeof file === 'string' || file instanceof Uint8Array) return file;
  if (file instanceof ArrayBuffer) return new Uint8Array(file);
  throw new InputError(`${name}: give its text or its bytes.`);
}

/** The document with the rows of each CSV file that it names in place of that name. `files` has them by those names. */
export function embedTables(source: object | string | Uint8Array, files: Record<string, FileContent>): MachineDocument {
  const contents = new Map(Object.entries(files ?? {}).map(([name, file]) => [name, contentOf(file, name)]));
  return JSON.parse(checked(core.embedTables(sourceText(source), contents)));
}

/** The headings of a CSV file's columns, with '' for a column that has none. The first is that of column 1. */
export function headingsOf(file: FileContent): string[] {
  return JSON.parse(checked(core.headingsOf(contentOf(file, 'file'))));
}
