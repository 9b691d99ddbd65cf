import type { MachineState } from 'wheelwork';
import { wheelOf } from './fields';
import type { Meter } from './meter';
import { microwatts } from './units';
import type { Source, Works } from './works';

function wattsFrom({ element, kind, shaft }: Source, meter: Meter, { elements }: MachineState): number {
  if (kind === 'torque') return meter.rateOf(element, 'work') ?? 0;
  const torque = Number(elements[element]?.torque);
  return kind === 'weight'
    ? torque * (meter.rateOf(shaft, 'angle') ?? 0)
    : -torque * (meter.rateOf(element, 'twist') ?? 0);
}

function lossesOf({ stages, escapement, pendulum }: Works, meter: Meter, state: MachineState) {
  const named = [
    ...stages.map((stage) => ({ label: wheelOf(stage), elements: [stage.element], colour: '--loss-1' })),
    { label: 'Pallets and drop', elements: [escapement], colour: '--loss-2' },
    { label: 'Air on the pendulum', elements: [pendulum], colour: '--loss-3' },
  ];
  const others = Object.keys(state.elements).filter(
    (name) => state.elements[name]?.lost && !named.some(({ elements }) => elements.includes(name)),
  );
  const rest = others.length > 0 ? [{ label: 'Elsewhere', elements: others, colour: '--loss-4' }] : [];
  return [...named, ...rest].map(({ elements, ...loss }) => ({
    ...loss,
    watts: elements.reduce((sum, element) => sum + (meter.rateOf(element, 'lost') || 0), 0),
  }));
}

/** The power that drives the clock, and what takes it. */
export function Power({ works, meter, state }: { works: Works; meter: Meter; state: MachineState }) {
  const [source, ...others] = works.sources;
  if (!source) return null;
  const supplied = works.sources.reduce((sum, each) => sum + wattsFrom(each, meter, state), 0);
  const losses = lossesOf(works, meter, state);
  const spare = losses.reduce((left, { watts }) => left - watts, supplied);
  const rows = [
    {
      label: others.length > 0 ? 'From all that drives it' : `From the ${source.kind}`,
      watts: supplied,
      colour: '--ink',
    },
    ...losses,
    { label: 'Left to widen the swing', watts: spare, colour: '--accent' },
  ];
  const measured = meter.rateOf(works.escapeAxle, 'angle') !== undefined;
  return (
    <figure class="chart">
      <figcaption>
        Where the microwatts go <span>over whole swings</span>
      </figcaption>
      <dl class="power">
        {rows.map(({ label, watts, colour }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd style={{ '--share': supplied > 0 ? watts / supplied : 0, '--swatch': `var(${colour})` }}>
              {measured ? microwatts(watts) : '–'}
            </dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}
