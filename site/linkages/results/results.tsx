// The plots under the drawing board, and their CSV:
//
//   <Results simulation={simulation} point="shin.points.foot" />
//
// It keeps its own record, on the simulation's `step` event, and starts afresh with each new machine. So the simulation
// needs no `recorded` paths. It brings its own grid of charts, so give it the page's whole width.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { csvOf } from '../../shell/csv';
import { Plot, type PlotSource } from '../../shell/plot';
import { save } from '../../shell/save';
import type { Simulation } from '../../shell/simulation';
import { contactCharts, ENERGY_CHART, motorCharts, pointCharts, titleOfPoint } from './charts';
import { PathPlot } from './path-plot';
import { RunRecord } from './record';
import './results.css';

interface Props {
  simulation: Pick<Simulation, 'machine' | 'speed' | 'pace' | 'storedAtStart' | 'on'>;
  /** The named point to plot, until the reader chooses another. Without it, the machine's first. */
  point?: string;
}

function useRecord(simulation: Props['simulation']): RunRecord {
  const start = () => new RunRecord(simulation.machine, simulation.storedAtStart, simulation.speed * simulation.pace);
  const [record, setRecord] = useState(start);
  useLayoutEffect(() => {
    let current = record;
    const follow = () => {
      if (current.machine === simulation.machine) return current.sample(simulation.speed * simulation.pace);
      current = start();
      setRecord(current);
    };
    follow();
    const undos = [simulation.on('step', follow), simulation.on('change', follow)];
    return () => {
      for (const undo of undos) undo();
    };
  }, [simulation]);
  return record;
}

export function Results({ simulation, point: offered }: Props) {
  const record = useRecord(simulation);
  const [choice, setChoice] = useState<{ point: string; over?: string }>();
  const wishes = [choice?.over === offered ? choice?.point : undefined, offered];
  const point = wishes.find((wish) => wish && record.points.includes(wish)) ?? record.points[0];

  const source = useMemo(
    (): PlotSource => ({
      history: record.history,
      // The record's own machine is disposed of a moment before a new record takes its place.
      get machine() {
        return { time: record.history.times.at(-1) ?? 0 };
      },
      get plotSpan() {
        return record.history.span;
      },
      on: (type, listener) => simulation.on(type, listener),
    }),
    [simulation, record],
  );
  const ofForces = useMemo(() => [...motorCharts(record), ...contactCharts(record)], [record]);
  const ofPoint = useMemo(() => (point ? pointCharts(point) : []), [point]);
  const download = () => save('linkage.csv', new Blob([csvOf(record.table(point))], { type: 'text/csv' }));

  return (
    <section class="linkage-results" aria-label="Plots">
      <div class="results-head">
        {point ? (
          <label>
            Point to plot
            <select value={point} onChange={(event) => setChoice({ point: event.currentTarget.value, over: offered })}>
              {record.points.map((path) => (
                <option key={path} value={path}>
                  {titleOfPoint(path)}
                </option>
              ))}
            </select>
          </label>
        ) : (
          <p>Trace a point to plot its path, speed and acceleration.</p>
        )}
        <div class="actions">
          <button type="button" onClick={download}>
            Download CSV
          </button>
        </div>
      </div>
      <div class="charts">
        {point && <PathPlot source={source} point={point} />}
        {[...ofPoint, ...ofForces, ENERGY_CHART].map((chart) => (
          <Plot key={chart.title} simulation={source} chart={chart} />
        ))}
      </div>
    </section>
  );
}
