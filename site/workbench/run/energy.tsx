import { EnergyBar } from '../../shell/energy-bar';
import { stateOf } from '../elements';
import type { Run } from './run';

const MOST_LOSSES = 5;

/** The energy bar of any machine: its largest losses by name, and the rest together. */
export function Energy({ run: { state, first, report, energyZero } }: { run: Run }) {
  const losses = Object.keys(report.elements).flatMap((name) => {
    const lost = stateOf(state, name)?.lost;
    return typeof lost === 'number' && lost > 0 ? [{ name, lost }] : [];
  });
  const largest = new Set(losses.toSorted((one, other) => other.lost - one.lost).slice(0, MOST_LOSSES));
  const named = losses.filter((loss) => largest.has(loss));
  const rest = losses.reduce((sum, loss) => sum + (largest.has(loss) ? 0 : loss.lost), 0);
  // No element's name ends in a dot, so none can be taken for the rest.
  const elements = Object.fromEntries(
    [...named, { name: 'Others...', lost: rest }].map(({ name, lost }) => [name, { lost }]),
  );
  const zero = energyZero.joules;
  return (
    <div>
      <EnergyBar
        state={{ ...state, elements, energy: { ...state.energy, stored: state.energy.stored - zero } }}
        storedAtStart={first.energy.stored - zero}
        names={{ source: 'Work put in', losses: {} }}
      />
      {zero < 0 && (
        <p class="footnote">
          Height is counted from where a pendulum hangs at rest, and from the lowest that any other mass has been below
          0.
        </p>
      )}
    </div>
  );
}
