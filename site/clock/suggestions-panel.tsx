import { useMemo, useState } from 'preact/hooks';
import { NumberField } from '../shell/number-field';
import { countsText } from './changes';
import { isSameRatio } from './counts';
import { type Design, rounded } from './design';
import type { Keeper } from './keeper';
import { once } from './once';
import { Outcome } from './outcome';
import { choosesRunningTime, hasTrainOf, type Suggestion, suggestionsFor, withSuggestion } from './suggestions';
import { duration, millimetres } from './units';
import { beatOf, runningTimeOf } from './works';

const DAY_S = 86400;

const WISHES = {
  beat: { label: 'Beat', unit: 's', step: 0.05, least: 0.25, most: 2 },
  days: { label: 'Runs for', unit: 'days', step: 1, least: 0.01, most: 400 },
};

type Wishes = Partial<Record<keyof typeof WISHES, number>>;

function detailsOf({ stages }: Design, { slow, fast, length, beat, runningTime }: Suggestion): string {
  const more = slow.length + fast.length - stages.length;
  return [
    `${millimetres(length)} for ${rounded(beat, 6)}\u00a0s`,
    runningTime && duration(runningTime),
    more > 0 && `${more} more ${more > 1 ? 'wheels' : 'wheel'}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Tooth counts and a pendulum for a wanted beat and running time. Until one is typed, it is the clock's own. */
export function SuggestionsPanel({ keeper }: { keeper: Keeper }) {
  const { design } = keeper;
  const [typed, setTyped] = useState<Wishes>({});
  const [fault, setFault] = useState<string>();
  const beat = typed.beat ?? beatOf(design);
  const runningTime = typed.days ? typed.days * DAY_S : runningTimeOf(design);
  const suggestions = useMemo(() => suggestionsFor(design, { beat, runningTime }), [design, beat, runningTime]);

  const field = (wish: keyof Wishes, value: number) => {
    const { label, unit, step, least, most } = WISHES[wish];
    const take = (wanted: number) => {
      const fits = wanted >= least && wanted <= most;
      setFault(fits ? undefined : `${label}: it must be from ${least} to ${most}\u00a0${unit}.`);
      if (fits) setTyped({ ...typed, [wish]: wanted });
      return fits;
    };
    return (
      <span>
        {label} <NumberField label={`${label} (${unit})`} value={rounded(value, 6)} step={step} onChange={take} />{' '}
        {unit}
      </span>
    );
  };
  const use = (suggestion: Suggestion) =>
    keeper.regear('suggestions', 'The clock is rebuilt.', (present) => withSuggestion(present, suggestion));
  // A pendulum that has been brought to time is a little off the suggested length, and better for it.
  const isInUse = (suggestion: Suggestion) =>
    hasTrainOf(design, suggestion) && Math.abs(design.length / suggestion.length - 1) < 1e-3;

  return (
    <figure class="chart suggestions">
      <figcaption>
        Find a train <span>with a true minute hand</span>
      </figcaption>
      <div class="wishes">
        {field('beat', beat)}
        {runningTime && choosesRunningTime(design) && field('days', runningTime / DAY_S)}
      </div>
      <div role="status">
        {fault && <p class="remark">{fault}</p>}
        {suggestions.length === 0 && <p class="remark">No counts give that with this clock’s axles and pendulum.</p>}
        {suggestions.some((each) => !isSameRatio(each.beat, beat)) && (
          <p class="footnote">No counts were found for just that beat, so these have the nearest.</p>
        )}
      </div>
      <ol>
        {suggestions.map((suggestion) => {
          const counts = `${countsText([...suggestion.slow, ...suggestion.fast])}, escape\u00a0${suggestion.escapeTeeth}`;
          const inUse = isInUse(suggestion);
          return (
            <li key={suggestion.escapeTeeth} class="actions">
              <span>
                {counts} <small>{detailsOf(design, suggestion)}</small>
              </span>
              <button
                type="button"
                aria-label={`${inUse ? 'In use:' : 'Use'} ${counts}`}
                aria-pressed={inUse}
                onClick={once(() => inUse || use(suggestion))}
              >
                {inUse ? 'In use' : 'Use'}
              </button>
            </li>
          );
        })}
      </ol>
      <Outcome keeper={keeper} panel="suggestions" />
    </figure>
  );
}
