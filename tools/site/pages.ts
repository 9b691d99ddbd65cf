import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import Eleventy from '@11ty/eleventy';
import { configureMarkdown, folderOf, homeFrom, nameOf, type PageData } from './markdown.ts';

const docs = resolve(import.meta.dirname, '../../docs');

export interface Page {
  /** Within the manual, such as /formulas/. */
  url: string;
  content: string;
}

/** The groups of docs/README.md: each heading, with the pages that its table's first column links. */
function contents() {
  const [, ...groups] = readFileSync(`${docs}/README.md`, 'utf8').split(/^## /m);
  return groups.map((group) => ({
    title: group.split('\n')[0],
    pages: [...group.matchAll(/^\| \[(.*?)\]\(([\w-]+)\.md\)/gm)].map(([, title, name]) => ({ title, name })),
  }));
}

/** The headings of one level in a rendered page. */
function headingsOf(html: string, level: number) {
  const headings = html.matchAll(new RegExp(`<h${level} id="(.*?)".*?><a.*?>(.*?)</a></h${level}>`, 'g'));
  return [...headings].map(([, id, text]) => ({ id, text }));
}

/** Each file of docs/ as a page in the layout site/manual/page.njk. */
export async function renderPages(): Promise<Page[]> {
  const groups = contents();
  const order = groups.flatMap(({ pages }) => pages);
  const eleventy = new Eleventy(docs, undefined, {
    quietMode: true,
    configPath: false,
    config(config) {
      config.setIncludesDirectory('../site/manual');
      config.setTemplateFormats('md');
      // Braces in a page are not for a template language to read.
      config.addGlobalData('templateEngineOverride', 'md');
      config.amendLibrary('md', configureMarkdown);
      config.addFilter('headings', headingsOf);
      config.addGlobalData('layout', 'page.njk');
      config.addGlobalData('groups', groups);
      config.addGlobalData('eleventyComputed', {
        name: nameOf,
        permalink: (data: PageData) => `/${folderOf(nameOf(data))}`,
        home: (data: PageData) => homeFrom(nameOf(data)),
        next: (data: PageData) => order[order.findIndex(({ name }) => name === nameOf(data)) + 1],
      });
    },
  });
  // Eleventy's order follows the files' dates, and the names of the search index's files follow this order.
  return (await eleventy.toJSON()).sort((a, b) => (a.url < b.url ? -1 : 1));
}
