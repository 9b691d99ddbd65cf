import { useRef } from 'preact/hooks';
import type { Recording } from '../../shell/link';
import { Share } from '../../shell/share';
import type { Bench } from '../bench';
import { EXAMPLES } from '../gallery';
import { useChanges } from '../observable';
import { DialogButton } from '../parts/dialog';
import { addressOf, type Desk } from './desk';
import { DraftsList } from './drafts-list';
import { presentRun, Saves } from './saves';

async function recordingOf(bench: Bench): Promise<Recording> {
  return { ...(await presentRun(bench, 'share')).recording(), view: bench.view };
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

function keepingOf({ draftId, drafts }: Desk): string {
  if (draftId === undefined) return '';
  return drafts.isStored(draftId) ? 'Draft saved' : 'Not saved';
}

/** The masthead's buttons: where documents come from, and where they go. */
export function Menu({ bench, desk }: { bench: Bench; desk: Desk }) {
  useChanges(desk);
  const chooser = useRef<HTMLInputElement>(null);
  const openChosen = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    desk.openFiles([...(currentTarget.files ?? [])]);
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
        <input ref={chooser} type="file" multiple hidden onChange={openChosen} />
        <DialogButton label="Save" title="Save a file">
          {(close) => <Saves bench={bench} close={close} />}
        </DialogButton>
      </div>
      <Share
        recording={() => recordingOf(bench)}
        shown={() => ({ speed: bench.view.speed, plots: bench.signals.map(({ path }) => path) })}
        inWorkbench
      />
    </>
  );
}
