import { csvOf } from '../../shell/csv';
import { save } from '../../shell/save';
import type { Bench } from '../bench';
import { inOwnUnit } from '../document/remarks';
import { READABLE_MS, useChanges } from '../observable';
import { JobStatus } from '../parts/job-status';
import { usePaging } from '../parts/use-paging';
import { headingOf, SignalCharts, unitShown } from '../plots/signal-charts';
import type { Signal } from '../plots/signals';
import { stemOf, textFile } from '../storage/files';
import { counted, digits, fromSi, typeset } from '../units';
import { MEASURES, measured } from './measures';
import { settingPathOf } from './settings';
import type { Sweep } from './sweep';

/** A signal's measure in each run, in SI, or null for a run that has none. */
function resultsOf(bench: Bench, { plan, outcomes }: Sweep, signal: Signal): (number | null)[] {
  const [index, { offset = 0 }] = [plan.signals.indexOf(signal), unitShown(bench, signal)];
  return outcomes.map((outcome) =>
    outcome?.figures ? MEASURES[plan.measure](outcome.figures[index] ?? {}, offset) : null,
  );
}

function tableOf(bench: Bench, sweep: Sweep): string {
  const { plan, outcomes } = sweep;
  const columns = plan.signals.map((signal) => resultsOf(bench, sweep, signal));
  const units = plan.signals.map((signal) => unitShown(bench, signal));
  const headings = plan.signals.map(({ path }, index) =>
    headingOf(measured(plan.measure, path), units[index]?.unit ?? ''),
  );
  const rows = plan.values.map((value, row) => {
    const { figures, reason } = outcomes[row] ?? { reason: 'It was cancelled.' };
    return [value, ...units.map((unit, index) => figures && fromSi(columns[index]?.[row] ?? 0, unit)), reason];
  });
  return csvOf([[headingOf(settingPathOf(plan.variable), plan.unit), ...headings, 'error'], ...rows]);
}

interface Props {
  bench: Bench;
  sweep: Sweep;
  /** Those of the sweep's that are still wanted. */
  signals: Signal[];
  onRemove(signal: Signal): void;
}

export function SweepResults({ bench, sweep, signals, onRemove }: Props) {
  useChanges(sweep, READABLE_MS);
  const { plan, outcomes, done, running } = sweep;
  const { values, unit, measure, since, until } = plan;
  const when = measure === 'value' ? `At ${digits(until)} s` : `From ${digits(since)} to ${digits(until)} s`;
  const failures = values.flatMap((value, row) =>
    outcomes[row]?.reason ? [{ value, reason: outcomes[row].reason }] : [],
  );
  const { shown, more } = usePaging(failures);
  const curveOf = (signal: Signal) => ({ xs: values, values: resultsOf(bench, sweep, signal) });
  const isOutdated = bench.player.run !== undefined && bench.player.run.document !== plan.document;
  return (
    <>
      <div class="toolbar">
        <p role="status">
          {!running && `${when}, against ${settingPathOf(plan.variable)}: ${done} of ${counted(values.length, 'run')}`}
          {!running && (failures.length > 0 ? `, of which ${failures.length} failed.` : '.')}
        </p>
        {!running && (
          <button
            type="button"
            class="plain"
            onClick={() => save(`${stemOf(bench.name)}-sweep.csv`, textFile(tableOf(bench, sweep), 'text/csv'))}
          >
            Download CSV
          </button>
        )}
        <JobStatus
          label={`${done} of ${counted(values.length, 'run')}`}
          share={running ? done / values.length : undefined}
          stop={() => sweep.cancel()}
        />
      </div>
      {isOutdated && JSON.stringify(bench.player.run?.document) !== JSON.stringify(plan.document) && (
        <p class="footnote">The document has changed since this sweep.</p>
      )}
      <div class="chart-grid">
        <SignalCharts
          {...{ bench, signals, curveOf, onRemove }}
          edition={done}
          range={[values[0] ?? 0, values.at(-1) ?? 1]}
          across={unit}
          dotted={values.length <= 100}
        />
      </div>
      <ul class="events">
        {shown.map(({ value, reason }) => (
          <li key={value}>
            <span>{`${digits(value, 6)} ${typeset(unit)}`}</span> {reason.replace(/(?<=: )".*/, inOwnUnit)}
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
