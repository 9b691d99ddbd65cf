import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../shell/format';
import { withDecimalPoint } from '../../shell/typed-number';
import type { Bench } from '../bench';
import { Select, TextInput } from '../parts/inputs';
import { unitShown } from '../plots/signal-charts';
import { signalAt } from '../plots/signals';
import type { Run } from '../run/run';
import { unitsLike } from '../schema';
import { siValueOf, typeset } from '../units';
import { type Column, type Log, type Pick, pickOf, titleOf } from './log';
import type { Measured } from './measured';
import { scaleOf } from './scales';

const DECIMALS: Record<string, string> = { '': 'as the file suggests', '.': 'a point', ',': 'a comma' };
const IN_DOUBT = '?';

interface RowProps {
  label: string;
  si: string;
  /** The unit of a column whose heading has none. */
  assumed: string;
  columns: Column[];
  pick: Pick | undefined;
  /** What the choice of no column is called. */
  none: string;
  onChange(pick: Pick): void;
}

function ColumnRow({ label, si, assumed, columns, pick, none, onChange }: RowProps) {
  const column = pick?.column ?? 0;
  const own = columns[column - 1]?.unit;
  // A name such as N1 reads as a unit, so one that does not suit can be overruled.
  const isOpen = own === '' ? si !== '' : own === undefined || !scaleOf(own, si);
  // A long list is typed, and then any text may come.
  const choose = (option: string) => onChange(pickOf(columns, columns[+option - 1] ? +option : 0, assumed));
  return (
    <>
      <span aria-hidden="true">{label}</span>
      <span class="picker">
        <Select
          label={`Column of ${label}`}
          options={['0', ...columns.map((_, index) => String(index + 1))]}
          chosen={String(column)}
          titleOf={(option) => (option === '0' ? none : titleOf(columns, +option))}
          onChange={choose}
        />
        {pick && column > 0 && isOpen && (
          <span class="picker">
            <span aria-hidden="true">{own === '' ? 'has no unit, so is taken in' : 'is in'}</span>
            <Select
              label={`Unit of the column of ${label}`}
              options={unitsLike(si).map(({ unit }) => unit)}
              chosen={pick.unit === '' ? si : (pick.unit ?? IN_DOUBT)}
              invalid={pick.unit === undefined || !scaleOf(pick.unit, si)}
              titleOf={(unit) => typeset(unit) || 'no unit'}
              onChange={(unit) => onChange({ column, unit })}
            />
          </span>
        )}
      </span>
    </>
  );
}

interface TimeProps {
  label: string;
  /** Of the file, in seconds. */
  time: number | undefined;
  placeholder: string;
  onChange(time: number | undefined): void;
}

function TimeRow({ label, time, placeholder, onChange }: TimeProps) {
  const [fault, setFault] = useState<string>();
  useEffect(() => setFault(undefined), [time]);
  const enter = (typed: string) => {
    try {
      const seconds = typed ? siValueOf(withDecimalPoint(typed), 's') : undefined;
      if (typed && seconds === undefined) throw new Error(`“${typed}” is not a time. Write it as 2.5 s or -40 ms.`);
      setFault(undefined);
      if (seconds !== time) onChange(seconds);
    } catch (error) {
      setFault(`${label}: ${messageOf(error)}`);
    }
  };
  const text = time === undefined ? '' : `${Number(time.toPrecision(15))} s`;
  return (
    <>
      <span aria-hidden="true">{label}</span>
      <span class="picker">
        <TextInput {...{ label, text, placeholder }} invalid={!!fault} onChange={(typed) => enter(typed.trim())} />
        <span>of the file’s time</span>
      </span>
      {fault && (
        <p class="remark" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}

/** What a file's columns stand for. Each plotted signal may have one. */
export function ColumnsForm({ bench, run, measured, log }: { bench: Bench; run: Run; measured: Measured; log: Log }) {
  const { columns, choice } = log;
  const { time, channels } = choice;
  const paths = [...new Set([...bench.signals, ...channels].map(({ path }) => path))];
  // A column stands for one thing, so choosing it takes it from any other.
  const without = (column: number) => channels.filter((channel) => channel.column !== column && channel.column > 0);
  const chooseFor = (path: string) => (pick: Pick) => {
    const others = without(pick.column).filter((channel) => channel.path !== path);
    measured.choose({
      time: pick.column === time.column ? { ...time, column: 0 } : time,
      channels: pick.column > 0 ? [...others, { path, ...pick }] : others,
    });
  };
  return (
    <fieldset class="data-columns" aria-label="Columns">
      <ColumnRow
        {...{ columns, label: 'Time', si: 's', assumed: 's', pick: time, none: 'choose a column' }}
        onChange={(pick) =>
          measured.choose({
            time: pick,
            start: 0,
            until: undefined,
            channels: channels.filter(({ column }) => column !== pick.column),
          })
        }
      />
      {paths.map((path) => {
        const signal = signalAt(path, run.first, run.report);
        return (
          <ColumnRow
            key={path}
            label={path}
            si={signal?.unit ?? ''}
            assumed={unitShown(bench, signal).unit}
            columns={columns}
            pick={channels.find((channel) => channel.path === path)}
            none="not measured"
            onChange={chooseFor(path)}
          />
        );
      })}
      <TimeRow
        label="Run starts at"
        time={choice.start || undefined}
        placeholder="0 s"
        onChange={(start = 0) => measured.choose({ start })}
      />
      <TimeRow
        label="Data ends at"
        time={choice.until}
        placeholder="last row"
        onChange={(until) => measured.choose({ until })}
      />
      <span aria-hidden="true">Decimals</span>
      <span class="picker">
        <Select
          label="Decimals"
          options={Object.keys(DECIMALS)}
          chosen={choice.decimal}
          titleOf={(mark) => DECIMALS[mark] ?? ''}
          onChange={(decimal) => measured.choose({ decimal })}
        />
      </span>
    </fieldset>
  );
}
