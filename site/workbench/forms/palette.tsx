import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DialogButton } from '../parts/dialog';
import { kindNamed, meaningOf } from '../schema';
import { kindsFor } from './kind-search';

const summaryOf = (kind: string): string => meaningOf(kindNamed(kind) ?? {}).split(/(?<=\.) /)[0] ?? '';

interface Props {
  /** Kinds that cannot be added here. */
  omit: string[];
  onPick(kind: string): void;
}

function Kinds({ omit, onPick }: Props) {
  const [words, setWords] = useState('');
  const field = useRef<HTMLInputElement>(null);
  // On a phone the keyboard would cover the palette. The dialog opens after this effect, and then follows the attribute.
  useLayoutEffect(() => {
    field.current?.toggleAttribute('autofocus', matchMedia('(hover: hover)').matches);
  }, []);
  const groups = kindsFor(words, omit);
  const best = words.trim() === '' ? undefined : groups[0]?.kinds[0];
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    if (best) onPick(best);
  };
  return (
    <>
      <form class="palette-search" onSubmit={submit}>
        <input
          type="search"
          ref={field}
          aria-label="Find a kind"
          placeholder="Find, as in “gear” or “damper”"
          onInput={(event) => setWords(event.currentTarget.value)}
        />
        <p role="status">{best ? `Enter adds ${best}.` : groups.length === 0 && `No kind fits “${words.trim()}”.`}</p>
      </form>
      {groups.map(({ group, kinds }) => (
        <section key={group}>
          <h3>{group}</h3>
          <ul class="tiles">
            {kinds.map((kind) => (
              <li key={kind}>
                <button type="button" onClick={() => onPick(kind)}>
                  <strong>{kind}</strong> <span>{summaryOf(kind)}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

/** Offers every kind that a document may declare. */
export function Palette(props: Props) {
  return (
    <DialogButton label="Add an element" title="Add an element" class="plain primary" wide>
      {(close) => (
        <Kinds
          onPick={(kind) => {
            close();
            props.onPick(kind);
          }}
          omit={props.omit}
        />
      )}
    </DialogButton>
  );
}
