import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '../shell/icon-button';
import type { Bench } from './bench';
import { expanded, useOf } from './document/definitions';
import type { Problem } from './document/problems';
import { remarkOn } from './document/remarks';
import { DocumentForm } from './forms/document-form';
import { ElementsPanel } from './forms/elements-panel';
import { ScriptPanel } from './forms/script-panel';
import { Tabs } from './parts/tabs';
import { DrivePanel } from './run/drive-panel';
import { counted } from './units';

const TABS = ['Elements', 'Script', 'Text', 'Drive'] as const;
const MOST_LISTED = 3;

function TextPanel({ bench: { editor } }: { bench: Bench }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    host.current?.append(editor.view.dom);
    editor.view.requestMeasure();
  }, [editor]);
  return <div class="text-panel" ref={host} />;
}

/** The side of the page where the machine is changed: by forms, as text, or while it runs. */
export function Editing({ bench }: { bench: Bench }) {
  const [tab, setTab] = useState<(typeof TABS)[number]>('Elements');
  const { editor, problems } = bench;
  const choose = (chosen: typeof tab) => {
    bench.settle();
    setTab(chosen);
  };
  const show = ({ path: [top, name, part, inner], from }: Problem) => {
    const [user] = expanded(editor.outline?.value).find(([, element]) => useOf(element) === name) ?? [];
    if (tab !== 'Text' && top === 'assemblies' && part === 'elements' && user && inner) {
      bench.select(`${user}.${inner}`);
      return choose('Elements');
    }
    if (tab !== 'Text' && top === 'script') return choose('Script');
    if (tab !== 'Text' && top === 'elements' && name !== undefined) {
      bench.select(name);
      return choose('Elements');
    }
    if (tab !== 'Text' && (top === 'parameters' || top === 'maps') && name !== undefined) {
      bench.select(undefined);
      return choose('Elements');
    }
    choose('Text');
    requestAnimationFrame(() => {
      editor.reveal(from);
      editor.view.focus();
    });
  };
  return (
    <section class="editing" aria-label="The document">
      <Tabs
        label="Ways to change the machine"
        names={TABS}
        chosen={tab}
        onChange={choose}
        beside={
          <span class="history">
            <IconButton name="Undo" disabled={!editor.canUndo} onClick={() => editor.undo()} />
            <IconButton name="Redo" disabled={!editor.canRedo} onClick={() => editor.redo()} />
          </span>
        }
      >
        {tab === 'Text' && <TextPanel bench={bench} />}
        {tab === 'Drive' && <DrivePanel bench={bench} />}
        {tab === 'Elements' && <ElementsPanel bench={bench} />}
        {tab === 'Script' && (
          <DocumentForm bench={bench}>
            <ScriptPanel bench={bench} />
          </DocumentForm>
        )}
      </Tabs>
      <div class="problems" role="status">
        {problems.slice(0, MOST_LISTED).map((problem) => (
          <button type="button" key={problem.message} data-severity={problem.severity} onClick={() => show(problem)}>
            <strong>
              {problem.severity === 'error' ? 'Refused' : 'Warning'}, line {editor.lineOf(problem.from)}.
            </strong>{' '}
            {(tab === 'Text' ? problem.message : remarkOn(problem)).replace(/^document, line \d+, column \d+: /, '')}
          </button>
        ))}
        {problems.length > MOST_LISTED && (
          <p>The text marks {counted(problems.length - MOST_LISTED, 'more warning')}.</p>
        )}
      </div>
    </section>
  );
}
