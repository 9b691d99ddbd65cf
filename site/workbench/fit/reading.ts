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

/** A heading is tried over a single row, so that a long file need not be read for each question. Nothing if it is refused. */
function firstRowUnder(core: Core, heading: string, choices: Members): unknown[] | undefined {
  const bytes = new TextEncoder().encode(`${csvOf([['row number', heading]])}0,0`);
  try {
    return pairsOf(core, { name: 'heading', bytes }, { x: 1, ...choices })[0];
  } catch {
    return undefined;
  }
}

function columnOf(core: Core, heading: string, meanings: string[]): Column {
  const cell = firstRowUnder(core, heading, { y: 2 })?.[1];
  const unit = typeof cell === 'number' ? '' : (cell as string | undefined);
  // The core appends the unit from a row of units, also to a heading that has its own.
  const own = heading.endsWith(` [${unit}]`) ? heading.slice(0, -` [${unit}]`.length) : heading;
  const answered = meanings
    .filter((name) => own.toLowerCase().startsWith(name.toLowerCase()))
    .filter((name) => firstRowUnder(core, own, { y: name, units: ['', ''] }));
  // Letter case counts only where it tells two paths apart.
  const name = answered.length > 1 ? answered.find((one) => own.startsWith(one)) : answered[0];
  return { heading, unit, meaning: name === 't' ? 'time' : name };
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
      `Time: “${titleOf(columns, time.column)}” is in ${time.unit}, which is no unit of time. Choose another column, or its true unit.`,
    );
  }
}

export function rowsOf(core: Core, log: Log): Rows {
  const { time, start, until, decimal, channels } = log.choice;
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
  if (end <= 0 && start === 0)
    throw new Error(`${log.file.name} has no row after the time 0, at which the run starts.`);
  if (end <= 0)
    throw new Error(`Run starts at: ${log.file.name} has no row after ${start} s. Give a time before its last row.`);
  if (end > LATEST_S && (times[0] ?? 0) < end / 2)
    throw new Error(`Time: ${log.file.name} goes on for longer than any run. Choose the unit of its times.`);
  // A time that is typed must not lose its own row to rounding.
  const last = until === undefined ? end : until - start + 1e-12 * Math.abs(until);
  const count = times.findLastIndex((one) => one <= last) + 1;
  if (count <= early || last <= 0)
    throw new Error(`Data ends at: no row is left from ${start} to ${until} s. Give a later time, or none.`);
  const values = tables.map((rows) => Float64Array.from(rows, ([, value]) => value).slice(early, count));
  return { times: times.slice(early, count), values, unused: times.length - (count - early) };
}
