import { useMemo, useState } from 'preact/hooks';
import { LONG_LIST } from '../document/layout';
import { unitsRowOf } from '../document/tables';
import { itemsOf, textOf, valueAt } from '../document/values';
import { TextInput } from '../parts/inputs';
import { allows, type Schema, siUnitOf } from '../schema';
import { counted, digits, numberIn, splitQuantity, typeset } from '../units';
import { isRefusedAt, useForm } from './form';
import { ListControl, type ListProps } from './list';

const OUTLINE_POINTS = 200;

/** Rows of a few numbers each. */
export const isTable = ({ items }: Schema): boolean => !!items?.prefixItems && allows(items, 'array');

/** The first column's span, and the second's outline over it. Nothing unless the numbers are bare, and so in one unit. */
function outlineOf(rows: unknown[]) {
  const points = rows
    .map(itemsOf)
    .filter((row): row is [number, number] => row.every((cell) => typeof cell === 'number'));
  if (points.length < rows.length) return undefined;
  const span = (column: 0 | 1) =>
    [Math.min, Math.max].map((pick) =>
      points.reduce((found, row) => pick(found, row[column]), points[0]?.[column] ?? 0),
    );
  const [[left = 0, right = 0], [low = 0, high = 0]] = [span(0), span(1)];
  // Each strip keeps its highest and its lowest, so that no peak is lost.
  const strips = new Map<number, [number, number]>();
  for (const [x, value] of points) {
    const [strip, y] = [
      Math.round(((x - left) / (right - left || 1)) * OUTLINE_POINTS),
      (high - value) / (high - low || 1),
    ];
    const [top = y, bottom = y] = strips.get(strip) ?? [];
    strips.set(strip, [Math.min(top, y), Math.max(bottom, y)]);
  }
  const line = [...strips].flatMap(([strip, ends]) => ends.map((y) => `${strip},${y.toFixed(3)}`)).join(' ');
  return { left, right, low, high, line };
}

function Overview({ rows, units }: { rows: unknown[]; units: string[] }) {
  const outline = useMemo(() => outlineOf(rows), [rows]);
  if (!outline) return <p class="meaning">{counted(rows.length, 'row')}.</p>;
  const { left, right, low, high, line } = outline;
  const span = (from: number, to: number, unit = '') =>
    `${digits(from, 6)} to ${digits(to, 6)} ${typeset(unit)}`.trim();
  return (
    <figure class="overview">
      <svg viewBox={`0 0 ${OUTLINE_POINTS} 1`} preserveAspectRatio="none" aria-hidden="true">
        <polyline points={line} />
      </svg>
      <figcaption class="meaning">
        {counted(rows.length, 'row')}, over {span(left, right, units[0])}, with values from {span(low, high, units[1])}.
      </figcaption>
    </figure>
  );
}

/** Rows, whose first may give the units of their bare numbers. A long table is drawn, and lists its rows when asked. */
export function TableControl(props: ListProps) {
  const { title, schema, path, value } = props;
  const form = useForm();
  const [isOpen, setOpen] = useState(false);
  const stated = unitsRowOf(value);
  const rows = useMemo(() => itemsOf(value).slice(stated ? 1 : 0), [value]);
  const named = textOf(valueAt(value, ['file']) ?? value);
  if (named) return <p class="footnote">Its rows are in {named}. Drop that file here, or press CSV.</p>;

  const columns = schema.items?.prefixItems ?? [];
  const units = columns.map((column, index) => stated?.[index] || siUnitOf(column));
  const prefixItems = columns.map((column, index) =>
    stated?.[index] ? { ...column, 'x-unit': units[index] } : column,
  );
  const list = (
    <ListControl {...props} schema={{ ...schema, items: { ...schema.items, prefixItems } }} skipped={stated ? 1 : 0} />
  );
  const isLong = rows.length > LONG_LIST;
  const setUnit = (index: number, typed: string) => {
    const unit = numberIn(splitQuantity(typed).amount) === undefined ? typed.trim() : splitQuantity(typed).unit;
    if (stated) form.set([...path, 0, index], unit);
    else form.set(path, [columns.map((_, at) => (at === index ? unit : '')), ...rows]);
  };
  // A file's numbers are bare, and so mean what this row says.
  const hasBareNumbers =
    columns.length === 2 && rows.every((row) => itemsOf(row).every((cell) => typeof cell === 'number'));
  return (
    <div class="rows">
      {isLong && <Overview rows={rows} units={units} />}
      {(stated || hasBareNumbers) && (
        <div class="row units">
          <span class="row-number">in</span>
          <div class="cells">
            {columns.map((column, index) => (
              <TextInput
                key={index}
                label={`Unit of column ${index + 1} of ${title}`}
                text={stated?.[index] ?? ''}
                placeholder={typeset(siUnitOf(column)) || 'no unit'}
                invalid={!!stated && isRefusedAt(form, [...path, 0, index])}
                onChange={(typed) => setUnit(index, typed)}
              />
            ))}
          </div>
        </div>
      )}
      {isLong ? (
        <details class="group" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>Its rows</summary>
          {isOpen && list}
        </details>
      ) : (
        list
      )}
    </div>
  );
}
