import { readFileSync } from 'node:fs';
import { close, createIndex, type IndexFile } from 'pagefind';
import type { Page } from './pages.ts';

function checked<T extends { errors: string[] }>(answer: T): T {
  if (answer.errors.length > 0) throw new Error(`The manual's search index failed: ${answer.errors.join(' ')}`);
  return answer;
}

/** A page's sections, each as a page of its own. So a search leads to the heading, and a long page hides nothing. */
function sectionsOf({ url, content }: Page): Page[] {
  const article = /<article>(.*)<\/article>/s.exec(content)?.[1] ?? '';
  const sections = article.split(/(?=<h[123] )/).map((html) => {
    const [, id, heading, text] = /^<h\d id="(.*?)".*?>(.*?)<\/h\d>(.*)/s.exec(html) ?? [];
    return { id, heading, text };
  });
  return sections.map(({ id, heading, text }, index) => ({
    url: index === 0 ? url : `${url}#${id}`,
    content: `<html lang="en"><body>
      <p data-pagefind-meta="page" data-pagefind-ignore>${sections[0]?.heading}</p><h1>${heading}</h1>${text}
    </body></html>`,
  }));
}

/** Pagefind's index of the pages and the script that searches it, with its licence and without its own user interfaces. */
export async function searchFiles(pages: Page[]): Promise<IndexFile[]> {
  try {
    const { index } = checked(await createIndex({ excludeSelectors: ['.katex', 'th'], maxFragments: 64 }));
    if (!index) throw new Error('Pagefind gave no index.');
    // The first page only lists the others.
    const sections = pages.filter(({ url }) => url !== '/').flatMap(sectionsOf);
    for (const section of sections) checked(await index.addHTMLFile(section));
    const { files } = checked(await index.getFiles());
    const licence = readFileSync(new URL('../LICENSE/LICENSE', import.meta.resolve('pagefind')));
    const needed = files.filter(({ path }) => !/-ui\.|-highlight\.|\.unknown\./.test(path));
    return [...needed, { path: 'LICENSE.txt', content: licence }];
  } finally {
    await close();
  }
}
