import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import {
  defaultKeymap,
  history,
  historyKeymap,
  invertedEffects,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { lintGutter, nextDiagnostic, setDiagnostics } from '@codemirror/lint';
import { EditorState, StateEffect, type Text, Transaction } from '@codemirror/state';
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import type { Change } from '../document/edits';
import { type Outline, outlineOf } from '../document/outline';
import type { Problem } from '../document/problems';
import { type Rename, reversed } from '../document/renames';
import { complete } from './completion';
import { foldedTables, foldLongLists } from './folding';
import { jsonWithComments } from './language';
import { theme } from './theme';

// A rename is part of the history, so that Undo and Redo tell of it too.
const renaming = StateEffect.define<Rename>();
const renamesIn = ({ effects }: Transaction): Rename[] =>
  effects.filter((effect) => effect.is(renaming)).map(({ value }) => value);

/** The document's text and its history. Forms change it through here too, so one Undo serves both. */
export class Editor {
  readonly view = new EditorView();
  private read: { doc: Text; text: string; outline: Outline | undefined } | undefined;

  /** @param onChange Is told whether the change was typed, and so is likely to be followed by more. */
  constructor(private readonly onChange: (typed: boolean, renames: Rename[]) => void) {}

  get text(): string {
    return this.parsed().text;
  }

  get outline(): Outline | undefined {
    return this.parsed().outline;
  }

  get canUndo(): boolean {
    return undoDepth(this.view.state) > 0;
  }

  get canRedo(): boolean {
    return redoDepth(this.view.state) > 0;
  }

  /** Another document, with no history. */
  open(text: string): void {
    const extensions = [
      lineNumbers(),
      lintGutter(),
      highlightActiveLineGutter(),
      history(),
      invertedEffects.of((step) => renamesIn(step).map((rename) => renaming.of(reversed(rename)))),
      jsonWithComments,
      foldedTables,
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      autocompletion({ override: [complete], icons: false }),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, { key: 'F8', run: nextDiagnostic }]),
      theme,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'The machine’s document', tabindex: '0' }),
      // A dropped file is opened by the page, not pasted into this text.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
      EditorView.updateListener.of(
        ({ docChanged, view, transactions }) =>
          docChanged && this.onChange(view.hasFocus, transactions.flatMap(renamesIn)),
      ),
    ];
    this.view.setState(EditorState.create({ doc: text, extensions }));
    foldLongLists(this.view, this.outline);
  }

  /** One step of the history. One that `joins` is a part of the last, if that was at the same place. */
  change(changes: Change[], renames: Rename[] = [], joins = false): void {
    this.view.dispatch({
      changes,
      effects: renames.map((rename) => renaming.of(rename)),
      // The history joins changes that come with no time between them.
      annotations: joins ? Transaction.time.of(0) : isolateHistory.of('full'),
    });
    if (changes.some(({ insert = '' }) => insert.includes('\n'))) foldLongLists(this.view, this.outline);
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  mark(problems: Problem[]): void {
    this.view.dispatch(setDiagnostics(this.view.state, problems));
  }

  lineOf(place: number): number {
    const { doc } = this.view.state;
    return doc.lineAt(Math.min(place, doc.length)).number;
  }

  reveal(place: number): void {
    const anchor = Math.min(place, this.view.state.doc.length);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  }

  private parsed() {
    const { doc } = this.view.state;
    if (this.read?.doc !== doc) {
      const text = doc.toString();
      this.read = { doc, text, outline: outlineOf(text) };
    }
    return this.read;
  }
}
