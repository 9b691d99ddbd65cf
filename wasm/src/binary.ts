// The core's first module as a file of its own, which the site's pages and workers share. In the npm package,
// tools/pack/bundle.ts puts the bytes of both modules in place of this file.
import { download } from './download.js';

// Bundlers recognise this form of address and copy the file.
export const wasmBinary = await download(new URL('wheelwork.wasm', import.meta.url));
