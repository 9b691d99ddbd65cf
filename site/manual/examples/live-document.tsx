import '../../element/index';
import type { EditorView } from '@codemirror/view';
import { type ParseError, parse } from 'jsonc-parser';
import { render } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { packLink, workbenchAddress } from '../../shell/link';
import { useSettled } from '../../shell/use-settled';
import { keptEdit } from './kept-edit';

interface Parts {
  /** The highlighted text, which the editor replaces. */
  listing: HTMLElement;
  machine: HTMLElement;
}

/** The workbench's address with this document and these plots. A text that is no document has none. */
async function workbenchLink(text: string, plots: string[] | undefined): Promise<string> {
  const errors: ParseError[] = [];
  const document = parse(text, errors, { allowTrailingComma: true });
  if (errors.length > 0) throw new SyntaxError();
  return workbenchAddress() + (await packLink({ document, time: 0, view: { plots } }));
}

function Bar({ listing, machine }: Parts) {
  const original = listing.textContent;
  const kept = keptEdit(original);
  const [text, setText] = useState(kept.read);
  const [link, setLink] = useState<string>();
  const [hasFailed, setFailed] = useState(false);
  const editor = useRef<Promise<EditorView>>(undefined);
  const running = useSettled(text);

  function openEditor(): Promise<EditorView> {
    editor.current ??= import('./editor').then(({ makeEditor }) => {
      const view = makeEditor(text, (typed) => {
        kept.write(typed);
        setText(typed);
      });
      listing.replaceWith(view.dom);
      return view;
    });
    editor.current.catch(() => setFailed(true));
    return editor.current;
  }

  async function edit(click?: MouseEvent): Promise<void> {
    const view = await openEditor();
    view.focus();
    if (click)
      view.dispatch({ selection: { anchor: view.posAtCoords({ x: click.clientX, y: click.clientY }, false) } });
  }

  async function restore(): Promise<void> {
    const view = await openEditor();
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: original } });
    view.focus();
  }

  useEffect(() => {
    if (text !== original) openEditor();
    // A drag selects text to copy, and a finger may only be stopping a scroll.
    listing.onpointerup = (event) => {
      if (event.pointerType === 'mouse' && event.button === 0 && getSelection()?.isCollapsed) edit(event);
    };
  }, []);

  useLayoutEffect(() => {
    const source = Object.assign(document.createElement('script'), { type: 'application/json', text: running });
    machine.replaceChildren(source);
  }, [running]);

  useEffect(() => {
    workbenchLink(text, machine.getAttribute('plot')?.split(',')).then(setLink, () => setLink(undefined));
  }, [text]);

  return (
    <>
      <button type="button" onClick={() => edit()}>
        Edit
      </button>
      {link && <a href={link}>Open in the workbench</a>}
      {text !== original && (
        <button type="button" onClick={restore}>
          Restore
        </button>
      )}
      {hasFailed && <span role="alert">The editor did not load. Reload the page to try again.</span>}
    </>
  );
}

/** Runs an example's document in the element, and lets the reader edit it or take it to the workbench. */
export function bringToLife(example: HTMLElement): void {
  const part = (selector: string) => example.querySelector(selector) as HTMLElement;
  const template = part('template') as HTMLTemplateElement;
  template.replaceWith(template.content);
  render(<Bar listing={part('pre')} machine={part('wheelwork-machine')} />, part('.example-bar'));
}
