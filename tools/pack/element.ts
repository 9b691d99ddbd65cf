// Makes element.js, with the chunks that it loads when it needs them, its types and its libraries' notices.
import { cpSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { build, type InlineConfig, type Plugin } from 'vite';
import { plotsInEnglish } from './plots-in-english.ts';

const SITE = resolve(import.meta.dirname, '../../site');
const BANNER = '/*! <wheelwork-machine>. The notices of its libraries are in element-licenses.txt. */';
const SECOND_MODULE = '\0second-module';

/** The element takes its core from bundle.js, as `import 'wheelwork'` does. That has both modules from the start. */
const sharedCore: Plugin = {
  name: 'shared-core',
  enforce: 'pre',
  resolveId(id) {
    if (id === 'wheelwork') return { id: './bundle.js', external: true };
    return id === 'wheelwork/second-module' ? SECOND_MODULE : null;
  },
  load: (id) => (id === SECOND_MODULE ? 'export const withSecondModule = async (call) => call();' : null),
};

/** The components import their style sheets for the site's pages. The element has them as text, for its shadow root. */
const noPageStyles: Plugin = {
  name: 'no-page-styles',
  enforce: 'pre',
  transform: { filter: { id: /\.tsx?$/ }, handler: (code) => code.replace(/^import '.*\.css';$/gm, '') },
};

export async function buildElement(common: InlineConfig, dist: string): Promise<void> {
  const files = () => globSync('element*', { cwd: dist });
  for (const file of files()) rmSync(resolve(dist, file));
  await build({
    ...common,
    plugins: [sharedCore, noPageStyles, plotsInEnglish],
    build: {
      outDir: dist,
      emptyOutDir: false,
      license: { fileName: 'element-licenses.txt' },
      lib: { entry: resolve(SITE, 'element/index.ts'), formats: ['es'], fileName: 'element' },
      rolldownOptions: { output: { chunkFileNames: 'element-[name]-[hash].js', minify: true, postBanner: BANNER } },
    },
  });
  const types = readFileSync(resolve(SITE, 'element/types.ts'), 'utf8');
  writeFileSync(resolve(dist, 'element.d.ts'), types.replace(/^\/\/.*\n/, '').replace("'wheelwork'", "'./index.js'"));

  // The site serves a copy at a lasting address, which is where the tag that Share offers finds its script.
  const served = resolve(SITE, 'public/element');
  rmSync(served, { recursive: true, force: true });
  for (const file of ['bundle.js', '../core-licenses.txt', ...files().filter((name) => !name.endsWith('.ts'))]) {
    cpSync(resolve(dist, file), resolve(served, basename(file)));
  }
}
