// The part of Eleventy that the manual uses. The package has no declarations.
declare module '@11ty/eleventy' {
  import type MarkdownIt from 'markdown-it';

  interface Config {
    setIncludesDirectory(folder: string): void;
    setTemplateFormats(formats: string): void;
    amendLibrary(format: 'md', amend: (markdown: MarkdownIt) => void): void;
    addFilter(name: string, filter: (...values: never[]) => unknown): void;
    addGlobalData(name: string, value: unknown): void;
  }

  export default class Eleventy {
    constructor(
      input: string,
      output: undefined,
      options: { quietMode: boolean; configPath: false; config(config: Config): void },
    );
    toJSON(): Promise<{ url: string; content: string }[]>;
  }
}
