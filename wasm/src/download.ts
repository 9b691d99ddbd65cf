interface NodeGlobals {
  process?: { getBuiltinModule?(id: 'node:fs'): { readFileSync(path: URL): Uint8Array<ArrayBuffer> } };
}

/** A file of the core did not arrive. Another try may work. */
export class DownloadError extends Error {
  override name = 'DownloadError';
}

/** One of the core's files. Node's file system is reached without an import, which bundlers would try to resolve. */
export async function download(url: URL): Promise<BufferSource> {
  const files = (globalThis as NodeGlobals).process?.getBuiltinModule?.('node:fs');
  if (files && url.protocol === 'file:') return files.readFileSync(url);
  const response = await fetch(url).catch((cause) => {
    throw new DownloadError(`Wheelwork's core did not load: ${url} could not be reached.`, { cause });
  });
  if (!response.ok) throw new DownloadError(`Wheelwork's core did not load: ${url} gave status ${response.status}.`);
  return response.arrayBuffer();
}
