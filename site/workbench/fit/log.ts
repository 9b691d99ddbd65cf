import type { CsvFile } from '../document/tables';

/** What the core makes of a column's heading. */
export interface Column {
  heading: string;
  /** Empty if it has none, and nothing if it may have one that the core does not know. */
  unit: string | undefined;
  /** `time`, or the path of the state that it names. */
  meaning: string | undefined;
}

/** A column that is used. They count from 1, and 0 is none yet. */
export interface Pick {
  column: number;
  /** That of its numbers, which is the heading's unless someone has chosen another. Nothing while it is in doubt. */
  unit: string | undefined;
}

export interface Channel extends Pick {
  /** The signal that it measures. */
  path: string;
}

/** How a file is to be read. */
export interface Choice {
  time: Pick;
  /** The file's time at which the run starts, in seconds. */
  start: number;
  /** The file's time after which its rows are not used. */
  until?: number;
  /** Empty if the file is to show it. */
  decimal: string;
  channels: Channel[];
}

/** A measured file, and what its columns stand for. */
export interface Log {
  file: CsvFile;
  columns: Column[];
  choice: Choice;
}

/** The numbers of a log's channels, from the run's start on. */
export interface Rows {
  /** In seconds of the run. */
  times: Float64Array;
  /** For each channel, in its unit. */
  values: Float64Array[];
  /** How many rows lie before the start, or after the end that was chosen. */
  unused: number;
}

/** A log that has been read. */
export interface Data {
  log: Log;
  rows: Rows;
}

export const titleOf = (columns: Column[], column: number): string =>
  columns[column - 1]?.heading || `column ${column}`;

/** A column in the unit of its heading, or else in `assumed`. */
export function pickOf(columns: Column[], column: number, assumed: string): Pick {
  const unit = columns[column - 1]?.unit;
  return { column, unit: unit === '' ? assumed : unit };
}

/** A signal that a file was given for, with the unit that its plot shows. */
export interface Target {
  path: string;
  unit: string;
}

/** What a file's headings settle. A lone column of values that names no path goes to the `target`. */
export function firstChoice(columns: Column[], target?: Target): Choice {
  const numbers = columns.map((_, index) => index + 1);
  const meaningOf = (column: number) => columns[column - 1]?.meaning;
  const time =
    numbers.find((column) => meaningOf(column) === 'time') ??
    numbers.find((column) => ['s', 'ms'].includes(columns[column - 1]?.unit ?? '')) ??
    (columns.length === 2 && !meaningOf(1) ? 1 : 0);
  const values = numbers.filter((column) => column !== time);
  const channels = values.flatMap((column): Channel[] => {
    const path = meaningOf(column);
    const isAlone = path && path !== 'time' && values.every((other) => other === column || meaningOf(other) !== path);
    // As on the command line, a path without a unit is in SI.
    return isAlone ? [{ path, ...pickOf(columns, column, '') }] : [];
  });
  const [lone = 0] = values.length === 1 ? values : [];
  if (target && channels.length === 0) channels.push({ path: target.path, ...pickOf(columns, lone, target.unit) });
  return { time: pickOf(columns, time, 's'), start: 0, decimal: '', channels };
}

/** A rig's next log has the headings of its last, and takes over its choices. So does one file on a second plot. */
export function nextChoice(
  last: Log | undefined,
  { name, bytes }: CsvFile,
  columns: Column[],
  target?: Target,
): Choice {
  const headings = (list: Column[] = []) => JSON.stringify(list.map(({ heading }) => heading));
  const first = firstChoice(columns, target);
  if (!last || columns.length === 2 || headings(columns) !== headings(last.columns)) return first;
  const { time, start, until, decimal, channels } = last.choice;
  const added = first.channels.filter((one) =>
    channels.every(({ path, column }) => path !== one.path && column !== one.column),
  );
  const isSame = name === last.file.name && bytes.length === last.file.bytes.length;
  return {
    time,
    ...(isSame ? { start, until } : { start: 0 }),
    decimal,
    channels: [...channels, ...added].map((one) => ({ ...one })),
  };
}

/** What must still be chosen before the file can be read. */
export function questionOf({ columns, choice: { time, channels } }: Log): string | undefined {
  if (time.column === 0) return 'Choose the column that holds the time.';
  if (channels.length === 0) return 'Choose the column that was measured for a plotted signal.';
  const open = channels.find(({ column }) => column === 0);
  if (open) return `Choose the column that was measured for ${open.path}.`;
  const doubtful = [time, ...channels].find(({ unit }) => unit === undefined);
  return doubtful && `The unit of “${titleOf(columns, doubtful.column)}” is not clear from its heading. Choose it.`;
}
