import type { MachineDocument } from 'wheelwork';
import { messageOf } from '../../shell/format';
import { typedNumber } from '../../shell/typed-number';
import { type Rename, renamedDocument } from '../document/renames';
import { renamedPath, type Signal } from '../plots/signals';
import { typedTime } from '../units';
import { type Measure, measured } from './measures';
import { renamedPlace, type Variable, valuesBetween } from './settings';

export interface Plan {
  document: MachineDocument;
  variable: Variable;
  /** Of `values`, or empty. */
  unit: string;
  values: number[];
  measure: Measure;
  /** The stretch that is measured. A value is taken at its end. */
  since: number;
  until: number;
  signals: Signal[];
}

/** The form's fields, as typed. */
export type Entries = Record<'from' | 'to' | 'unit' | 'runs' | 'measure' | 'since' | 'until', string>;

const MOST_RUNS = 2000;

export const untilLabel = ({ measure }: Entries): string => (measure === 'value' ? 'At time' : 'Until');

function read(label: string, text: string, numberOf: (text: string) => number): number {
  try {
    return numberOf(text);
  } catch (cause) {
    throw new Error(`${label}: ${messageOf(cause)}`, { cause });
  }
}

/** Throws an error that can be shown as it is. */
export function planOf(document: MachineDocument, variable: Variable, entries: Entries, signals: Signal[]): Plan {
  const measure = entries.measure as Measure;
  const [from, to] = [read('From', entries.from, typedNumber), read('To', entries.to, typedNumber)];
  if (from === to) throw new Error('From and To must be two different numbers.');
  const runs = read('Runs', entries.runs, typedNumber);
  if (!Number.isInteger(runs) || runs < 2 || runs > MOST_RUNS) {
    throw new Error(`Runs must be a whole number from 2 to ${MOST_RUNS}.`);
  }
  const until = read(untilLabel(entries), entries.until, typedTime);
  const since = measure === 'value' ? 0 : read('Since', entries.since, typedTime);
  if (measure !== 'value' && since >= until) throw new Error(`Since must be a time before ${entries.until}.`);
  if (signals.length === 0) throw new Error('Choose a signal to measure.');
  const values = valuesBetween(Math.min(from, to), Math.max(from, to), runs, variable.isCount);
  const results = signals.map((signal) => ({
    ...signal,
    output: measured(measure, signal.output),
    isDifference: measure === 'amplitude',
  }));
  return { document, variable, unit: entries.unit, values, measure, since, until, signals: results };
}

export function renamedPlan({ document, variable, signals, ...rest }: Plan, rename: Rename): Plan {
  return {
    ...rest,
    document: renamedDocument(document, rename),
    variable: { ...variable, path: renamedPlace(variable.path, rename) },
    signals: signals.map((signal) => ({ ...signal, path: renamedPath(signal.path, rename) })),
  };
}
