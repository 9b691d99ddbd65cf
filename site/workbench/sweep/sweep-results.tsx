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
import { measured } from './measures';
import type { Plan } from './plan';
import type { Sweep } from './sweep';

/** As the command line's --vary takes it. */
function variedPath({ variable: { path } }: Plan): string {
  if (path[0] === 'parameters') return String(path[1]);
  return (path[0] === 'elements' ? path.slice(1) : path).join('.');
}

function tableOf(bench: Bench, { plan, outcomes }: Sweep): string {
  const units = plan.signals.map((signal) => unitShown(bench, signal));
  const headings = plan.signals.map(({ path }, index) =>
    headingOf(measured(plan.measure, path), units[index]?.unit ?? ''),
  );
  const rows = plan.values.map((value, row) => {
    const { results, reason } = outcomes[row] ?? { reason: 'It was cancelled.' };
    return [value, ...units.map((unit, index) => results && fromSi(results[index] ?? 0, unit)), reason];
  });
  return csvOf([[headingOf(variedPath(plan), plan.unit), ...headings, 'error'], ...rows]);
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
  const curveOf = (signal: Signal) => ({
    xs: values,
    values: outcomes.map((outcome) => outcome?.results?.[plan.signals.indexOf(signal)] ?? null),
  });
  const isOutdated = bench.player.run !== undefined && bench.player.run.document !== plan.document;
  return (
    <>
      <div class="toolbar">
        <p role="status">
          {!running && `${when}, against ${variedPath(plan)}: ${done} of ${counted(values.length, 'run')}`}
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
