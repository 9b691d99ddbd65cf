import type { Range } from '../plots/range';
import { Series } from '../plots/series';
import type { Underlay } from '../plots/signal-charts';
import { type Signal, signalAt } from '../plots/signals';
import type { Run } from '../run/run';
import { typeset } from '../units';
import { type Channel, type Log, type Rows, titleOf } from './log';
import { scaleOf } from './scales';

// More dots than this run together.
const MOST_DOTS = 600;

/** The measurements of one signal, in SI. */
export interface Trace {
  signal: Signal;
  source: string;
  times: Float64Array;
  values: Float64Array;
}

/** Why a channel does not suit this machine, if it does not. */
export function misfitOf({ columns }: Log, { path, column, unit = '' }: Channel, run: Run): string | undefined {
  const signal = signalAt(path, run.first, run.report);
  const heading = `“${titleOf(columns, column)}”`;
  if (!signal) return `${path}: the machine has no such signal now, so ${heading} is left out.`;
  if (scaleOf(unit, signal.unit)) return undefined;
  return `${path}: ${heading} is in ${typeset(unit)}, and this signal is in a unit such as ${typeset(signal.unit)}. Choose another column, or its true unit.`;
}

/** Those of the channels that suit the machine. */
export function tracesOf({ file, choice }: Log, { times, values }: Rows, run: Run): Trace[] {
  return choice.channels.flatMap(({ path, unit = '' }, index) => {
    const signal = signalAt(path, run.first, run.report);
    const [scale, written] = [signal && scaleOf(unit, signal.unit), values[index]];
    if (!signal || !scale || !written) return [];
    const { factor, offset = 0 } = scale;
    return { signal, source: file.name, times, values: written.map((value) => value * factor + offset) };
  });
}

export const endOf = (traces: Trace[]): number => traces[0]?.times.at(-1) ?? 0;

/** What a plot draws of a stretch, or of the whole. A long one is thinned as a run is, and keeps its peaks. */
export function underlayOf({ signal, source, times, values }: Trace, range?: Range): Underlay {
  const [first, last] = range
    ? [times.findLastIndex((time) => time < range[0]) + 1, times.findLastIndex((time) => time <= range[1]) + 1]
    : [0, times.length];
  const mark = last - first > MOST_DOTS ? 'band' : 'dots';
  const series = new Series().add(times.subarray(first, last), values.subarray(first, last));
  return { path: signal.path, source, mark, xs: series.times, values: series.values };
}
