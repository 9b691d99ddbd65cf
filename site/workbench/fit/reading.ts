// The core reads the file. This only puts the questions to it, in a worker.
import { csvOf } from '../../shell/csv';
import { messageOf } from '../../shell/format';
import type { CsvFile } from '../document/tables';
import { type Members, valueAt } from '../document/values';
import { type Column, type Log, type Rows, titleOf } from './log';

type Core = typeof import('wheelwork');

const LATEST_S = 1e9;

/** The core's cures speak of a document's fields, where the page has controls. */
const inPageWords = (error: unknown): string =>
  messageOf(error)
    .replace(/^elements\.it[\w.]*: /, '')
    .replace(/State the decimal mark beside .*/, 'Choose the mark under Decimals.')
    .replace(/ with "x" and "y"\./, '.');

/** Two columns as rows, after a row of their units if they have any. A curve that is of nothing takes any units. */
function pairsOf(core: Core, { name, bytes }: CsvFile, choices: Members): unknown[][] {
  const it = { kind: 'signal', value: { curve: { points: { ...choices, file: name } } } };
  const document = core.embedTables({ format: 1, elements: { it } }, { [name]: bytes });
  return valueAt(document, ['elements', 'it', 'value', 'curve', 'points']) as unknown[][];
}

/** The heading is tried over a single row, so that a long file need not be read for each question. */
function columnOf(core: Core, heading: string, meanings: string[]): Column {
  const rows = [
    ['row number', heading],
    [0, 0],
  ];
  const file = { name: 'heading', bytes: new TextEncoder().encode(csvOf(rows)) };
  const firstRow = (choices: Members) => {
    try {
      return pairsOf(core, file, { x: 1, ...choices })[0];
    } catch {
      return undefined;
    }
  };
  const unit = firstRow({ y: 2 })?.[1];
  const answered = meanings
    .filter((name) => heading.toLowerCase().startsWith(name.toLowerCase()))
    .filter((name) => firstRow({ y: name, units: ['', ''] }));
  // Letter case counts only where it tells two paths apart.
  const name = answered.length > 1 ? answered.find((one) => heading.startsWith(one)) : answered[0];
  return { heading, unit: typeof unit === 'number' ? '' : (unit as string), meaning: name === 't' ? 'time' : name };
}

/** `paths` are those that a heading may name. */
export function columnsOf(core: Core, { name, bytes }: CsvFile, paths: string[]): Column[] {
  let headings: string[];
  try {
    headings = core.headingsOf(bytes);
  } catch (error) {
    if (!(error instanceof core.InputError)) throw error;
    throw new Error(error.message.replace(/^(the )?file/i, () => name));
  }
  if (headings.length < 2) throw new Error(`${name} has one column. It needs the time, and what was measured.`);
  return headings.map((heading) => columnOf(core, heading, ['time', 't', ...paths]));
}

function secondsIn(core: Core, { columns, choice: { time } }: Log): number {
  try {
    return core.convert(`1 ${time.unit}`, 's');
  } catch {
    throw new Error(
      `Time: “${titleOf(columns, time.column)}” is in ${time.unit}, which is no unit of time. Choose another column.`,
    );
  }
}

export function rowsOf(core: Core, log: Log): Rows {
  const { time, start, decimal, channels } = log.choice;
  const tables = channels.map(({ column, unit }) => {
    try {
      const choices = { x: time.column, y: column, units: [time.unit, unit], decimal: decimal || undefined };
      return pairsOf(core, log.file, choices).slice(1) as [number, number][];
    } catch (error) {
      throw error instanceof core.InputError ? new Error(inPageWords(error)) : error;
    }
  });
  const second = secondsIn(core, log);
  // The core refuses a row that has a time and lacks a value, so all channels have the same times.
  const times = Float64Array.from(tables[0] ?? [], ([written]) => written * second - start);
  const [early, end] = [times.findIndex((one) => one >= 0), times.at(-1) ?? 0];
  if (end <= 0)
    throw new Error(`Run starts at: ${log.file.name} has no row after ${start} s. Give a time before its last row.`);
  if (end > LATEST_S && (times[0] ?? 0) < end / 2)
    throw new Error(`Time: ${log.file.name} goes on for longer than any run. Choose the unit of its times.`);
  const values = tables.map((rows) => Float64Array.from(rows, ([, value]) => value).slice(early));
  return { times: times.slice(early), values, early };
}
