import type { MachineState } from 'wheelwork';
import { EnergyBar } from '../shell/energy-bar';
import type { EnergyNames } from '../shell/energy-shares';
import type { Design } from './design';
import { clockFacts } from './facts';
import { fingerIn, withFinger } from './finger';
import type { Keeper } from './keeper';
import { type Source, settingsOf, type Works, weightsOf } from './works';

function namesOf(design: Design): EnergyNames {
  const finger = fingerIn(withFinger(design));
  return {
    source: design.sources[0]?.kind === 'torque' ? 'Driven, pushed' : 'Wound, pushed',
    losses: {
      ...(design.stages.length > 0 && { Wheels: design.stages.map(({ element }) => element) }),
      Escapement: [design.escapement],
      Air: [design.pendulum],
      ...(finger && { Finger: [finger] }),
    },
  };
}

/** A weight's whole fall, or a spring's whole twist. */
function heldBy(works: Works, { element, kind, torque }: Source): number {
  const { force = 0, drop = 0 } = works.report.elements[element] ?? {};
  if (kind === 'spring') return Math.abs(torque * Number(works.start.elements[element]?.twist)) / 2;
  return Number(force) * Number(drop);
}

/** What a new clock has to spend: what its sources hold, and the pendulum's rise from where it hangs, and its speed. */
function energyToSpend(works: Works): number {
  const { inertia, period } = clockFacts(works);
  const { angle, speed } = works.start.elements[works.pendulum] ?? {};
  const swing = inertia * (((2 * Math.PI) / period) ** 2 * (1 - Math.cos(Number(angle))) + Number(speed) ** 2 / 2);
  return works.sources.reduce((sum, source) => sum + heldBy(works, source), swing);
}

/** A weight that never lands holds no end of energy, so its fall counts as put in. */
function endlessFall(works: Works, { elements }: MachineState): number {
  return weightsOf(works)
    .filter(({ element }) => settingsOf(works, element).drop === undefined)
    .reduce(
      (sum, { element }) => sum + Number(works.report.elements[element]?.force) * Number(elements[element]?.fallen),
      0,
    );
}

/** The core's stored energy is negative in a clock, so the bar counts it from a clock that has run down. */
export function Energy({ keeper: { design, simulation }, state }: { keeper: Keeper; state: MachineState }) {
  const [atStart, fall] = [energyToSpend(design), endlessFall(design, state)];
  const stored = state.energy.stored - simulation.storedAtStart + atStart + fall;
  const energy = { ...state.energy, stored, input: state.energy.input + fall };
  return <EnergyBar state={{ ...state, energy }} storedAtStart={atStart} names={namesOf(design)} />;
}
