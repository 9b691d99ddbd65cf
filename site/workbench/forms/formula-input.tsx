import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Suggestion, type Suggestions, suggestionsAt } from '../document/suggestions';
import { attributesOf, PLAIN_TYPING, type TextProps, useText } from '../parts/inputs';
import { useForm } from './form';

// For browsers that cannot fit a field to its text.
const LETTERS_A_LINE = 32;
const MOVES: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

interface ListProps {
  id: string;
  under: HTMLElement;
  options: Suggestion[];
  active: number;
  onPick(option: Suggestion): void;
}

function SuggestionList({ id, under, options, active, onPick }: ListProps) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [own, panel] = [list.current, under.closest('[role=tabpanel]') ?? document.body];
    if (!own) return;
    const excess = under.getBoundingClientRect().left + own.offsetWidth - panel.getBoundingClientRect().right;
    own.style.left = `${under.offsetLeft - Math.max(excess + 16, 0)}px`;
    own.style.top = `${under.offsetTop + under.offsetHeight}px`;
    (own.children[active] ?? own).scrollIntoView({ block: 'nearest' });
  }, [options, active]);
  return (
    // The keyboard stays in the field, or leaving it would hand in half a formula.
    <div
      class="suggestions"
      role="listbox"
      aria-label="Names"
      tabIndex={-1}
      {...{ id }}
      ref={list}
      onMouseDown={(event) => event.preventDefault()}
    >
      {options.map((option, index) => (
        <button
          type="button"
          role="option"
          tabIndex={-1}
          key={option.insert}
          id={`${id}-${index}`}
          aria-selected={index === active}
          onClick={() => onPick(option)}
        >
          {option.name} <small>{option.detail}</small>
        </button>
      ))}
    </div>
  );
}

interface Props extends Omit<TextProps, 'lines' | 'eager'> {
  /** A formula here may read the state. Such formulas are long, so the field grows. */
  withState?: boolean;
}

/**
 * A field for a number or a formula, which offers names as they are typed. Tab or a tap takes one, and so does Enter
 * after an arrow key. Otherwise Enter hands in the text as it stands.
 */
export function FormulaInput({ text, edition, placeholder, withState = false, onChange, ...named }: Props) {
  const { document } = useForm();
  const id = useId();
  const field = useText(text, edition);
  const [{ offer, active = -1 }, setList] = useState<{ offer?: Suggestions; active?: number }>({});
  // A browser does not tell of a change that a script has made, so this keeps its own account.
  const isChanged = useRef(false);

  const suggest = (isAsked: boolean) => {
    const { value = '', selectionStart } = field.current ?? {};
    setList({ offer: suggestionsAt(document, value, selectionStart ?? 0, { withState, isAsked }) });
  };
  const pick = ({ insert }: Suggestion) => {
    if (offer) field.current?.setRangeText(insert, offer.from, offer.to, 'end');
    isChanged.current = true;
    setList({});
  };
  const handIn = () => {
    setList({});
    if (isChanged.current) onChange(field.current?.value.replace(/\s*\n\s*/g, ' ') ?? '');
    isChanged.current = false;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const { key, ctrlKey, shiftKey, isComposing } = event;
    if (isComposing) return;
    const { options = [], from, to } = offer ?? {};
    const isWhole = options.some(({ insert }) => insert === field.current?.value.slice(from, to));
    const chosen = options[active] ?? (key === 'Tab' && !isWhole ? options[0] : undefined);
    const move = offer && MOVES[key];
    if (move) setList({ offer, active: (Math.max(active + move, -1) + options.length) % options.length });
    else if (chosen && (key === 'Enter' || key === 'Tab') && !shiftKey) pick(chosen);
    else if (key === 'Enter') handIn();
    else if (key === 'Escape' && offer) setList({});
    else if (key === ' ' && ctrlKey) suggest(true);
    else return ['ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(key) && offer && setList({});
    event.preventDefault();
  };
  const shared = {
    ...attributesOf(named),
    ...PLAIN_TYPING,
    ref: field,
    class: 'formula',
    placeholder,
    enterKeyHint: 'done' as const,
    'aria-autocomplete': 'list' as const,
    'aria-controls': offer && id,
    'aria-activedescendant': offer && active >= 0 ? `${id}-${active}` : undefined,
    onInput() {
      isChanged.current = true;
      suggest(false);
    },
    onClick: () => offer && suggest(false),
    onBlur: handIn,
    onKeyDown,
  };
  return (
    <>
      {withState ? (
        <textarea {...shared} rows={Math.ceil(text.length / LETTERS_A_LINE) || 1} />
      ) : (
        <input {...shared} type="text" />
      )}
      {offer && field.current && (
        <SuggestionList {...{ id, active }} under={field.current} options={offer.options} onPick={pick} />
      )}
    </>
  );
}
