import type { Quantity, Signal } from 'wheelwork';
import { fromRpm } from './format';

export const table = (...rows: [time: number, value: number][]): Signal => ({ table: rows });

/** Where a constant or a table comes to rest. Of the units it knows only rpm, and leaves any other number as written. */
export function finalValue(signal: unknown): number | undefined {
  const last = (signal as { table?: Quantity[][] } | undefined)?.table?.at(-1)?.[1] ?? signal;
  if (typeof last === 'string') return (last.endsWith('rpm') ? fromRpm : Number)(Number.parseFloat(last));
  return typeof last === 'number' ? last : undefined;
}
