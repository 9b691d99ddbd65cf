import type { ComponentChildren, Ref } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Path } from '../document/values';
import { Remove, TextInput } from '../parts/inputs';
import { liesUnder, useForm } from './form';

interface NameProps {
  name: string;
  label?: string;
  faultOf(newName: string): string | undefined;
  onRename(newName: string): void;
  children?: ComponentChildren;
}

export function NameField({ name, label = 'name', faultOf, onRename, children }: NameProps) {
  const id = useId();
  const [fault, setFault] = useState<string>();
  const change = (typed: string) => {
    const newName = typed.trim();
    const found = newName === name ? undefined : faultOf(newName);
    setFault(found);
    if (!found && newName !== name) onRename(newName);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="field-input">
        <TextInput id={id} text={name} invalid={!!fault} describedBy={`${id}-fault`} onChange={change} />
      </div>
      {children}
      <p class="meaning" id={`${id}-fault`} role="status">
        {fault && <span class="remark">{fault}</span>}
      </p>
    </div>
  );
}

interface Props {
  /** Ends in its name. */
  path: Path;
  summary: string;
  isOpen: boolean;
  rowRef?: Ref<HTMLLIElement>;
  onToggle(): void;
  onRemove(): void;
  children: ComponentChildren;
}

/** An element, a parameter or a map in its list, which opens to its form. */
export function NamedItem({ path, summary, isOpen, rowRef, onToggle, onRemove, children }: Props) {
  const { problems } = useForm();
  const name = path.at(-1);
  return (
    <li ref={rowRef}>
      <div class="element-head" data-fault={problems.find((problem) => liesUnder(problem, path))?.severity}>
        <button type="button" aria-expanded={isOpen} onClick={onToggle}>
          <strong>{name}</strong> <span>{summary}</span>
        </button>
        <Remove label={`Remove ${name}`} onClick={onRemove} />
      </div>
      {isOpen && <div class="element-form">{children}</div>}
    </li>
  );
}
