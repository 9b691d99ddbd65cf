import { readFileSync } from 'node:fs';
import { close, createIndex, type IndexFile } from 'pagefind';
import type { Page } from './pages.ts';

function checked<T extends { errors: string[] }>(answer: T): T {
  if (answer.errors.length > 0) throw new Error(`The manual's search index failed: ${answer.errors.join(' ')}`);
  return answer;
}

/** Pagefind's index of the pages and the script that searches it, with its licence and without its own user interfaces. */
export async function searchFiles(pages: Page[]): Promise<IndexFile[]> {
  try {
    const { index } = checked(await createIndex({ excludeSelectors: ['.katex'] }));
    if (!index) throw new Error('Pagefind gave no index.');
    for (const { url, content } of pages) checked(await index.addHTMLFile({ url, content }));
    const { files } = checked(await index.getFiles());
    const licence = readFileSync(new URL('../LICENSE/LICENSE', import.meta.resolve('pagefind')));
    const needed = files.filter(({ path }) => !/-ui\.|-highlight\.|\.unknown\./.test(path));
    return [...needed, { path: 'LICENSE.txt', content: licence }];
  } finally {
    await close();
  }
}
