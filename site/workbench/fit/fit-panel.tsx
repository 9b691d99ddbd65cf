import { save } from '../../shell/save';
import type { Bench } from '../bench';
import { READABLE_MS, useChanges } from '../observable';
import { isSecondClick } from '../parts/inputs';
import type { Run } from '../run/run';
import { stemOf, textFile } from '../storage/files';
import { counted, digits, typeset } from '../units';
import type { Attempt, Currency, Fitting } from './fitting';
import { residualsIn, sentenceOf, tableOf, valuesIn, withError } from './report';

const OUTDATED: Partial<Record<Currency, string>> = {
  'other document': 'The document has changed since this fit. Fit again.',
  'other data': 'The data has changed since this fit. Fit again.',
};
const UNFINISHED =
  'The fit was stopped, so these values may not be the best, and the RMS may be that of the first rows only.';

function cellsOf(value: number | undefined, error: number | null | undefined): [string, string] {
  if (value === undefined) return ['', ''];
  if (typeof error !== 'number') return [digits(value, 5), error === null ? 'undecided' : ''];
  const [rounded, spread] = withError(value, error);
  return [rounded, `± ${spread}`];
}

function Values({ bench, attempt }: { bench: Bench; attempt: Attempt }) {
  return (
    <table class="fitted" aria-label="Fitted values">
      <thead>
        <tr>
          {['Value', 'Was', 'Fitted', 'Standard error'].map((heading) => (
            <th scope="col" key={heading}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {valuesIn(attempt).map(({ name, start, value, error, unit }) => {
          const [fitted, spread] = cellsOf(value, error);
          return (
            <tr key={name}>
              <th scope="row">
                {name} <span>{typeset(unit)}</span>
              </th>
              <td>{digits(start, 6)}</td>
              <td>{fitted}</td>
              <td>{spread}</td>
            </tr>
          );
        })}
      </tbody>
      <tfoot>
        {residualsIn(bench, attempt).map(({ name, rms, unit }) => (
          <tr key={name}>
            <th scope="row" colSpan={2}>
              RMS residual of {name} <span>{typeset(unit)}</span>
            </th>
            <td>{attempt.standing && digits(rms, 3)}</td>
            <td />
          </tr>
        ))}
      </tfoot>
    </table>
  );
}

function statusOf({ standing }: Attempt, currency: Currency): string {
  if (OUTDATED[currency]) return OUTDATED[currency];
  if (currency === 'applied') return 'The document has these values. Undo takes them back.';
  if (!standing) return 'Stopped before its first step.';
  return `${standing.errors ? 'Found in' : 'Stopped after'} ${counted(standing.runs, 'run')}.`;
}

/** Starts and stops a fit, and shows its progress and its result. */
export function FitPanel({ bench, run, fitting }: { bench: Bench; run: Run; fitting: Fitting }) {
  useChanges(fitting, READABLE_MS);
  const { attempt, isRunning } = fitting;
  const currency = attempt && fitting.currencyOf(attempt);
  const outdated = currency && OUTDATED[currency];
  const standing = attempt?.standing;
  const hasResult = standing && !isRunning;
  const warnings = hasResult ? (standing.warnings?.map(sentenceOf) ?? [UNFINISHED]) : [];
  const press = (event: MouseEvent) => {
    if (isSecondClick(event)) return;
    if (isRunning) fitting.stop();
    else fitting.start();
  };
  const download = () => {
    const notes = outdated ? [...warnings, outdated] : warnings;
    if (attempt) save(`${stemOf(bench.name)}-fit.csv`, textFile(tableOf(bench, attempt, notes), 'text/csv'));
  };
  const apply = (event: MouseEvent & { currentTarget: HTMLElement }) => {
    if (isSecondClick(event)) return;
    // The button is about to be disabled, and would lose the keyboard.
    event.currentTarget.closest<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
    fitting.apply();
  };
  return (
    <div class="fit" tabIndex={-1}>
      <div class="toolbar">
        <button type="button" class="plain primary" onClick={press}>
          {isRunning ? 'Stop the fit' : 'Fit'}
        </button>
        {isRunning && (
          <span class="job">
            <progress aria-label="Fitting" />
            <span>{standing ? `${counted(standing.runs, 'run')} so far` : 'Starting'}</span>
          </span>
        )}
        <span role="status" class={outdated && 'outdated'}>
          {currency && (!isRunning || outdated) && statusOf(attempt, currency)}
        </span>
      </div>
      <div role="alert">{fitting.fault && <p class="remark">{sentenceOf(fitting.fault)}</p>}</div>
      {!attempt && (
        <p class="footnote">
          The fit finds the ticked values with which the run best matches the data. The document stays as it is until
          you apply them.
        </p>
      )}
      {attempt && (standing || isRunning) && (
        <div class="fit-result" data-outdated={outdated ? '' : undefined}>
          <Values bench={bench} attempt={attempt} />
          {warnings.map((warning) => (
            <p class="remark" key={warning}>
              {warning}
            </p>
          ))}
        </div>
      )}
      {hasResult && (
        <div class="toolbar">
          <button type="button" class="plain" disabled={currency !== 'current'} onClick={apply}>
            Apply to the document
          </button>
          <button type="button" class="plain" onClick={download}>
            Download the fit
          </button>
        </div>
      )}
      {hasResult && standing.errors && (
        <p class="footnote">
          The errors hold if the model is right and the noise is independent from row to row. Filtered data makes them
          too small.
        </p>
      )}
      {run.commands.length > 0 && <p class="footnote">The fit runs the document, without your live commands.</p>}
      {'snapshot' in run.origin && <p class="footnote">The fit runs the document from 0, and not from the snapshot.</p>}
    </div>
  );
}
