import { readdirSync, readFileSync } from 'node:fs';
import { root } from './support.js';

const names = readdirSync(`${root}/docs`).filter((name) => name.endsWith('.md'));

/** The manual's text, by path. */
export const pages = new Map(
  ['README.md', ...names.map((name) => `docs/${name}`)].map((page) => [page, readFileSync(`${root}/${page}`, 'utf8')]),
);

/** The code blocks of one language. Words may follow its name, which the site takes for the attributes of a live example. */
export function examples(language) {
  const fence = new RegExp(`\`\`\`${language}(?: [^\\n]*)?\\n(.*?)\`\`\``, 'gs');
  return [...pages].flatMap(([page, text]) => [...text.matchAll(fence)].map(([, code]) => ({ page, code })));
}

/** A line that prints ends in a comment with what it prints. */
export function promisedOutput(code) {
  return [...code.matchAll(/(?:console\.log|std::cout).* \/\/ (.*)/g)].map(([, said]) => said);
}
