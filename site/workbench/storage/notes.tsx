import { useEffect, useState } from 'preact/hooks';
import { useChanges } from '../observable';
import { Remove } from '../parts/inputs';
import type { Desk } from './desk';

const FAULTS = {
  full: 'This browser’s storage is full, so your work lasts only as long as this tab. Save it as a file, or delete old drafts.',
  blocked:
    'This browser does not let the page store anything, so your work lasts only as long as this tab. Save it as a file.',
};

/** Opens a file that is dropped anywhere on the page. Tells whether one is being held over it. */
function useDrop(desk: Desk): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const abort = new AbortController();
    const onFiles = (type: 'dragover' | 'dragleave' | 'drop', act: (event: DragEvent) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        act(event);
        event.preventDefault();
      };
      addEventListener(type, listener, { signal: abort.signal });
    };
    onFiles('dragover', () => setOver(true));
    onFiles('dragleave', ({ relatedTarget }) => setOver(relatedTarget !== null));
    onFiles('drop', ({ dataTransfer, defaultPrevented, target }) => {
      setOver(false);
      const isTaken = defaultPrevented && target instanceof Element && target.closest('.signal, [data-drop]');
      if (!isTaken) desk.openFiles([...(dataTransfer?.files ?? [])]);
    });
    return () => abort.abort();
  }, [desk]);
  return isOver;
}

/** What the page has to say about files, links and storage. */
export function Notes({ desk }: { desk: Desk }) {
  useChanges(desk);
  const isFileOver = useDrop(desk);
  const { fault } = desk.drafts;
  return (
    <div class="notes" role="alert">
      {fault && <p>{FAULTS[fault]}</p>}
      {desk.note && (
        <p>
          <span>{desk.note}</span>
          <Remove label="Dismiss" onClick={() => desk.tell(undefined)} />
        </p>
      )}
      {isFileOver && (
        <div class="drop">
          <span>Drop a document or a snapshot to open it, or a CSV file on a plot or on a signal’s field</span>
        </div>
      )}
    </div>
  );
}
