import { globSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { plotsInEnglish } from '../tools/pack/plots-in-english.ts';
import { examplesInPages } from '../tools/site/examples-in-pages.ts';
import { manual } from '../tools/site/manual.ts';
import { navigation } from '../tools/site/navigation.ts';
import { programs } from '../tools/site/programs.ts';

const site = import.meta.dirname;
const pages = globSync(['index.html', '*/index.html'], { cwd: site }).filter((page) => !page.startsWith('dist'));

/** At the site's root: the schema, where a document's `$schema` can point, and the notices that go with the core. */
const coreFiles: Plugin = {
  name: 'core-files',
  generateBundle() {
    for (const path of ['../schema/machine.schema.json', '../wasm/core-licenses.txt']) {
      this.emitFile({ type: 'asset', fileName: basename(path), source: readFileSync(resolve(site, path)) });
    }
  },
};

const checks = { bundlerTimings: false };

export default defineConfig({
  // Relative addresses let the built site live under any path.
  base: './',
  appType: 'mpa',
  plugins: [coreFiles, plotsInEnglish, navigation, examplesInPages, manual()],
  resolve: {
    alias: {
      'wheelwork/second-module': resolve(site, '../wasm/dist/second-module.js'),
      wheelwork: resolve(site, '../wasm/dist/for-site.js'),
    },
  },
  // The tag that Share offers loads its script from here, into a page of any origin.
  preview: { cors: true },
  // The core loads with a top-level await, which only a module worker allows.
  worker: { format: 'es', plugins: () => [programs], rolldownOptions: { checks } },
  build: {
    // The content security policy of docs/hosting.md lets no font be a data: address.
    assetsInlineLimit: (file) => (file.endsWith('.woff2') ? false : undefined),
    // The libraries' own licences ask for their notices to go with the built files.
    license: { fileName: 'third-party-licenses.txt' },
    // three.js is one chunk of about 600 kB, and the workbench with its editor one of about 950.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: pages.map((page) => resolve(site, page)), checks },
  },
});
