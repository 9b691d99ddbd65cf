import highlighter from 'highlight.js';

/** A block of highlighted code. It takes the focus, so that the keys can scroll it. */
export function codeBlock(code: string, language: string): string {
  const { value } = highlighter.highlight(code.trimEnd(), { language: language || 'text' });
  return `<pre tabindex="0"><code>${value}</code></pre>`;
}

/** A document, with the machine that it makes. site/manual/examples/documents.ts brings it to life. */
export function liveDocument(code: string, attributes: string): string {
  return `<div class="example live-document">
    <div class="example-text">${codeBlock(code, 'json')}</div>
    <div class="example-bar" data-pagefind-ignore></div>
    <div class="example-machine"><template><wheelwork-machine autoplay ${attributes}></wheelwork-machine></template></div>
  </div>`;
}

/** A program with a Run button, which site/manual/examples/programs.ts serves. */
export function liveProgram(code: string, id: number): string {
  return `<div class="example live-program" data-program="${id}">
    <div class="example-text">${codeBlock(code, 'js')}</div>
    <div class="example-bar" data-pagefind-ignore><button type="button">Run</button></div>
    <output></output>
  </div>`;
}
