import { csvOf } from '../../shell/csv';
import type { Bench } from '../bench';
import { unitShown } from '../plots/signal-charts';
import { digits, fromSi } from '../units';
import type { Attempt } from './fitting';

/** One of the core's messages, without the name of the option that it is about. */
export const sentenceOf = (message: string): string =>
  message
    .replace(/^data: it has/, 'The data has')
    .replace(/^data: the fit misses it/, 'The fit misses the data')
    .replace(/^(?:free|data): /, '')
    .replace(/^(the|within) /, (word) => word.charAt(0).toUpperCase() + word.slice(1))
    .replace('Fix one of them', 'Untick one of them');

/** Each free value in its own unit. */
export function valuesIn({ unknowns, standing }: Attempt) {
  return unknowns.map(({ name, unit, start }, index) => {
    const [value, error] = [standing?.values[index], standing?.errors?.[index]];
    return {
      name,
      unit: unit.unit,
      start,
      value: value === undefined ? undefined : fromSi(value, unit),
      error: typeof error === 'number' ? error / unit.factor : error,
    };
  });
}

/** What is left of each column, in the unit of its plot. */
export function residualsIn(bench: Bench, { signals, standing }: Attempt) {
  return signals.map((signal) => {
    const { unit, factor } = unitShown(bench, signal);
    return { name: signal.path, unit, rms: (standing?.rms[signal.path] ?? 0) / factor };
  });
}

const MOST_DIGITS = 10;

/** An error to two digits, and its value to the same decimal place. */
export function withError(value: number, error: number): [value: string, error: string] {
  const place = Math.floor(Math.log10(Number(error.toPrecision(2)))) - 1;
  const count = Math.floor(Math.log10(Math.abs(value))) - place + 1;
  const isPlain = place <= 0 && place >= -7 && count <= MOST_DIGITS;
  const fixed = (number: number) =>
    number
      .toFixed(-place)
      .replace(/^-(?=.*[1-9])/, '−')
      .replace('-', '');
  if (isPlain) return [fixed(value), fixed(error)];
  return [digits(value, Math.min(Math.max(count || 1, 1), MOST_DIGITS)), digits(error, 2)];
}

/** `notes` say what a reader of the file could not otherwise know. */
export function tableOf(bench: Bench, attempt: Attempt, notes: string[]): string {
  return csvOf([
    ['kind', 'name', 'value', 'standard error', 'unit', 'start', 'note'],
    ...valuesIn(attempt).map(({ name, value, error, unit, start }) => [
      'fitted',
      name,
      value,
      error ?? undefined,
      unit,
      start,
      error === null ? 'The data does not decide it.' : '',
    ]),
    ...residualsIn(bench, attempt).map(({ name, rms, unit }) => ['rms', name, rms, '', unit, '', '']),
    ['rows', attempt.source, attempt.rows.times.length, '', '', '', ''],
    ...notes.map((note) => ['warning', '', '', '', '', '', note]),
  ]);
}
