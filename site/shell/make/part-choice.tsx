import { useEffect, useState } from 'preact/hooks';
import type { MachineDocument } from 'wheelwork';
import { Modeller } from '../viewer/modeller';

/** The "Node/solid" of each part of a document's model. There are none for a model that is refused, as a download will say. */
export function useParts(document: MachineDocument): string[] {
  const [parts, setParts] = useState<string[]>([]);
  useEffect(() => {
    const modeller = new Modeller();
    modeller
      .ask('parts', document)
      .then(setParts, () => setParts([]))
      .finally(() => modeller.dispose());
    return () => modeller.dispose();
  }, [document]);
  return parts;
}

interface Props {
  parts: string[];
  /** Nothing for the whole machine. */
  chosen: string | undefined;
  onChange(part: string | undefined): void;
}

export function PartChoice({ parts, chosen, onChange }: Props) {
  return (
    <select
      aria-label="Part to download"
      value={chosen ?? ''}
      onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
    >
      <option value="">The whole machine</option>
      {parts.map((part) => (
        <option key={part} value={part}>
          {part.replace('/', ': ')}
        </option>
      ))}
    </select>
  );
}
