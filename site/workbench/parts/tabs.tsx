import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Name extends string> {
  label: string;
  names: readonly Name[];
  chosen: Name;
  onChange(name: NoInfer<Name>): void;
  /** Stands at the end of the row of tabs. */
  beside?: ComponentChildren;
  children: ComponentChildren;
}

const MOVES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Name extends string>({ label, names, chosen, onChange, beside, children }: Props<Name>) {
  const id = useId();
  const move = ({ key }: KeyboardEvent) => {
    const next = MOVES[key] && names.at((names.indexOf(chosen) + MOVES[key]) % names.length);
    if (!next) return;
    onChange(next);
    document.getElementById(id + next)?.focus();
  };
  return (
    <>
      <div class="tab-row">
        <div role="tablist" aria-label={label} onKeyDown={move}>
          {names.map((name) => (
            <button
              type="button"
              role="tab"
              key={name}
              id={id + name}
              aria-selected={name === chosen}
              aria-controls={id}
              tabIndex={name === chosen ? 0 : -1}
              onClick={() => onChange(name)}
            >
              {name}
            </button>
          ))}
        </div>
        {beside}
      </div>
      <div role="tabpanel" id={id} aria-labelledby={id + chosen}>
        {children}
      </div>
    </>
  );
}
