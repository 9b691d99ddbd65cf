import type { MachineState } from 'wheelwork';
import { prefixed } from '../shell/format';
import { KeptDesignButtons } from '../shell/kept-design-buttons';
import { NumberField } from '../shell/number-field';
import { ANGLE_FIELDS, countLabels, ESCAPE_TEETH } from './fields';
import { type Keeper, PRESET_DOCUMENTS } from './keeper';
import type { Meter } from './meter';
import { hasOwnModel, showsSeconds } from './nodes';
import { OpenFile } from './open-file';
import { Outcome } from './outcome';
import { presetOf } from './presets';
import { noSecondsHand } from './sentences';
import { duration } from './units';
import { WheelButtons } from './wheel-buttons';
import { type Stage, titleOf } from './works';

/** Each axle's speed and torque, beside the tooth counts and the pallets' angles, which the reader may change. */
export function Train({ keeper, meter, state }: { keeper: Keeper; meter: Meter; state: MachineState }) {
  const { design, kept, simulation } = keeper;
  const { axles, stages, sources, document } = design;
  const count = (stage: Stage | undefined, role: 0 | 1) =>
    stage?.teeth && (
      <NumberField
        label={countLabels(stage)[role]}
        value={stage.teeth[role]}
        step={1}
        onChange={(value) => keeper.recount(stage, role, value)}
      />
    );
  const escapeTeeth = (
    <NumberField
      label={ESCAPE_TEETH}
      value={design.escapeTeeth}
      step={1}
      onChange={(value) => keeper.rebuild({ escapeTeeth: value })}
    />
  );
  const torqueFrom = (stage: Stage | undefined) => {
    const torque = stage
      ? simulation.read(`elements.${stage.element}.ports.${stage.side === 0 ? 'b' : 'a'}.effort`)
      : state.elements[sources[0]?.element ?? '']?.torque;
    return torque === undefined ? '–' : prefixed(Math.abs(Number(torque)), 'N·m');
  };
  const turnTime = (shaft: string) => {
    const speed = meter.rateOf(shaft, 'angle');
    return speed ? duration((2 * Math.PI) / Math.abs(speed)) : '–';
  };
  return (
    <figure class="chart train">
      <figcaption>
        The train <span>change any count</span>
      </figcaption>
      <table>
        <thead>
          <tr>
            {['Axle', 'Pinion', 'Wheel', 'A turn in', 'Torque'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {axles.map((axle, place) => (
            <tr key={axle}>
              <th scope="row" title={titleOf(axle)}>
                {titleOf(axle)}
              </th>
              <td>{count(stages[place - 1], 1)}</td>
              <td>{place < stages.length ? count(stages[place], 0) : escapeTeeth}</td>
              <td>{turnTime(axle)}</td>
              <td>{torqueFrom(stages[place - 1])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="pallet-angles">
        {(['lift', 'lock', 'drop'] as const).map((angle) => (
          <span key={angle}>
            {ANGLE_FIELDS[angle].label}{' '}
            <NumberField
              label={`${ANGLE_FIELDS[angle].label} in degrees`}
              value={design[angle]}
              step={0.1}
              onChange={(value) => keeper.rebuild({ [angle]: value })}
            />
            °
          </span>
        ))}
      </div>
      <WheelButtons keeper={keeper} />
      <Outcome keeper={keeper} panel="train" />
      {hasOwnModel(document) && !showsSeconds(design) && <p class="footnote">{noSecondsHand(design)}</p>}
      <OpenFile keeper={keeper} />
      <KeptDesignButtons
        kept={kept}
        simulation={simulation}
        builtIn={PRESET_DOCUMENTS[presetOf(document) ?? 'clock']}
      />
    </figure>
  );
}
