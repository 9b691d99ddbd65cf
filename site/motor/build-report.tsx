import { useMemo } from 'preact/hooks';
import { Choice } from '../shell/choice';
import { Figures } from '../shell/figures';
import { quantity } from '../shell/format';
import { KeptDesignButtons } from '../shell/kept-design-buttons';
import { inPageWords } from '../shell/refusal';
import type { Rig } from './rig';
import { aboutBalance, FIELDS_BY_PATH } from './sentences';
import { rotorOf } from './state';

const OFFSETS = { '0 mm': 'None', '0.02 µm': '0.02 µm', '1 mm': '1 mm' };

const inertia = (value: number) => quantity(value, 'kg·m²', 4);

/** What the core made of the rotor, and the last thing that it refused. */
export function BuildReport({ rig }: { rig: Rig }) {
  const { machine } = rig.simulation;
  const [rotor, { warnings }] = useMemo(() => [rotorOf(machine), machine.report()] as const, [machine]);
  const rows = {
    'Rotor’s mass': quantity(rotor.mass, 'kg', 1),
    'Inertia about the axis': inertia(rotor.axial_inertia),
    'Transverse inertia, mean': inertia(rotor.mean_transverse_inertia),
    'Transverse, half difference': inertia(rotor.half_difference),
    'Rotating load over weight': String(Number(rotor.residue.toPrecision(2))),
  };
  return (
    <figure class="chart build-report">
      <figcaption>Build report</figcaption>
      <Figures rows={rows} />
      <Choice
        label="Off axis"
        options={OFFSETS}
        chosen={rig.setup.offAxis}
        onChange={(to) => rig.rebuild('offAxis', to)}
      />
      {[
        ...warnings.map((warning) => aboutBalance(inPageWords(warning, FIELDS_BY_PATH), rig.setup)),
        ...(rig.refusal ? [rig.refusal] : []),
      ].map((text) => (
        <p class="remark" key={text}>
          {text}
        </p>
      ))}
      <KeptDesignButtons kept={rig.kept} simulation={rig.simulation} />
    </figure>
  );
}
