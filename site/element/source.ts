import { parse } from 'jsonc-parser';
import { builtIn, embedTables } from 'wheelwork';
import { withSecondModule } from 'wheelwork/second-module';
import { messageOf } from '../shell/format';
import { decodeText } from '../shell/text';
import { leavesOf } from '../workbench/document/values';
import type { Source } from './examples';

/** Where an element's document comes from. */
export type Origin = { src: string } | { example: string } | { text?: string };

const BUILT_IN = ['gearbox', 'gears', 'clock', 'printed-clock', 'jack', 'motor'];

export function originOf(host: HTMLElement): Origin {
  const [src, example] = [host.getAttribute('src'), host.getAttribute('example')?.trim()];
  if (src) return { src };
  if (example) return { example };
  return { text: host.querySelector(':scope > script[type="application/json"]')?.textContent };
}

async function fetched(address: URL): Promise<Uint8Array> {
  const response = await fetch(address).catch((cause) => {
    throw new Error(`${address} could not be reached. On another site, it needs CORS headers.`, { cause });
  });
  if (!response.ok) throw new Error(`${address} gave status ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** With the rows of the CSV files that it names, which lie beside it as they do for the command line. */
async function documentAt(address: URL): Promise<Source['document']> {
  const bytes = await fetched(address);
  const text = decodeText(bytes);
  // Many servers answer a wrong address with their front page.
  if (text.trimStart().startsWith('<')) throw new Error(`${address} is a web page, not a machine document.`);
  const files: Record<string, Uint8Array> = {};
  for (const [path, name] of leavesOf(parse(text) ?? {})) {
    const namesFile = ['table', 'points', 'file'].includes(String(path.at(-1))) || path.at(-2) === 'maps';
    if (typeof name !== 'string' || !namesFile || !/\.(csv|tsv|txt)$/i.test(name)) continue;
    // These are plain letters in a file's name.
    const file = new URL(name.replace(/[#?%]/g, encodeURIComponent), address);
    if (file.origin !== address.origin)
      throw new Error(`${path.join('.')}: ${name} is not on the document’s own site.`);
    files[name] ??= await fetched(file);
  }
  return Object.keys(files).length > 0 ? withSecondModule(() => embedTables(bytes, files)) : bytes;
}

async function exampleNamed(name: string): Promise<Source> {
  if (BUILT_IN.includes(name)) return { document: builtIn(name) };
  const { EXAMPLES } = await import('./examples');
  const example = EXAMPLES.get(name);
  if (example) return example;
  const names = [...BUILT_IN, ...EXAMPLES.keys()].sort();
  throw new Error(`example: there is none named “${name}”. Choose from ${names.join(', ')}.`);
}

/** Throws an error that can be shown as it is. */
export async function sourceAt(origin: Origin): Promise<Source> {
  if ('example' in origin) return exampleNamed(origin.example);
  if ('src' in origin) {
    try {
      return { document: await documentAt(new URL(origin.src, document.baseURI)) };
    } catch (cause) {
      throw new Error(`src: ${messageOf(cause)}`, { cause });
    }
  }
  // The line break keeps a single word from passing for the name of a built-in machine.
  if (origin.text !== undefined) return { document: `${origin.text}\n` };
  throw new Error('There is no machine. Give a src, an example, or a document in a <script type="application/json">.');
}
