import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../shell/format';
import { type CsvFile, embedded, headingsIn, readCsv, type Use } from '../document/tables';
import { Select } from '../parts/inputs';

const KEYS = ['x', 'y', 'z'];
const DECIMALS: Record<string, string> = { '': 'as the file suggests', '.': 'a point', ',': 'a comma' };

/** A file that waits for its columns to be chosen. They count from 1, and 0 leaves the choice to the core. */
interface Pending {
  file: CsvFile;
  headings: string[];
  columns: number[];
  decimal: string;
}

interface ChoiceProps {
  pending: Pending;
  labels: string[];
  /** Its file may be a grid, of which no columns are chosen. */
  isMap: boolean;
  onChange(pending: Pending | undefined): void;
  onUse(): void;
}

function ColumnChoice({ pending, labels, isMap, onChange, onUse }: ChoiceProps) {
  const { file, headings, columns, decimal } = pending;
  const host = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    host.current?.querySelector('select')?.focus();
    host.current?.scrollIntoView({ block: 'nearest' });
  }, [file]);
  const options = [...(isMap ? ['0'] : []), ...headings.map((_, index) => String(index + 1))];
  const titleOf = (option: string) => (option === '0' ? 'the whole grid' : headings[+option - 1] || `column ${option}`);
  const choose = (index: number, column: number) =>
    onChange({
      ...pending,
      columns:
        column === 0 ? columns.map(() => 0) : columns.map((last, at) => (at === index ? column : last || at + 1)),
    });
  return (
    <fieldset class="columns" ref={host}>
      <legend>From {file.name}</legend>
      {labels.map((label, index) => (
        <span class="picker" key={label}>
          <span aria-hidden="true">{label}</span>
          <Select
            {...{ options, titleOf }}
            label={`Column of ${label}`}
            chosen={String(columns[index])}
            onChange={(option) => choose(index, +option)}
          />
        </span>
      ))}
      <span class="picker">
        <span aria-hidden="true">decimals</span>
        <Select
          label="Decimal mark"
          options={Object.keys(DECIMALS)}
          chosen={decimal}
          titleOf={(mark) => DECIMALS[mark] ?? ''}
          onChange={(mark) => onChange({ ...pending, decimal: mark })}
        />
      </span>
      <span class="picker">
        <button type="button" class="plain primary" onClick={onUse}>
          Use these columns
        </button>
        <button type="button" class="plain" onClick={() => onChange(undefined)}>
          Cancel
        </button>
      </span>
    </fieldset>
  );
}

interface Props {
  title: string;
  use: Use;
  /** What each column is for. */
  labels: string[];
  onRead(value: unknown): void;
  /** Is given the button that chooses a file, and what must stand under that. */
  children(button: ComponentChildren, below: ComponentChildren): ComponentChildren;
}

/** A control that takes a CSV file, which is dropped on it or chosen. It asks for the columns if there are more than it needs. */
export function CsvTarget({ title, use, labels, onRead, children }: Props) {
  const [pending, setPending] = useState<Pending>();
  const [fault, setFault] = useState<string>();
  const [isOver, setOver] = useState(false);
  const chooser = useRef<HTMLButtonElement>(null);
  const remark = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    remark.current?.scrollIntoView({ block: 'nearest' });
  }, [fault]);
  const wait = (next: Pending | undefined) => {
    if (pending && !next) chooser.current?.focus();
    setPending(next);
    setFault(undefined);
  };
  const read = (chosen: Pending) => {
    const columns = chosen.columns.flatMap((column, index) => (column > 0 ? [[KEYS[index], column]] : []));
    try {
      onRead(embedded(chosen.file, use, { ...Object.fromEntries(columns), decimal: chosen.decimal || undefined }));
      wait(undefined);
    } catch (error) {
      setPending(chosen);
      setFault(messageOf(error));
    }
  };
  const take = async (given: File | undefined) => {
    if (!given) return;
    try {
      const file = await readCsv(given);
      const headings = headingsIn(file);
      const hasMore = headings.length > labels.length;
      const time = hasMore
        ? headings.slice(0, 1 - labels.length).findIndex((heading) => /^t(ime)?\b/i.test(heading))
        : 0;
      const columns = labels.map((_, index) => (hasMore && use === 'map' ? 0 : Math.max(time, 0) + index + 1));
      (hasMore ? wait : read)({ file, headings, columns, decimal: '' });
    } catch (error) {
      setPending(undefined);
      setFault(messageOf(error));
    }
  };
  const choose = () => {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.csv,.tsv,.txt,text/csv' });
    input.onchange = () => take(input.files?.[0]);
    input.click();
  };
  const onDrop = (event: DragEvent) => {
    setOver(false);
    const file = event.dataTransfer?.files[0];
    // A document is for the page to open.
    if (!file || /\.jsonc?$/i.test(file.name)) return;
    event.preventDefault();
    take(file);
  };
  const button = (
    <button
      type="button"
      class="plain"
      ref={chooser}
      aria-label={`CSV file for ${title}`}
      title="Take the rows of a CSV file"
      onClick={choose}
    >
      CSV
    </button>
  );
  const below = (
    <>
      {pending && (
        <ColumnChoice {...{ pending, labels }} isMap={use === 'map'} onChange={wait} onUse={() => read(pending)} />
      )}
      {fault && (
        <p class="remark" role="alert" ref={remark}>
          {fault}
        </p>
      )}
    </>
  );
  return (
    <div
      class={isOver ? 'signal dropped-on' : 'signal'}
      {...{
        onDrop,
        onDragOver: ({ dataTransfer }: DragEvent) => setOver(!!dataTransfer?.types.includes('Files')),
        onDragLeave: () => setOver(false),
      }}
    >
      {children(button, below)}
    </div>
  );
}
