import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

// Every colour is a custom property of the site's theme, so one theme serves both light and dark.
const frame = EditorView.theme({
  '&': { height: '100%', backgroundColor: 'var(--raised)', color: 'var(--ink)', fontSize: 'var(--text-size)' },
  '&.cm-focused': { outline: '2px solid var(--accent)', outlineOffset: '-2px' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6' },
  '.cm-content': { caretColor: 'var(--ink)', outline: 'none' },
  // A wrapped line hangs, so that the start of each stays easy to find.
  '.cm-line': { paddingLeft: 'calc(var(--text-hang) + 1ch)', textIndent: 'calc(-1 * var(--text-hang))' },
  '.cm-gutters': { border: 'none', backgroundColor: 'transparent', color: 'var(--muted)' },
  '.cm-gutter-lint': { width: '1.1em' },
  '.cm-activeLineGutter': { backgroundColor: 'transparent', color: 'var(--ink)' },
  '&.cm-focused .cm-matchingBracket': { backgroundColor: 'var(--accent-wash)' },
  '.cm-tooltip': {
    border: '1px solid var(--edge)',
    borderRadius: '0.4rem',
    backgroundColor: 'var(--paper)',
    color: 'var(--ink)',
  },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { backgroundColor: 'var(--accent)', color: 'var(--on-accent)' },
  '.cm-completionInfo, .cm-diagnostic': { maxWidth: '22rem', fontFamily: 'Inter, system-ui, sans-serif' },
  '.cm-diagnostic-error': { borderLeftColor: 'var(--warning)' },
  '.cm-lintRange-error': { backgroundColor: 'var(--warning-wash)' },
  '.cm-foldPlaceholder': {
    borderColor: 'var(--edge)',
    backgroundColor: 'var(--paper)',
    color: 'var(--muted)',
    textIndent: '0',
  },
  '.cm-panels': { backgroundColor: 'var(--paper)', color: 'var(--ink)' },
});

const colours = HighlightStyle.define([
  { tag: tags.string, color: 'var(--accent)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--figure)' },
  { tag: tags.punctuation, color: 'var(--muted)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

export const theme = [frame, syntaxHighlighting(colours)];
