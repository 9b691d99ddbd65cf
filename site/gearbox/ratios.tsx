import { useMemo } from 'preact/hooks';
import type { Report } from 'wheelwork';
import { figure, toKmh } from '../shell/format';
import { NumberField } from '../shell/number-field';
import type { Simulation } from '../shell/simulation';
import { carFacts, gearName } from './car';
import { builtInDesign, type Design, FINAL_DRIVE, type PairDesign, withGears } from './design';
import type { Workshop } from './workshop';

const HEADINGS = ['Gear', 'Teeth', 'Module', 'Ratio', 'Limit', 'Top'];
const UNITS = ['', 'driving, driven', 'mm', '', 'N·m', 'km/h'];
const ROLES = [
  ['driving', 'driven'],
  ['driving', 'idler', 'driven'],
];

/** What the core reports of the pair as it runs. */
function figuresOf(report: Report, pair: string) {
  const { ratios, finalRatio, speedLimit, clutchCapacity } = carFacts(report);
  const limit = (report.elements.gearbox?.limits as Record<string, number> | undefined)?.[pair];
  if (pair === FINAL_DRIVE) return { ratio: finalRatio, limit };
  const ratio = ratios[pair];
  const top = ratio && toKmh((speedLimit * Number(report.elements.car?.tyre_radius)) / Math.abs(ratio * finalRatio));
  return {
    ratio,
    limit,
    top,
    weak: limit !== undefined && limit < clutchCapacity,
    clutches: (limit ?? 0) / clutchCapacity,
  };
}

function PairRow({
  pair,
  design,
  report,
  onChange,
}: {
  pair: string;
  design: PairDesign;
  report: Report;
  onChange(design: PairDesign): void;
}) {
  const name = pair === FINAL_DRIVE ? 'final drive' : gearName(pair === 'R' ? pair : Number(pair));
  const { ratio, limit, top, weak, clutches } = figuresOf(report, pair);
  const shown = (value: number | undefined, decimals = 0) => (value === undefined ? '–' : figure(value, decimals));
  const taking = (change: (value: number) => Partial<PairDesign>) => (value: number) => {
    onChange({ ...design, ...change(value) });
    return true;
  };
  return (
    <tr>
      <th scope="row">{pair === FINAL_DRIVE ? 'Final' : pair}</th>
      <td>
        <div class="teeth">
          {ROLES[design.teeth.length - 2]?.map((role, gear) => (
            <NumberField
              key={role}
              label={`Teeth of the ${role} gear of ${name}`}
              value={design.teeth[gear] ?? 0}
              step={1}
              onChange={taking((count) => ({ teeth: design.teeth.with(gear, count) }))}
            />
          ))}
        </div>
      </td>
      <td>
        <NumberField
          label={`Module of ${name}`}
          value={design.module}
          step={0.05}
          onChange={taking((module) => ({ module }))}
        />
      </td>
      <td>{shown(ratio, 2)}</td>
      <td class={weak ? 'limit weak' : 'limit'} style={{ '--clutches': clutches }}>
        {shown(limit)}
      </td>
      <td>{shown(top)}</td>
    </tr>
  );
}

/** Tooth counts to change, beside the ratio, the strength and the top speed that follow from them. */
export function Ratios({ simulation, workshop }: { simulation: Simulation; workshop: Workshop }) {
  const { draft, refusal } = workshop;
  const report = useMemo(() => simulation.machine.report(), [workshop.edition]);
  const offers = useMemo(
    (): [string, Design | undefined][] => [
      ['Add a gear', withGears(draft, 1)],
      ['Remove a gear', withGears(draft, -1)],
      ['Built-in gears', builtInDesign()],
    ],
    [draft],
  );
  return (
    <figure class="chart ratios" data-refused={refusal !== undefined}>
      <figcaption>
        The gears <span>change any number, and the box is built anew</span>
      </figcaption>
      <table>
        <thead>
          <tr>
            {HEADINGS.map((heading, column) => (
              <th key={heading} scope="col">
                {heading} <small>{UNITS[column]}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(draft).map(([pair, design]) => (
            <PairRow
              key={pair}
              pair={pair}
              design={design}
              report={report}
              onChange={(changed) => workshop.rebuild({ ...workshop.draft, [pair]: changed })}
            />
          ))}
        </tbody>
      </table>
      <div class="actions">
        {offers.map(([label, design]) => (
          <button type="button" key={label} disabled={!design} onClick={() => design && workshop.rebuild(design)}>
            {label}
          </button>
        ))}
      </div>
      <div role="status">
        {refusal && <p class="remark">Not built, so the last box runs on. {refusal}</p>}
        {!refusal &&
          report.warnings.map((warning) => (
            <p class="remark" key={warning}>
              {warning}
            </p>
          ))}
      </div>
      <p class="footnote">
        The limit is the torque on the driving shaft at which the teeth give way. The clutch passes{' '}
        {figure(carFacts(report).clutchCapacity)} N·m at most, and a limit under that is red.
      </p>
    </figure>
  );
}
