import { useEffect, useRef } from 'preact/hooks';
import { save } from '../../shell/save';
import type { Bench } from '../bench';
import { isSecondClick, Remove } from '../parts/inputs';
import type { Run } from '../run/run';
import { counted, digits } from '../units';
import { ColumnsForm } from './columns-form';
import { FitPanel } from './fit-panel';
import { FreeForm } from './free-form';
import { type Data, questionOf } from './log';
import type { Measured } from './measured';
import { MOST_PACKED_BYTES } from './stored';
import { misfitOf } from './traces';
import './fit.css';

/** For a keyboard or a thumb, which cannot drop a file on a plot. */
export function DataButton({ bench, measured }: { bench: Bench; measured: Measured }) {
  const choose = (event: MouseEvent) => {
    if (isSecondClick(event)) return;
    const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.csv,.tsv,.txt,text/csv' });
    // With several signals, nothing says which one the file is for.
    input.onchange = () => measured.take([...(input.files ?? [])], bench.signals.length === 1 ? bench.signals : []);
    input.click();
  };
  return (
    <button type="button" class="plain" title="Choose a CSV file, or drop one on a plot" onClick={choose}>
      Add measured data
    </button>
  );
}

function extentOf({ log, rows: { times, unused } }: Data): string {
  const { start } = log.choice;
  return [
    `${counted(times.length, 'row')}, from ${digits(times[0] ?? 0)} to ${digits(times.at(-1) ?? 0)} s`,
    start !== 0 && `counted from the file’s ${digits(start, 13)} s`,
    unused > 0 && `with ${counted(unused, 'other')} left out`,
  ]
    .filter(Boolean)
    .join(', ');
}

function lossOf({ data, stored, lacksRoom }: Measured): string | undefined {
  if (!data || (stored && !lacksRoom)) return undefined;
  const cause = stored
    ? `This browser has no room to keep ${data.log.file.name} with the draft`
    : `${data.log.file.name} is too large to keep with the draft, which takes ${MOST_PACKED_BYTES / 1e6} MB once compressed`;
  return `${cause}. It lasts through edits, but give it again after a reload.`;
}

function Heading({ measured }: { measured: Measured }) {
  const { log, data, pending, isReading } = measured;
  const download = () => log && save(log.file.name, new Blob([log.file.bytes.slice()], { type: 'text/csv' }));
  return (
    <div class="data-heading">
      <div>
        <h3>{log?.file.name ?? 'Measured data'}</h3>
        <span role="status">{isReading ? 'Reading…' : !pending && data && extentOf(data)}</span>
      </div>
      {pending || isReading || !data ? (
        <Remove label={isReading || pending ? 'Cancel' : 'Dismiss'} onClick={() => measured.cancel()} />
      ) : (
        <span class="picker">
          <button type="button" class="plain" aria-label={`Download ${data.log.file.name}`} onClick={download}>
            Download
          </button>
          <Remove label={`Remove ${data.log.file.name}`} onClick={() => measured.replace(undefined)} />
        </span>
      )}
    </div>
  );
}

/** The measured file under the plots: what its columns are, and the fit to them. */
export function DataPanel({ bench, run, measured }: { bench: Bench; run: Run; measured: Measured }) {
  const { log, data, pending, former, fault, isReading, fitting } = measured;
  const question = pending && questionOf(pending);
  const remarks = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (fault || question) remarks.current?.scrollIntoView({ block: 'nearest' });
  }, [fault, question]);
  const misfits = data && !pending ? data.log.choice.channels.map((one) => misfitOf(data.log, one, run)) : [];
  const isShown = log || fault || isReading;
  return (
    <div tabIndex={-1}>
      {isShown && (
        <section class="measured" aria-label="Measured data">
          <Heading measured={measured} />
          <div>
            {log && <ColumnsForm {...{ bench, run, measured, log }} />}
            <div role="alert" ref={remarks}>
              {question && <p class="question">{question}</p>}
              {[fault, ...misfits, lossOf(measured)].filter(Boolean).map((remark) => (
                <p class="remark" key={remark}>
                  {remark}
                </p>
              ))}
              {pending && data && !isReading && (
                <p class="footnote">
                  Meanwhile the plots and the fit keep to {data.log.file.name} as it was last read.
                </p>
              )}
            </div>
            {data && <p class="footnote">Links and saved documents do not hold this data.</p>}
            {data && <FreeForm {...{ bench, run, fitting }} />}
          </div>
          {data && <FitPanel {...{ bench, run, fitting }} />}
        </section>
      )}
      {former && (
        <p class="toolbar former">
          <span>{`${former.log.file.name} was ${data ? 'replaced' : 'removed'}.`}</span>
          <button
            type="button"
            class="plain"
            onClick={(event) => {
              if (isSecondClick(event)) return;
              event.currentTarget.closest<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
              measured.replace(former);
            }}
          >
            Bring it back
          </button>
        </p>
      )}
    </div>
  );
}
