import { useRef, useState } from 'preact/hooks';
import { Machine, type MachineDocument } from 'wheelwork';
import { messageOf } from '../shell/format';
import { packLink, workbenchAddress } from '../shell/link';
import { inPlainWords } from '../shell/refusal';
import type { Design } from './design';
import type { Keeper } from './keeper';
import { once } from './once';

const MOST_MEGABYTES = 8;

async function documentIn(file: File): Promise<MachineDocument> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`It is larger than ${MOST_MEGABYTES}\u00a0MB.`);
  const machine = new Machine(new Uint8Array(await file.arrayBuffer()));
  const document = machine.document();
  machine.dispose();
  return document;
}

/** The workbench with the file's document, if a link can hold it. It shows a document's faults in their places. */
async function workbenchFor(file: File): Promise<string> {
  try {
    const document = file.size > MOST_MEGABYTES * 1e6 ? undefined : JSON.parse(await file.text());
    return workbenchAddress() + (document.elements instanceof Object ? await packLink({ document, time: 0 }) : '');
  } catch {
    return workbenchAddress();
  }
}

/** Opens a clock's document. Of any other file it says why not, and offers the workbench. */
export function OpenFile({ keeper }: { keeper: Keeper }) {
  const chooser = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState<{ text: string; of: Design; workbench?: string }>();
  const open = async ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const [file] = currentTarget.files ?? [];
    // Or the same file could not be chosen twice.
    currentTarget.value = '';
    if (!file) return;
    try {
      const document = await documentIn(file);
      const aside = keeper.kept.showsOwn ? ' Your design before it is set aside.' : '';
      keeper.open(document);
      setNews({ text: `“${file.name}” is open.${aside}`, of: keeper.design });
    } catch (error) {
      const text = `“${file.name}” was not opened. ${inPlainWords(messageOf(error))}`;
      setNews({ text, of: keeper.design, workbench: await workbenchFor(file) });
    }
  };
  return (
    <div class="open-file">
      <div class="actions">
        <button type="button" onClick={once(() => chooser.current?.click())}>
          Open a clock’s file
        </button>
      </div>
      <input ref={chooser} type="file" aria-label="A clock’s file" hidden onChange={open} />
      <div role="status">
        {news?.of === keeper.design && (
          <p class={news.workbench ? 'remark' : 'footnote'}>
            {news.text} {news.workbench && <a href={news.workbench}>Go to the workbench</a>}
          </p>
        )}
      </div>
    </div>
  );
}
