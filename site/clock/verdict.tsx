import type { Verdict } from 'wheelwork';
import { Figures } from '../shell/figures';
import { quantity } from '../shell/format';
import type { Keeper } from './keeper';
import { inWords } from './sentences';
import { duration, halfSwing, microwatts, millimetres, signed } from './units';
import type { Judgement } from './use-verdict';
import { runningTimeOf, weightsOf } from './works';

type Figure = Exclude<keyof Verdict, 'goes' | 'notes' | 'losses'>;

const kilograms = (mass: number) => quantity(mass, 'kg', 2);

const FIGURES: [name: Figure, label: string, format: (value: number) => string][] = [
  ['amplitude', 'Swing', halfSwing],
  ['rate', 'Rate', (rate) => `${signed(rate, 1)} s a day`],
  ['beat_error', 'Beat error', (error) => quantity(error * 1e3, 'ms', 2)],
  ['power', 'Power', microwatts],
  ['run_time', 'Runs on one winding', duration],
  ['least_weight', 'Least weight', kilograms],
  ['length_for_time', 'Length that keeps time', millimetres],
];

function headline(judgement: Judgement | undefined): string {
  if (!judgement) return 'Working it out…';
  if (!judgement.verdict) return 'No verdict.';
  return judgement.verdict.goes ? 'It goes.' : 'It does not go.';
}

/** How the clock will do once it has settled. The last figures stay, faded, while new ones are worked out. */
export function VerdictPanel({ keeper, judgement }: { keeper: Keeper; judgement: Judgement | undefined }) {
  const { design } = keeper;
  const current = judgement?.of === design.document ? judgement : undefined;
  const verdict = judgement?.verdict;
  const { length_for_time: length, weight_for_time: needed, notes = [] } = current?.verdict ?? {};
  // The page changes only the strongest source.
  const mass = design.sources[0]?.kind === 'weight' ? needed : undefined;
  const applies: Partial<Record<Figure, boolean>> = {
    run_time: runningTimeOf(design) !== undefined,
    least_weight: weightsOf(design).length === 1,
  };
  const rows = FIGURES.filter(([name]) => applies[name] !== false).map(([name, label, format]) => [
    label,
    verdict?.[name] === undefined ? '–' : format(verdict[name]),
  ]);
  if (verdict?.weight_for_time !== undefined) rows.push(['Weight for that length', kilograms(verdict.weight_for_time)]);
  return (
    <figure class="chart verdict" aria-busy={!current}>
      <figcaption>
        Verdict <span>once the swing has settled</span>
      </figcaption>
      <div class="actions">
        <strong role="status">{headline(current)}</strong>
        {length !== undefined && (
          <button type="button" onClick={() => keeper.rebuild({ length, strength: mass })}>
            Bring it to time
          </button>
        )}
      </div>
      <Figures rows={Object.fromEntries(rows)} />
      {length !== undefined && mass !== undefined && (
        <p class="footnote">
          “Bring it to time” changes both: the pendulum’s length to {millimetres(length)}, and the weight to{' '}
          {kilograms(mass)}.
        </p>
      )}
      <p class="remark">{inWords(current?.failure ? [current.failure] : notes, design)}</p>
    </figure>
  );
}
