import type { RunAhead } from './run-ahead';
import { duration } from './units';

const SPANS = { '1 hour': 3600, '1 day': 86400, '10 days': 864000 };

export function RunAheadControl({ runAhead, escapement }: { runAhead: RunAhead; escapement: string }) {
  const { progress } = runAhead;
  return (
    <fieldset class="actions" aria-label="Run ahead">
      {progress ? (
        <>
          <progress aria-label="Run so far" value={progress.done} max={progress.span} />
          <span class="run-so-far">{duration(progress.done)}</span>
          <button type="button" onClick={() => runAhead.stop()}>
            Stop here
          </button>
        </>
      ) : (
        <>
          <span class="control-head">Run ahead</span>
          {Object.entries(SPANS).map(([label, span]) => (
            <button type="button" key={label} onClick={() => runAhead.start(span, escapement)}>
              {label}
            </button>
          ))}
        </>
      )}
    </fieldset>
  );
}
