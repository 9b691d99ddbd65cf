import type { Plugin } from 'vite';
import { liveDocument } from './code.ts';

/** Turns a comment of the form `<!-- example ATTRIBUTES`, with a document on its next lines, into a live example. */
export const examplesInPages: Plugin = {
  name: 'examples-in-pages',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html.replace(/^( *)<!-- example (.*)\n([\s\S]*?)-->/gm, (_, indent: string, attributes: string, code: string) =>
        liveDocument(code.replace(new RegExp(`^${indent}`, 'gm'), ''), attributes),
      ),
  },
};
