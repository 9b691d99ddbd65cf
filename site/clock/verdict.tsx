import type { Verdict } from 'wheelwork';
import { Figures } from '../shell/figures';
import { quantity } from '../shell/format';
import type { Keeper } from './keeper';
import { duration, halfSwing, microwatts, signed } from './units';
import type { Judgement } from './use-verdict';

type Figure = Exclude<keyof Verdict, 'goes' | 'notes' | 'losses'>;

const FIGURES: [name: Figure, label: string, format: (value: number) => string][] = [
  ['amplitude', 'Swing', halfSwing],
  ['rate', 'Rate', (rate) => `${signed(rate, 1)} s a day`],
  ['beat_error', 'Beat error', (error) => quantity(error * 1e3, 'ms', 2)],
  ['power', 'Power', microwatts],
  ['run_time', 'Runs on one winding', duration],
  ['least_weight', 'Least weight', (mass) => quantity(mass, 'kg', 2)],
  ['length_for_time', 'Length that keeps time', (length) => quantity(length * 1e3, 'mm', 2)],
];

function headline(judgement: Judgement | undefined): string {
  if (!judgement) return 'Working it out…';
  if (!judgement.verdict) return 'No verdict.';
  return judgement.verdict.goes ? 'It goes.' : 'It does not go.';
}

/** How the clock will do once it has settled. The last figures stay, faded, while new ones are worked out. */
export function VerdictPanel({ keeper, judgement }: { keeper: Keeper; judgement: Judgement | undefined }) {
  const current = judgement?.of === keeper.document ? judgement : undefined;
  const verdict = judgement?.verdict;
  const length = current?.verdict?.length_for_time;
  const rows = FIGURES.map(([name, label, format]) => [
    label,
    verdict?.[name] === undefined ? '–' : format(verdict[name]),
  ]);
  return (
    <figure class="chart verdict" aria-busy={!current}>
      <figcaption>
        Verdict <span>once the swing has settled</span>
      </figcaption>
      <div class="actions">
        <strong role="status">{headline(current)}</strong>
        {length !== undefined && (
          <button type="button" onClick={() => keeper.rebuild({ length })}>
            Bring it to time
          </button>
        )}
      </div>
      <Figures rows={Object.fromEntries(rows)} />
      <p class="remark">{current?.failure ?? current?.verdict?.notes.join(' ')}</p>
    </figure>
  );
}
