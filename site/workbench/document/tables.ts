import { loadSecondModule } from 'wheelwork/second-module';
import { messageOf } from '../../shell/format';
import { loadedCore } from '../core';
import { numberIn, splitQuantity } from '../units';
import { type Change, setValue } from './edits';
import { inline } from './layout';
import type { Outline } from './outline';
import { isObject, itemsOf, leavesOf, type Members, type Path, valueAt, withValue } from './values';

const MOST_MIB = 16;
// With more, forms could no longer serve the document.
const MOST_CHARACTERS = 2_000_000;

export interface CsvFile {
  name: string;
  bytes: Uint8Array;
}

/** What is made of a file, with the element around it that has the core read it so, and its place in that. */
const USES = {
  // A curve that is of nothing takes any units.
  table: [{ kind: 'signal' }, ['elements', 'it', 'value', 'curve', 'points']],
  converter: [{ kind: 'converter' }, ['elements', 'it', 'table']],
  map: [undefined, ['maps', 'it']],
} satisfies Record<string, [unknown, Path]>;

export type Use = keyof typeof USES;

export const isCsvName = (name: string): boolean => /\.(csv|tsv)$/i.test(name);

/** The units that a table's first row gives, if it does. */
export function unitsRowOf(rows: unknown): string[] | undefined {
  const first = itemsOf(itemsOf(rows)[0]);
  const isUnit = (cell: unknown) =>
    typeof cell === 'string' &&
    !cell.startsWith('=') &&
    (numberIn(splitQuantity(cell).amount) === undefined || cell.startsWith('1/'));
  return first.length > 0 && first.every(isUnit) ? (first as string[]) : undefined;
}

function core() {
  const loaded = loadedCore();
  if (!loaded) throw new Error('The page is still loading. Try again in a moment.');
  return loaded;
}

/** Like the others here, it throws an error that can be shown as it is. */
export async function readCsv(file: File): Promise<CsvFile> {
  if (file.size > MOST_MIB * 2 ** 20)
    throw new Error(`${file.name} is larger than the workbench’s limit of ${MOST_MIB} MiB.`);
  // The core's reader of CSV is in it.
  await loadSecondModule();
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

export function headingsIn({ name, bytes }: CsvFile): string[] {
  try {
    return core().headingsOf(bytes);
  } catch (cause) {
    throw new Error(messageOf(cause).replace(/^(the )?file/i, name), { cause });
  }
}

/** The rows of a file, or a map. `choices` are those that a document may make, such as the columns `x` and `y`. */
export function embedded({ name, bytes }: CsvFile, use: Use, choices: Members = {}): unknown {
  const [it, path] = USES[use];
  const document = withValue({ format: 1, elements: it ? { it } : {} }, path, { ...choices, file: name });
  let value: unknown;
  try {
    value = valueAt(core().embedTables(document as object, { [name]: bytes }), path);
  } catch (cause) {
    throw new Error(messageOf(cause).replace(/^(elements|maps)\.it[\w.]*: /, ''), { cause });
  }
  if (inline(value).length <= MOST_CHARACTERS) return value;
  throw new Error(
    `${name} has more rows than the workbench holds, which is about 100,000. Thin it out, or use the command line.`,
  );
}

/** Puts a file's rows wherever the document names it. A page knows no folders, so only the last part of a name counts. */
export function embedNamed(outline: Outline, file: CsvFile): Change[] {
  return [...leavesOf(outline.value)].flatMap(([leaf, text]) => {
    if (typeof text !== 'string' || text.split(/[/\\]/).at(-1) !== file.name) return [];
    const path = leaf.at(-1) === 'file' ? leaf.slice(0, -1) : leaf;
    const isMap = path.at(-2) === 'maps';
    if (!isMap && !['table', 'points'].includes(path.at(-1) ?? '')) return [];
    const isConverter = valueAt(outline.value, [...path.slice(0, -1), 'kind']) === 'converter';
    const written = valueAt(outline.value, path);
    const use = isMap ? 'map' : isConverter ? 'converter' : 'table';
    return setValue(outline, path, embedded(file, use, isObject(written) ? written : {}));
  });
}
