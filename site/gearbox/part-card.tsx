import type { MachineState } from 'wheelwork';
import { capitalised, figure, quantity, toRpm } from '../shell/format';
import { MATERIALS } from '../shell/viewer/figures';
import { type CarFacts, numberOf } from './car';
import { nodeTitle } from './part-names';
import type { Picture } from './picture';

const millimetres = (decimals: number) => (metres: number) => quantity(1000 * metres, 'mm', decimals);

/** The core's figures that the card gives, in its order. */
const FIGURES: Record<string, (value: number) => string> = {
  teeth: (count) => figure(count),
  module: millimetres(2),
  helix: (angle) => (angle === 0 ? 'spur' : `${figure(Math.abs((angle * 180) / Math.PI), 1)}°`),
  pitch_diameter: millimetres(1),
  width: millimetres(0),
  splines: (count) => figure(count),
  count: (count) => figure(count),
  depth: millimetres(0),
  volume: (volume) => quantity(1000 * volume, 'L', 2),
  mass: (mass) => (mass < 1 ? quantity(1000 * mass, 'g') : quantity(mass, 'kg', 2)),
};

/** In rad/s, for a node that is a shaft, or turns with one. */
function speedOf(node: string, state: MachineState, { ratios }: CarFacts): number | undefined {
  const [kind, gear = ''] = node.split('_');
  if (kind === 'Gear') return numberOf(state, 'Shaft_In', 'speed') / (ratios[gear] ?? Number.NaN);
  return state.elements[kind === 'Sleeve' ? 'Shaft_Out' : node]?.speed;
}

/** The name and the figures of the part that the reader points at. */
export function PartCard({ picture, state, facts }: { picture: Picture; state: MachineState; facts: CarFacts }) {
  const [node = '', name] = picture.chosen?.split('/') ?? [];
  const solid = picture.built.find((each) => each.name === node)?.solids.find((each) => each.name === name);
  const speed = speedOf(node, state, facts);
  return (
    <div class="part-card" role="status">
      {solid && (
        <div>
          <strong>{capitalised(solid.name)}</strong>
          <p>
            {nodeTitle(node)} · {MATERIALS[solid.material]}
          </p>
          <dl>
            {Object.entries(FIGURES).map(([figureName, text]) => {
              const value = solid.figures[figureName];
              return (
                value !== undefined && (
                  <div key={figureName}>
                    <dt>{capitalised(figureName.replace('_', ' '))}</dt>
                    <dd>{text(value)}</dd>
                  </div>
                )
              );
            })}
            {speed !== undefined && (
              // It changes too often to be read aloud.
              <div aria-hidden="true">
                <dt>Speed</dt>
                <dd>{quantity(toRpm(speed), 'rpm')}</dd>
              </div>
            )}
          </dl>
        </div>
      )}
    </div>
  );
}
