import { basename } from 'node:path';
import { slug } from 'github-slugger';
import type MarkdownIt from 'markdown-it';
import anchor from 'markdown-it-anchor';
import { codeBlock, liveDocument, liveProgram } from './code.ts';
import { equations } from './equations.ts';
import { addProgram } from './programs.ts';

/** What Eleventy tells of the page in hand. */
export interface PageData {
  page: { inputPath: string };
}

/** A page's file name without its ending. */
export const nameOf = ({ page }: PageData): string => basename(page.inputPath, '.md');

/** The folder of a page within the manual's. */
export const folderOf = (name: string): string => (name === 'README' ? '' : `${name}/`);

/** The way from a page to the manual's folder. */
export const homeFrom = (name: string): string => (name === 'README' ? './' : '../');

/** Where a link between files leads on the site. Nowhere, if the site has no copy of the file. */
function addressOf(link: string, from: string): string | undefined {
  if (/^(https?:|#)/.test(link)) return link;
  if (link === '../schema/machine.schema.json') return `${homeFrom(from)}../machine.schema.json`;
  const [, name, fragment = ''] = /^([\w-]+)\.md(#.*)?$/.exec(link) ?? [];
  return name && homeFrom(from) + folderOf(name) + fragment;
}

function fence(code: string, info: string): string {
  const [language = '', ...attributes] = info.trim().split(' ');
  if (language === 'json') return liveDocument(code, attributes.join(' '));
  const program = language === 'js' ? addProgram(code) : undefined;
  return program === undefined ? codeBlock(code, language) : liveProgram(code, program);
}

/** Makes Eleventy's Markdown read a page as GitHub does, with the same anchors and equations. */
export function configureMarkdown(markdown: MarkdownIt): void {
  const { rules } = markdown.renderer;
  // GitHub would swallow text that looks like a tag, so the manual has none.
  markdown.set({ html: false });
  rules.fence = (tokens, index) => fence(tokens[index]?.content ?? '', tokens[index]?.info ?? '');
  rules.table_open = () => '<div class="table" tabindex="0"><table>';
  rules.table_close = () => '</table></div>';
  rules.link_open = (tokens, index, options, data: PageData, renderer) => {
    const address = addressOf(tokens[index]?.attrGet('href') ?? '', nameOf(data));
    if (!address) return '<a>';
    tokens[index]?.attrSet('href', address);
    return renderer.renderToken(tokens, index, options);
  };
  // A heading that can take the focus would be framed whenever a link leads to it.
  markdown.use(anchor, {
    slugify: (heading: string) => slug(heading),
    permalink: anchor.permalink.headerLink(),
    tabIndex: false,
  });
  markdown.use(equations);
}
