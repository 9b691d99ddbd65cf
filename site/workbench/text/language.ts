import { StreamLanguage } from '@codemirror/language';

interface State {
  inComment: boolean;
  depth: number;
}

/** JSON with comments, which CodeMirror's own JSON grammar takes for mistakes. */
export const jsonWithComments = StreamLanguage.define<State>({
  startState: () => ({ inComment: false, depth: 0 }),
  token(stream, state) {
    if (state.inComment || stream.match('/*')) {
      state.inComment = !stream.match(/^.*?\*\//);
      if (state.inComment) stream.skipToEnd();
      return 'comment';
    }
    if (stream.eatSpace()) return null;
    if (stream.match(/^\/\/.*/)) return 'comment';
    if (stream.match(/^"[^"\\]*(\\.[^"\\]*)*"?/)) return stream.match(/^\s*:/, false) ? 'propertyName' : 'string';
    if (stream.match(/^(-?\d[\d.e+-]*|true|false|null)/i)) return 'number';
    const sign = stream.next() ?? '';
    if ('{['.includes(sign)) state.depth++;
    if ('}]'.includes(sign)) state.depth--;
    return 'punctuation';
  },
  indent: ({ depth }, after, { unit }) => unit * Math.max(depth - Number(/^[}\]]/.test(after)), 0),
  languageData: {
    commentTokens: { line: '//' },
    closeBrackets: { brackets: ['[', '{', '"'] },
    indentOnInput: /^\s*[}\]]$/,
  },
});
