import { useLayoutEffect, useRef } from 'preact/hooks';
import { messageOf } from './format';
import { typedNumber } from './typed-number';
import './number-field.css';

interface Props {
  label: string;
  /** Nothing leaves it empty. */
  value: number | undefined;
  step: number;
  /** Steps stop here. */
  min?: number;
  /** Answers whether the value was taken. */
  onChange(value: number): boolean;
  /** For a field that may be emptied. Any other takes its value back. */
  empty?: { placeholder: string; onEmpty(): boolean };
}

// Enough for any typed number, and too few for the rounding of a sum such as 0.1 + 0.2.
const DIGITS = 12;

/**
 * A text field, because one of type "number" drops a comma in some languages and reads 45,5 as 455.
 * Its text is set only when the value changes, since the page redraws many times a second while someone types.
 */
export function NumberField({ label, value, step, min = 0, onChange, empty }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const show = (number: number | undefined) => {
    field.current?.setCustomValidity('');
    if (field.current) field.current.value = String(number ?? '');
  };
  useLayoutEffect(() => show(value), [value]);

  const enter = (steps = 0) => {
    const input = field.current;
    if (!input) return;
    const isEmpty = input.value.trim() === '';
    if (isEmpty && empty && steps === 0) return show(value === undefined || empty.onEmpty() ? undefined : value);
    let number: number;
    try {
      number = isEmpty ? (value ?? 0) : typedNumber(input.value);
    } catch (error) {
      input.setCustomValidity(messageOf(error));
      input.reportValidity();
      return;
    }
    if (steps !== 0) number = Math.max(Number((number + steps * step).toPrecision(DIGITS)), Math.min(min, number));
    show(number === value || onChange(number) ? number : value);
  };

  const keys: Record<string, () => void> = {
    ArrowUp: () => enter(1),
    ArrowDown: () => enter(-1),
    Enter: () => enter(),
    Escape: () => show(value),
  };
  return (
    <span class="stepped">
      <input
        ref={field}
        type="text"
        role="spinbutton"
        // A phone's decimal keypad may have no minus sign.
        inputMode={min < 0 ? 'text' : 'decimal'}
        autocomplete="off"
        class="number-field"
        placeholder={empty?.placeholder}
        aria-label={label}
        aria-valuenow={value}
        onInput={({ currentTarget }) => currentTarget.setCustomValidity('')}
        onChange={() => enter()}
        onKeyDown={(event) => {
          if (keys[event.key]) event.preventDefault();
          keys[event.key]?.();
        }}
      />
      <span class="steps" aria-hidden="true">
        <button type="button" tabIndex={-1} onClick={() => enter(1)} />
        <button type="button" tabIndex={-1} onClick={() => enter(-1)} />
      </span>
    </span>
  );
}
