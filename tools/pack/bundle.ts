// Makes the npm package's programs in wasm/dist: bundle.js, its entry; element.js; and the site's server.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { build, type InlineConfig, type Plugin } from 'vite';
import { buildElement } from './element.ts';

const ROOT = resolve(import.meta.dirname, '../..');
const DIST = resolve(ROOT, 'wasm/dist');

// With both of the core's modules inside it, the entry needs no top-level await and no other file. Bundlers refuse the
// await in a worker and lose the files, and a worker would miss the messages that came while it waited. Deflating first
// keeps the download at the size of the gzipped core.
function embedCore(): Plugin {
  const unpacking = (name: string): string => {
    const bytes = readFileSync(resolve(DIST, name));
    const packed = deflateRawSync(bytes, { level: 9 }).toString('base64');
    return `inflateSync(strToU8(atob('${packed}'), true), { out: new Uint8Array(${bytes.length}) })`;
  };
  const code = `import { inflateSync, strToU8 } from 'fflate/browser';
    import { addSecond } from './modules.js';
    export const wasmBinary = ${unpacking('wheelwork.wasm')};
    addSecond(${unpacking('wheelwork-second.wasm')});`;
  return { name: 'embed-core', enforce: 'pre', load: (id) => (id === resolve(DIST, 'binary.js') ? code : null) };
}

const common: InlineConfig = { configFile: false, root: ROOT, publicDir: false, logLevel: 'warn' };
const output = { outDir: DIST, emptyOutDir: false, minify: false };
const banner = `/*! The WebAssembly in this file holds Eigen (MPL-2.0, source at https://gitlab.com/libeigen/eigen), nlohmann_json,
fast_float, fmt, utfcpp, xtl, Boost, Emscripten and its runtime libraries. Their notices are in the wheelwork package, in
wasm/core-licenses.txt.

Includes fflate's inflate.
${readFileSync(resolve(ROOT, 'node_modules/fflate/LICENSE'), 'utf8')}*/`;

await build({
  ...common,
  plugins: [embedCore()],
  build: {
    ...output,
    lib: { entry: resolve(DIST, 'index.js'), formats: ['es'], fileName: 'bundle' },
    rolldownOptions: { output: { postBanner: banner } },
  },
});
await buildElement(common, DIST);
// The server's libraries go inside it, so that the package depends on no other.
await build({
  ...common,
  ssr: { noExternal: true },
  build: {
    ...output,
    ssr: resolve(import.meta.dirname, 'wheelwork-site.ts'),
    license: { fileName: 'wheelwork-site-licenses.txt' },
  },
});
