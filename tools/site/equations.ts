import { tex } from '@mdit/plugin-tex';
import katex from 'katex';
import type MarkdownIt from 'markdown-it';

/** KaTeX throws at a broken equation, which fails the build. */
function render(source: string, displayMode: boolean): string {
  const equation = katex.renderToString(source.replace(/^`(.*)`$/, '$1'), { displayMode, strict: false });
  return displayMode ? `<div class="equation" tabindex="0">${equation}</div>` : equation;
}

/** Typesets equations. A browser may break a line just after one, so it is boxed with the punctuation that follows. */
export function equations(markdown: MarkdownIt): void {
  markdown.use(tex, { mathFence: true, render });
  markdown.renderer.rules.math_inline = (tokens, index) => {
    const equation = render(tokens[index]?.content ?? '', false);
    const next = tokens[index + 1];
    const [marks] = (next?.type === 'text' && /^[.,:;?!)]+/.exec(next.content)) || [];
    if (!next || !marks) return equation;
    next.content = next.content.slice(marks.length);
    return `<span class="punctuated">${equation}${marks}</span>`;
  };
}
