import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CopyField } from './copy-field';
import { messageOf, quantity } from './format';
import { IconButton } from './icon-button';
import { lightDismiss } from './light-dismiss';
import { packLink, type Recording, workbenchAddress } from './link';
import { jsonFile, save } from './save';
import type { Embedded, Embedding } from './share-embedding';

interface Props {
  /** Gives the run so far. */
  recording(): Recording | Promise<Recording>;
  /** What to open in the workbench, if not the run. */
  forWorkbench?(): Recording;
  /** The workbench needs no way to itself. */
  inWorkbench?: boolean;
  /** How the page shows its machine, so that another page can show it alike. */
  shown?(): Embedded['shown'];
}

/** A recording that is too large for a link has a failure in place of the fragment. */
interface Offer {
  recording?: Recording;
  fragment?: string;
  /** The fragment for the workbench, where that is another. */
  toEdit?: string;
  failure?: string;
  /** Nothing if its code did not arrive. */
  Embedding?: typeof Embedding;
}

// What some chat programs allow in a message.
const SAFE_CHARACTERS = 2000;

async function offerOf(record: Props['recording']): Promise<Offer> {
  const offer: Offer = {};
  try {
    offer.recording = await record();
    offer.fragment = await packLink(offer.recording);
  } catch (error) {
    offer.failure = messageOf(error);
  }
  return offer;
}

/** Needs no quotes in any shell. */
function fileNameOf({ document: { name = '' } }: Recording): string {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return `${
    plain
      .match(/[a-z\d]+/g)
      ?.join('-')
      .slice(0, 60) ?? 'recording'
  }.json`;
}

const hasEscapement = ({ document: { elements, assemblies = {} } }: Recording): boolean =>
  [{ elements }, ...Object.values(assemblies)].some((each) =>
    Object.values(each.elements).some(({ kind }) => kind === 'escapement'),
  );

function Link({ fragment, time }: { fragment: string; time: number }) {
  const address = location.origin + location.pathname + fragment;
  return (
    <>
      <p>The link holds the machine and every command up to {quantity(time, 's', 1)}. Nothing is sent to a server.</p>
      <CopyField label="Link" text={address} wrap="off" />
      {address.length > SAFE_CHARACTERS && (
        <p class="footnote">
          It has {address.length.toLocaleString('en')} characters. If a chat program cuts it off, send the file.
        </p>
      )}
    </>
  );
}

function Command({ recording }: { recording: Recording }) {
  const { time, hash, snapshot } = recording;
  return (
    <>
      <h3>On the command line</h3>
      <p>
        Save the recording, and this reaches the same state to the last bit
        {snapshot && ', unless the run went on from an edited snapshot or one of another release'}.
      </p>
      <CopyField label="Command" text={`wheelwork run ${fileNameOf(recording)} --until ${time}`} wrap="soft" />
      {hash && (
        <p class="footnote">
          Its hash will be <code>{hash}</code>.
        </p>
      )}
    </>
  );
}

/** The Share button and its dialog. */
export function Share({ recording: record, forWorkbench, inWorkbench, shown }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const title = useId();
  const [offer, setOffer] = useState<Offer>();
  const { recording, fragment, toEdit = fragment, failure } = offer ?? {};

  useLayoutEffect(() => {
    if (!dialog.current) return;
    lightDismiss(dialog.current);
    dialog.current.showModal();
    dialog.current.querySelector<HTMLElement>('.actions button')?.focus();
  }, [offer]);

  const open = async ({ detail, currentTarget }: MouseEvent) => {
    // After a click the focus must not come back to the button, where it would swallow Space.
    if (detail > 0) (currentTarget as HTMLElement).blur();
    const made = { ...(await offerOf(record)), toEdit: forWorkbench && (await offerOf(forWorkbench)).fragment };
    // It is fetched only now, so that no page waits for it. The link is worth offering without it.
    const embedding = await import('./share-embedding').catch(() => undefined);
    setOffer({ ...made, Embedding: embedding?.Embedding });
  };

  const toWorkbench = async () => {
    const made = await offerOf(forWorkbench ?? record);
    if (made.fragment) location.assign(workbenchAddress() + made.fragment);
    else setOffer(made);
  };

  return (
    <div class="share">
      {!inWorkbench && (
        <button type="button" class="to-workbench" onClick={toWorkbench}>
          Open in the workbench
        </button>
      )}
      <IconButton name="Share" onClick={open} />
      {offer && (
        <dialog ref={dialog} aria-labelledby={title} onClose={() => setOffer(undefined)}>
          <div class="dialog-head">
            <h2 id={title}>Share this run</h2>
            <IconButton name="Close" onClick={() => dialog.current?.close()} />
          </div>
          {failure && <p class="remark">{failure}</p>}
          {recording && fragment && <Link fragment={fragment} time={recording.time} />}
          {fragment && recording?.remark && <p class="footnote">{recording.remark}</p>}
          {recording && fragment && offer.Embedding && (
            <offer.Embedding {...{ recording, fragment }} shown={shown?.()} />
          )}
          {recording && <Command recording={recording} />}
          {recording && (
            <div class="actions dialog-foot">
              <button type="button" onClick={() => save(fileNameOf(recording), jsonFile(recording.document))}>
                Save the recording
              </button>
              {!inWorkbench && toEdit && <a href={workbenchAddress() + toEdit}>Open in the workbench</a>}
              {inWorkbench && fragment && hasEscapement(recording) && (
                <a href={`../clock/${fragment}`}>Open as a clock</a>
              )}
            </div>
          )}
        </dialog>
      )}
    </div>
  );
}
