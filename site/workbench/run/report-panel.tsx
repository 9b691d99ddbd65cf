import { useMemo } from 'preact/hooks';
import { prefixed } from '../../shell/format';
import { jsonFile, save } from '../../shell/save';
import { isObject, itemsOf } from '../document/values';
import { usePaging } from '../parts/use-paging';
import { stemOf } from '../storage/files';
import { counted, digits } from '../units';
import type { Run } from './run';

const MOST_ITEMS = 8;

function shortly(value: unknown): string {
  if (typeof value === 'number') return digits(value, 6);
  if (!Array.isArray(value)) return isObject(value) ? '…' : String(value);
  return value.length > MOST_ITEMS ? `${value.length} items` : `[${itemsOf(value).map(shortly).join(', ')}]`;
}

function Figures({ of }: { of: Record<string, unknown> }) {
  return (
    <dl class="figures">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            {isObject(value) ? (
              <details>
                <summary>{counted(Object.keys(value).length, 'value')}</summary>
                <Figures of={value} />
              </details>
            ) : (
              shortly(value)
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** What the core works out from the document, as `wheelwork check` prints it, and how far the run can be trusted. */
export function ReportPanel({ run: { report, state, document } }: { run: Run }) {
  const reported = useMemo(
    () => Object.entries(report.elements).filter(([, entry]) => Object.keys(entry).length > 1),
    [report],
  );
  const { shown, more } = usePaging(reported);
  const cards = useMemo(
    () =>
      shown.map(([name, { kind, ...figures }]) => (
        <section key={name}>
          <h3>
            {name} <span>{String(kind)}</span>
          </h3>
          <Figures of={figures} />
        </section>
      )),
    [report, shown.length],
  );
  return (
    <>
      <p class="ledger">
        At {digits(state.time, 12)} s the state’s hash is <code>{state.hash}</code>, and the energy balance is off by{' '}
        {digits(state.energy.residual, 2)} J, with {prefixed(state.energy.input, 'J')} put in. The values below are in
        SI units and radians.
      </p>
      {report.warnings.slice(0, MOST_ITEMS).map((warning) => (
        <p key={warning} class="remark">
          {warning}
        </p>
      ))}
      <div class="report">{cards}</div>
      {more}
      <div class="toolbar">
        <button
          type="button"
          class="plain"
          onClick={() => save(`${stemOf(document.name ?? '')}-report.json`, jsonFile(report))}
        >
          Download the report
        </button>
      </div>
    </>
  );
}
