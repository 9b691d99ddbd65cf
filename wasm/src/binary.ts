// The core as a file of its own, which the site's pages and workers share. In the npm package, tools/pack/bundle.ts
// puts the bytes in place of this module.

interface NodeGlobals {
  process?: { getBuiltinModule?(id: 'node:fs'): { readFileSync(path: URL): Uint8Array } };
}

// Bundlers recognise this form of address and copy the file. Node's file system is reached without an import, which
// they would try to resolve.
async function loadBinary(): Promise<ArrayBuffer | Uint8Array> {
  const url = new URL('wheelwork.wasm', import.meta.url);
  const files = (globalThis as NodeGlobals).process?.getBuiltinModule?.('node:fs');
  if (files && url.protocol === 'file:') return files.readFileSync(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Wheelwork's core did not load: ${url} gave status ${response.status}.`);
  return response.arrayBuffer();
}

export const wasmBinary = await loadBinary();
