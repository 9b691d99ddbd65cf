import { base64ToUint8Array, uint8ArrayToBase64 } from 'uint8array-extras';
import type { MachineDocument } from 'wheelwork';
import { version } from '../../package.json';

/** A run up to some moment. */
export interface Recording {
  /** With the commands so far in its script. */
  document: MachineDocument;
  time: number;
  /** Of the state at that time, so that a replay can be checked. */
  hash?: string;
  /** Taken at that time, to spare a long run its replay. */
  snapshot?: string;
  /** What a page shows that the machine does not hold, such as the workbench's plots. Whoever reads it must check it. */
  view?: unknown;
  /** For the sender to read. It is not in the link. */
  remark?: string;
}

export interface OpenedLink extends Recording {
  /** Set for a link that another release made. */
  note?: string;
}

// A link is #run=FORMAT.DATA. In format 1, DATA is the recording and the release as JSON, gzipped, in base64url.
const MARK = '#run=';
const FORMAT = 1;
const MOST_UNPACKED_MIB = 8;
const MOST_UNPACKED_BYTES = MOST_UNPACKED_MIB * 2 ** 20;
// Firefox opens no address of more than 1 MiB.
const MOST_CHARACTERS = 1_000_000;
// Browsers inflate a whole piece before any of it can be counted, and a piece may grow a thousandfold.
const PIECE_BYTES = 512;

const DAMAGED = 'This link is cut off or damaged. Ask for it again, or for the recording as a file.';
const TOO_LARGE = `This link unpacks to more than ${MOST_UNPACKED_MIB} MiB, the most that a link may hold.`;

/** Whether a fragment, with its "#", is meant as a link to a run. */
export const isLink = (fragment: string): boolean => fragment.startsWith(MARK);

/** A gear pair reaches the same bits without its saved table, which takes megabytes. */
export function withoutTables(document: MachineDocument): MachineDocument {
  const elements = Object.entries(document.elements).map(([name, settings]) => [
    name,
    settings.kind === 'gear_pair' ? { ...settings, table: undefined } : settings,
  ]);
  return { ...document, elements: Object.fromEntries(elements) };
}

/** The fragment, with its "#". Throws if the recording is too large for one. */
export async function packLink({ document, time, hash, snapshot, view }: Recording): Promise<string> {
  const text = new Blob([JSON.stringify({ version, time, hash, document: withoutTables(document), snapshot, view })]);
  const tooLarge = (limit: string) => new Error(`This recording is too large for a link, which holds ${limit}.`);
  if (text.size > MOST_UNPACKED_BYTES) throw tooLarge(`${MOST_UNPACKED_MIB} MiB`);
  const packed = await new Response(text.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  const data = uint8ArrayToBase64(new Uint8Array(packed), { urlSafe: true });
  if (data.length > MOST_CHARACTERS) throw tooLarge(`${MOST_CHARACTERS.toLocaleString('en')} characters`);
  return `${MARK}${FORMAT}.${data}`;
}

async function inflated(base64url: string): Promise<string> {
  const packed = base64ToUint8Array(base64url);
  let [given, taken] = [0, 0];
  const pieces = new ReadableStream<BufferSource>({
    pull(stream) {
      stream.enqueue(packed.subarray(given, given + PIECE_BYTES));
      given += PIECE_BYTES;
      if (given >= packed.length) stream.close();
    },
  });
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, stream) {
      taken += bytes.length;
      if (taken > MOST_UNPACKED_BYTES) throw new Error(TOO_LARGE);
      stream.enqueue(bytes);
    },
  });
  // A Response hides the cause of its stream's failure.
  return new Response(pieces.pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit)).text().catch((cause) => {
    throw taken > MOST_UNPACKED_BYTES ? new RangeError(TOO_LARGE) : cause;
  });
}

/** Takes a fragment with or without its "#". Throws an error that can be shown as it is. */
export async function unpackLink(fragment: string): Promise<OpenedLink> {
  // Mail programs wrap long lines, and a sentence may leave its full stop on the end.
  const [, format, data = ''] = /^#?run=(\d+)\.([\w-]*)/.exec(fragment.replace(/%(20|0A|0D)|\s/gi, '')) ?? [];
  if (Number(format) > FORMAT) {
    throw new Error(`This link is of format ${format}, from a newer Wheelwork. Release ${version} reads ${FORMAT}.`);
  }
  const content = await inflated(data)
    .then(JSON.parse)
    .catch((cause) => {
      throw new Error(cause instanceof RangeError ? TOO_LARGE : DAMAGED, { cause });
    });
  const { version: made, document, time, hash, snapshot, view } = content ?? {};
  const texts = [made, hash ?? '', snapshot ?? ''].every((text) => typeof text === 'string');
  if (!texts || !(Number.isFinite(time) && time >= 0) || !(document?.elements instanceof Object)) {
    throw new Error(DAMAGED);
  }
  const note = `This link is from release ${made.slice(0, 20)} of Wheelwork, and this is ${version}, so results may differ.`;
  return { document, time, hash, snapshot, view, note: made === version ? undefined : note };
}

/** The address of the workbench, with no fragment. */
export function workbenchAddress(): string {
  // This file is one folder below the site's root, as source and as built.
  const here = import.meta.url;
  return new URL('../workbench/', here).href;
}
