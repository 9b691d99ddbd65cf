import type { TargetedMouseEvent } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

/** An input is named by a label that points at its id, or else by `label`. */
export interface Named {
  id?: string;
  label?: string;
  describedBy?: string;
  invalid?: boolean;
}

export const attributesOf = ({ id, label, describedBy, invalid }: Named) => ({
  id,
  'aria-label': label,
  'aria-describedby': describedBy,
  'aria-invalid': invalid || undefined,
});

export interface TextProps extends Named {
  text: string;
  /** Changes when the same text means something else, as beside another unit. */
  edition?: unknown;
  placeholder?: string;
  lines?: number;
  /** Tells of every key, for a form that Enter submits. Otherwise Enter, or leaving the field, tells. */
  eager?: boolean;
  onChange(text: string): void;
}

export const PLAIN_TYPING = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const;

/** A field whose text is set only when `text` or `edition` changes, since the page redraws while someone types. */
export function useText(text: string, edition: unknown) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (field.current && field.current.value !== text) field.current.value = text;
  }, [text, edition]);
  return field;
}

export function TextInput({ text, edition, placeholder, lines, eager, onChange, ...named }: TextProps) {
  const field = useText(text, edition);
  const shared = {
    ...attributesOf(named),
    ref: field,
    placeholder,
    [eager ? 'onInput' : 'onChange']: () => onChange(field.current?.value ?? ''),
  };
  if (lines) return <textarea {...shared} rows={lines} />;
  return <input {...shared} {...PLAIN_TYPING} type="text" />;
}

/** Has the field that is being typed in tell of its text, if it lies in `scope`. The browser does so on leaving it. */
export function commitField(scope: string): void {
  const field = document.querySelector<HTMLElement>(`${scope} :is(input, textarea):focus`);
  field?.blur();
  field?.focus({ preventScroll: true });
}

interface SelectProps extends Named {
  options: string[];
  chosen: string;
  /** What an option is called, if not by its value. */
  titleOf?(option: string): string;
  onChange(option: string): void;
}

// A longer list is of no use to read, and slow to build.
const MOST_OPTIONS = 500;

/** A choice that is not among the options is shown all the same. Among very many it is typed. */
export function Select({ options, chosen, titleOf = String, onChange, ...named }: SelectProps) {
  const listed = options.length > MOST_OPTIONS ? [] : options.includes(chosen) ? options : [chosen, ...options];
  const titles = listed.map(titleOf);
  // An open list closes or flickers in some browsers if its options are touched.
  const items = useMemo(
    () =>
      listed.map((option, index) => (
        <option key={option} value={option}>
          {titles[index]}
        </option>
      )),
    [JSON.stringify([listed, titles])],
  );
  if (listed.length === 0) return <TextInput {...named} text={chosen} onChange={onChange} />;
  return (
    <select {...attributesOf(named)} value={chosen} onChange={(event) => onChange(event.currentTarget.value)}>
      {items}
    </select>
  );
}

/** The second click of a double click falls on whatever the first has brought under the pointer. */
export const isSecondClick = ({ detail }: MouseEvent): boolean => detail > 1;

/** A small cross that removes what it stands beside. */
export function Remove({ label, onClick }: { label: string; onClick(): void }) {
  const remove = (event: TargetedMouseEvent<HTMLElement>) => {
    if (isSecondClick(event)) return;
    // The button is about to go, and the keyboard would be thrown back to the top of the page.
    event.currentTarget.parentElement?.closest<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
    onClick();
  };
  return (
    <button type="button" class="remove" aria-label={label} title={label} onClick={remove}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="M4.5 4.5l7 7M11.5 4.5l-7 7" />
      </svg>
    </button>
  );
}
