interface Props<Value extends string> {
  label: string;
  /** What each value is called. */
  options: Record<Value, string>;
  /** Nothing while none of them applies. */
  chosen: Value | undefined;
  onChange(value: NoInfer<Value>): void;
}

/** Pressing the chosen one does nothing, since a change may start a new machine. */
export function Choice<Value extends string>({ label, options, chosen, onChange }: Props<Value>) {
  return (
    <div class="choice control-head">
      <span aria-hidden="true">{label}</span>
      <fieldset class="segments" aria-label={label}>
        {(Object.keys(options) as Value[]).map((value) => (
          <button
            type="button"
            key={value}
            aria-pressed={value === chosen}
            onClick={() => value === chosen || onChange(value)}
          >
            {options[value]}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
