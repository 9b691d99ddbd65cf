import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import type { Page } from './pages.ts';

const root = resolve(import.meta.dirname, '../..');

/** Publishes docs/ under manual/. Eleventy renders the pages, and Vite then builds them as it does the site's own. */
export function manual(): Plugin {
  const pages = new Map<string, Page>();
  return {
    name: 'manual',
    apply: 'build',
    enforce: 'pre',
    async config() {
      // Imported here, since the tests and the server read the same configuration and need none of it.
      const { renderPages } = await import('./pages.ts');
      for (const page of await renderPages()) pages.set(join(root, 'site/manual', page.url, 'index.html'), page);
      return { build: { rolldownOptions: { input: [...pages.keys()] } } };
    },
    resolveId: { filter: { id: /\.html$/ }, handler: (id) => (pages.has(id) ? id : undefined) },
    load: { filter: { id: /\.html$/ }, handler: (id) => pages.get(id)?.content },
    // Every browser that the site supports reads WOFF2, so KaTeX's other two copies of each font stay out.
    transform: {
      filter: { id: /katex\.css$/ },
      handler: (css) => css.replace(/, *url\([^)]*\.(woff|ttf)\) format\([^)]*\)/g, ''),
    },
    async generateBundle() {
      const { searchFiles } = await import('./search.ts');
      for (const { path, content } of await searchFiles([...pages.values()])) {
        this.emitFile({ type: 'asset', fileName: `manual/pagefind/${path}`, source: content });
      }
    },
  };
}
