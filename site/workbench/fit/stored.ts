import { base64ToUint8Array, uint8ArrayToBase64 } from 'uint8array-extras';
import type { CsvFile } from '../document/tables';
import { itemsOf, membersOf, textOf } from '../document/values';
import type { Choice, Log, Pick } from './log';

const FORMAT = 1;
/** Of a packed file, which then takes two million characters. */
export const MOST_PACKED_BYTES = 1_500_000;

const through = async (bytes: Uint8Array, stream: GenericTransformStream) =>
  new Uint8Array(await new Response(new Blob([bytes.slice()]).stream().pipeThrough(stream)).arrayBuffer());

const packed = new WeakMap<CsvFile, string>();

/** Makes a file ready for `storedText`, unless it is too large to keep. */
export async function pack(file: CsvFile): Promise<void> {
  const bytes = await through(file.bytes, new CompressionStream('gzip'));
  if (bytes.length <= MOST_PACKED_BYTES) packed.set(file, uint8ArrayToBase64(bytes));
}

/** A log as it is kept with a draft: the file itself, gzipped, and the choices. Nothing if it is too large. */
export function storedText({ file, choice }: Log): string | undefined {
  const gzip = packed.get(file);
  return gzip && JSON.stringify({ format: FORMAT, name: file.name, ...choice, gzip });
}

function pickIn(stored: unknown): Pick {
  const { column, unit } = membersOf(stored);
  return { column: Number(column) || 0, unit: textOf(unit) };
}

/** Throws an error that can be shown as it is. */
export async function readStored(text: string): Promise<{ file: CsvFile; choice: Choice }> {
  try {
    const { format, name, gzip, time, start, until, decimal, channels } = membersOf(JSON.parse(text));
    if (format !== FORMAT) throw new RangeError('Its format is not known.');
    const bytes = await through(base64ToUint8Array(textOf(gzip)), new DecompressionStream('gzip'));
    const file = { name: textOf(name), bytes };
    packed.set(file, textOf(gzip));
    const choice = {
      time: pickIn(time),
      start: Number(start) || 0,
      until: typeof until === 'number' ? until : undefined,
      decimal: textOf(decimal),
      channels: itemsOf(channels).map((one) => ({ path: textOf(membersOf(one).path), ...pickIn(one) })),
    };
    return { file, choice };
  } catch (cause) {
    throw new Error('The measured data of this draft is damaged, or from a newer release. Give the file again.', {
      cause,
    });
  }
}
