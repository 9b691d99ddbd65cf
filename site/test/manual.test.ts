import { existsSync, globSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { configureMarkdown } from '../../tools/site/markdown.ts';

const DIST = resolve(import.meta.dirname, '../dist');
const pages = new Map(globSync(`${DIST}/**/index.html`).map((path) => [path, readFileSync(path, 'utf8')]));
const pageAt = (folder: string) => pages.get(join(DIST, folder, 'index.html'));
const addressesIn = (html: string) =>
  [...html.matchAll(/<\w[^>]* (?:href|src)="(.*?)"/g)].map(([, address]) => address);

function render(text: string): string {
  const markdown = new MarkdownIt();
  configureMarkdown(markdown);
  return markdown.render(text, { page: { inputPath: 'docs/guide.md' } });
}

test('every link on the site is relative, and leads to a file and a heading', () => {
  const links = [...pages].flatMap(([page, html]) => addressesIn(html).map((address) => ({ page, address })));
  const isBroken = ({ page, address }) => {
    if (/^(https:|data:)/.test(address)) return false;
    const url = new URL(address, pathToFileURL(page));
    const file = fileURLToPath(url).replace(/\/$/, '/index.html');
    if (address.startsWith('/') || !file.startsWith(DIST) || !existsSync(file)) return true;
    return url.hash !== '' && !pages.get(file)?.includes(` id="${decodeURIComponent(url.hash.slice(1))}"`);
  };
  expect(links.length).toBeGreaterThan(1000);
  expect(links.filter(isBroken)).toEqual([]);
});

test('the manual’s contents list every file of docs/, and begin with the tutorial', () => {
  const listed = addressesIn(/<nav class="contents".*?<\/nav>/s.exec(pageAt('manual'))[0]);
  const files = readdirSync(join(DIST, '../../docs')).filter((name) => name.endsWith('.md') && name !== 'README.md');
  expect(listed[0]).toBe('./tutorial/');
  expect(listed.toSorted()).toEqual(files.map((name) => `./${name.replace('.md', '/')}`).sort());
});

const FOLDERS = ['gearbox', 'clock', 'gears', 'jack', 'motor', 'linkages', 'workbench', 'manual'];

test.for(['', ...FOLDERS, 'manual/tutorial'])('/%s has the site’s navigation, with itself marked', (folder) => {
  const [row] = /<div class="site-links">.*?<\/div>/.exec(pageAt(folder));
  const targets = addressesIn(row).map((address) => new URL(address, `file:///${folder && `${folder}/`}`).pathname);
  expect(targets.slice(0, FOLDERS.length)).toEqual(FOLDERS.map((name) => `/${name}/`));
  const marked = [...row.matchAll(/(\w+)\/" aria-current/g)].map(([, name]) => name);
  expect(marked).toEqual(folder ? [folder.split('/')[0]] : []);
});

test('a broken equation is refused, and a dollar in code is no equation', () => {
  expect(() => render('Take $\\frac{a$ here.')).toThrow(/KaTeX parse error/);
  expect(() => render('```math\n\\nosuchthing\n```')).toThrow(/nosuchthing/);
  expect(render('`$a` and `b$`')).not.toContain('katex');
});
