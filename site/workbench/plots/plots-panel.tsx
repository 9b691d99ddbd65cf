import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../shell/format';
import type { Bench } from '../bench';
import { DataButton, DataPanel } from '../fit/data-panel';
import { measuredOf } from '../fit/measured';
import { endOf, underlayOf } from '../fit/traces';
import { useChanges } from '../observable';
import { TextInput } from '../parts/inputs';
import { JobStatus } from '../parts/job-status';
import { Energy } from '../run/energy';
import { useReplayer } from '../run/replay';
import type { Run } from '../run/run';
import { scatteredTimes } from '../run/sampling';
import { digits, typedTime } from '../units';
import { CsvDownload } from './csv-download';
import type { Range } from './range';
import { Series } from './series';
import { type Curve, SignalCharts } from './signal-charts';
import { numberAt, type Signal } from './signals';

const REPLAYED_SAMPLES = 4000;
const LEAST_SPAN_S = 5;

/** The time axis grows by leaps, so that the curves stand still between them. */
function runRange({ player: { goal, duration = 0, speed, paused } }: Bench, { first, time }: Run): Range {
  const from = first.time;
  if (goal !== undefined && goal > from) return [from, goal];
  if (duration >= time && duration > from) return [from, duration];
  if (paused && time > from) return [from, time];
  const least = LEAST_SPAN_S * speed;
  return [from, from + least * 2 ** Math.max(Math.ceil(Math.log2((time - from) / least)), 0)];
}

/** Gives a signal that was plotted late its past. */
function usePast(bench: Bench, run: Run) {
  const replayer = useReplayer();
  const lacking = [...run.lackingPast];
  useEffect(() => {
    if (lacking.length === 0) return;
    const times = scatteredTimes(run.first.time, run.time, REPLAYED_SAMPLES);
    replayer.replay(run, lacking, times).then((columns) => {
      for (const [index, path] of lacking.entries()) {
        const [since, past] = [run.series.get(path), columns?.[index]];
        if (!since || !past) continue;
        run.series.set(path, new Series().add(times, past).add(since.times, since.values));
        run.lackingPast.delete(path);
      }
      bench.player.changed();
    });
    return replayer.stop;
  }, [run, JSON.stringify(lacking)]);
  return replayer;
}

/** Samples a stretch of the run anew, as finely as the whole. */
function useCloseUp(run: Run, paths: string[], range: Range | undefined) {
  const replayer = useReplayer();
  const [curves, setCurves] = useState<Map<string, Curve>>();
  // A stretch may reach past the present, where a live command changes it.
  const commandCount = range && run.commands.filter(({ at }) => at <= range[1]).length;
  useEffect(() => {
    setCurves(undefined);
    if (!range) return;
    const times = scatteredTimes(...range, REPLAYED_SAMPLES / 2);
    replayer.replay(run, paths, times).then((columns) => {
      if (columns)
        setCurves(new Map(paths.map((path, index) => [path, { xs: [...times], values: [...(columns[index] ?? [])] }])));
    });
    return replayer.stop;
  }, [run, range, JSON.stringify(paths), commandCount]);
  return { ...replayer, curves };
}

/** The plotted signals over time with any measurements of them, and the energy bar. */
export function PlotsPanel({ bench, run }: { bench: Bench; run: Run }) {
  const { signals } = bench;
  const [zoom, setZoom] = useState<Range>();
  const [fault, setFault] = useState<string>();
  const past = usePast(bench, run);
  const closeUp = useCloseUp(
    run,
    signals.map(({ path }) => path),
    zoom,
  );
  const covered = zoom ?? [run.first.time, run.time];
  const measured = measuredOf(bench);
  useChanges(measured);
  const traces = measured.tracesIn(run);
  const underlays = useMemo(() => traces.map((trace) => underlayOf(trace, zoom)), [traces, zoom]);
  const [start, runEnd] = runRange(bench, run);
  const whole: Range = [start, Math.max(runEnd, endOf(traces))];

  const curveOf = ({ path, steps }: Signal): Curve => {
    const { times = [], values = [] } = run.series.get(path) ?? {};
    const present = { xs: [run.time], values: [numberAt(run.state, steps) ?? null] };
    return closeUp.curves?.get(path) ?? (times.length > 0 ? { xs: times, values } : present);
  };
  const show = (range: Range | undefined) => {
    setZoom(range);
    setFault(undefined);
  };
  const zoomTo = (range: Range | undefined) => {
    const [from = 0, to = 0] = range?.map((time) => Math.max(time, run.first.time)) ?? [];
    const isWhole = from === run.first.time && to >= whole[1];
    // Ends as round as the width allows.
    const round = (time: number) =>
      Number(time.toFixed(Math.min(Math.max(Math.ceil(2.5 - Math.log10(to - from)), 0), 15)));
    show(to > from && !isWhole ? [Math.max(round(from), run.first.time), round(to)] : undefined);
  };
  const typeEnd = (end: 0 | 1) => (typed: string) => {
    if (typed.trim() === '') return show(undefined);
    try {
      const [from, to] = covered.with(end, Math.max(typedTime(typed), run.first.time)) as Range;
      if (to > from) show([from, to]);
      else
        setFault(`The stretch from ${digits(from)} s to ${digits(to)} s is empty. Its end must come after its start.`);
    } catch (error) {
      setFault(messageOf(error));
    }
  };

  return (
    <div tabIndex={-1}>
      <div class="chart-grid">
        <SignalCharts
          {...{ bench, signals, curveOf, underlays }}
          edition={closeUp.curves ?? `${run.state.hash} ${run.time} ${run.lackingPast.size}`}
          range={zoom ?? whole}
          across="s"
          onZoom={zoomTo}
          onFiles={(files, its) => measured.take(files, its)}
          onRemove={({ path }) => bench.setPlotted(path, false)}
        />
        <Energy run={run} />
      </div>
      <div class="toolbar">
        <span class="picker">
          <span aria-hidden="true">From</span>
          <TextInput label="Show from" text={zoom ? `${zoom[0]} s` : ''} placeholder="start" onChange={typeEnd(0)} />
          <span aria-hidden="true">to</span>
          <TextInput label="Show to" text={zoom ? `${zoom[1]} s` : ''} placeholder="now" onChange={typeEnd(1)} />
          {zoom && (
            <button type="button" class="plain" onClick={() => show(undefined)}>
              Whole run
            </button>
          )}
        </span>
        {fault && (
          <p class="remark" role="alert">
            {fault}
          </p>
        )}
        <CsvDownload bench={bench} run={run} range={covered} />
        <DataButton bench={bench} measured={measured} />
        <JobStatus label="Replaying for the plot" {...(zoom ? closeUp : past)} />
      </div>
      <DataPanel {...{ bench, run, measured }} />
    </div>
  );
}
