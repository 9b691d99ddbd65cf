import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { EditorView, keymap } from '@codemirror/view';
import { jsonWithComments } from '../../workbench/text/language';
import { theme } from '../../workbench/text/theme';

/** A small editor with the look of the workbench's. */
export function makeEditor(text: string, onChange: (text: string) => void): EditorView {
  return new EditorView({
    doc: text,
    extensions: [
      history(),
      jsonWithComments,
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      theme,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'The example’s document', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ],
  });
}
