import { useRef } from 'preact/hooks';
import type { Recording } from '../../shell/link';
import { save } from '../../shell/save';
import { Share } from '../../shell/share';
import type { Bench } from '../bench';
import { documentText } from '../document/layout';
import { EXAMPLES } from '../gallery';
import { useChanges } from '../observable';
import { DialogButton } from '../parts/dialog';
import { addressOf, type Desk } from './desk';
import { DraftsList } from './drafts-list';
import { stemOf, textFile } from './files';

export function saveDocument(bench: Bench): void {
  bench.finishTyping();
  save(`${stemOf(bench.name)}.json`, textFile(bench.editor.text));
}

async function recordingOf(bench: Bench): Promise<Recording> {
  await bench.catchUp();
  const { standing, view } = bench;
  const { run } = bench.player;
  if (standing === 'refused')
    throw new Error('The document is refused, so there is no run of it to share. Mend it first.');
  if (!run || standing !== 'running') throw new Error('The machine is not built yet, so there is no run to share.');
  return { ...run.recording(), view };
}

function Gallery({ desk, close }: { desk: Desk; close(): void }) {
  return (
    <ul class="tiles">
      {EXAMPLES.map((example) => (
        <li key={example.id}>
          <a
            href={addressOf(example)}
            onClick={(event) => {
              if (event.ctrlKey || event.metaKey || event.shiftKey) return;
              event.preventDefault();
              close();
              desk.openExample(example);
            }}
          >
            <strong>{example.title}</strong> <span>{example.summary}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function Saves({ bench, close }: { bench: Bench; close(): void }) {
  useChanges(bench);
  // While a change is being built, the machine that runs is still the one before it.
  const run = bench.standing === 'loading' ? undefined : bench.player.run;
  const stem = stemOf(run?.document.name ?? '');
  const tile = (title: string, summary: string, act: (() => void) | undefined) => (
    <li>
      <button
        type="button"
        disabled={!act}
        onClick={() => {
          act?.();
          close();
        }}
      >
        <strong>{title}</strong> <span>{summary}</span>
      </button>
    </li>
  );
  return (
    <ul class="tiles single">
      {tile('Document', 'The text as it stands, with its comments.', () => saveDocument(bench))}
      {tile(
        'Recording',
        'The running machine, with your live commands in its script.',
        run && (() => save(`${stem}-recording.json`, textFile(documentText(run.recording().document)))),
      )}
      {tile(
        'Snapshot',
        'The running machine at this very moment, to go on from later.',
        run && (() => save(`${stem}-snapshot.json`, textFile(run.snapshot))),
      )}
    </ul>
  );
}

function keepingOf({ draftId, drafts }: Desk): string {
  if (draftId === undefined) return '';
  return drafts.isStored(draftId) ? 'Draft saved' : 'Not saved';
}

/** The masthead's buttons: where documents come from, and where they go. */
export function Menu({ bench, desk }: { bench: Bench; desk: Desk }) {
  useChanges(desk);
  const chooser = useRef<HTMLInputElement>(null);
  const openChosen = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) desk.openFile(file);
    // Or the same file could not be chosen twice.
    currentTarget.value = '';
  };
  return (
    <>
      <span class="keeping">{keepingOf(desk)}</span>
      <div class="tools">
        <button type="button" class="tool" onClick={() => desk.openBlank()}>
          New
        </button>
        <DialogButton label="Examples" title="Examples" wide>
          {(close) => <Gallery desk={desk} close={close} />}
        </DialogButton>
        <DialogButton label="Drafts" title="Drafts">
          {(close) => <DraftsList desk={desk} close={close} />}
        </DialogButton>
        <button type="button" class="tool" onClick={() => chooser.current?.click()}>
          Open
        </button>
        <input ref={chooser} type="file" hidden onChange={openChosen} />
        <DialogButton label="Save" title="Save a file">
          {(close) => <Saves bench={bench} close={close} />}
        </DialogButton>
      </div>
      <Share recording={() => recordingOf(bench)} inWorkbench />
    </>
  );
}
