import { useMemo, useState } from 'preact/hooks';
import { figure } from '../../shell/format';
import { usePaging } from '../parts/use-paging';
import { headingOf } from '../plots/signal-charts';
import { digits, typeset } from '../units';
import { Entries } from './entries';
import { ChoiceField, Frame, type Rows, Unsettled } from './frame';
import { Graph, lineThrough, type Plane, Titled } from './graph';
import type { PanelProps } from './panel-props';
import { type Ends, PathFields, useEnds } from './path-fields';
import { extremesOf, isNotch, type Point } from './response';
import type { Scale } from './scales';
import type { Found } from './tasks';
import { useAnalysis } from './use-analysis';

const HERTZ = { unit: 'Hz', factor: 1 };
const MOST_DECADES = 14;
const MOST_NUMBERED = 12;
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -5,
  ArrowRight: 5,
  PageDown: -50,
  PageUp: 50,
  Home: -1e6,
  End: 1e6,
};

const degreesOf = ({ phase }: Point): number => (phase * 180) / Math.PI;
const gainOf = ({ gain }: Point, { inputUnit, outputUnit }: Ends): number =>
  (gain * inputUnit.factor) / outputUnit.factor;

/** Empty for a plain ratio. */
function gainUnitOf({ inputUnit, outputUnit }: Ends): string {
  if (inputUnit.unit === outputUnit.unit) return '';
  return typeset(inputUnit.unit ? `${outputUnit.unit} per ${inputUnit.unit}`.trim() : outputUnit.unit);
}

const rowsOf = (points: Point[], ends: Ends): Rows => [
  ['frequency (Hz)', headingOf(`gain of ${ends.output.path} from ${ends.input.path}`, gainUnitOf(ends)), 'phase (deg)'],
  ...points.map((point) => [point.frequency, gainOf(point, ends), degreesOf(point)]),
];

function scalesOf(gains: number[], phases: number[]): [gain: Scale, phase: Scale] {
  const most = Math.max(...gains);
  const least = Math.max(Math.min(...gains.filter((gain) => gain > 0)), most / 10 ** MOST_DECADES);
  const room = Math.max((most / least) ** 0.06, Math.sqrt((12 * least) / most));
  const [low, high] = [Math.floor(Math.min(...phases) / 90 + 0.02), Math.ceil(Math.max(...phases) / 90 - 0.02)];
  const spare = high > low ? 0.08 * (high - low) : 1.1;
  return [
    { from: least / room, to: most * room, isLog: true },
    { from: 90 * (low - spare), to: 90 * (high + spare), strides: [45, 90, 180, 360, 720, 1440] },
  ];
}

function BodeCharts({ found, ends }: { found: Found<'bode'>; ends: Ends }) {
  const { points, modes } = found;
  const extremes = useMemo(() => extremesOf(points), [points]);
  const { shown, more } = usePaging(extremes);
  const [pointed, setPointed] = useState<{ points: Point[]; index: number }>();
  const index = pointed?.points === points ? pointed.index : (extremes[0]?.index ?? points.length >> 1);
  const [point, first, last] = [points[index], points[0], points.at(-1)];
  if (!point || !first || !last || points.every(({ gain }) => gain === 0)) return null;

  const goTo = (place: number) => setPointed({ points, index: Math.min(Math.max(place, 0), points.length - 1) });
  const onPoint = (wanted: number) => goTo(points.findLastIndex(({ frequency }) => frequency <= wanted * (1 + 1e-9)));
  const onKeyDown = (event: KeyboardEvent) => {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    goTo(index + (event.shiftKey ? Math.sign(step) : step));
  };
  const unit = gainUnitOf(ends);
  const gainWords = (of: Point) => {
    const gain = gainOf(of, ends);
    const isRatio = !unit && ends.inputUnit.unit !== '' && gain > 0;
    return `${digits(gain)} ${isRatio ? `(${figure(20 * Math.log10(gain), 1)} dB)` : unit}`.trim();
  };
  const reading = `At ${digits(point.frequency)} Hz the gain is ${gainWords(point)}, and the phase ${figure(degreesOf(point), 1)}°.`;
  const across = { from: first.frequency, to: last.frequency, isLog: true };
  const inRange = [...modes.entries()].filter(
    ([, { frequency }]) => frequency >= across.from && frequency <= across.to,
  );
  const numbers = ({ x }: Plane) =>
    inRange.length <= MOST_NUMBERED &&
    inRange
      .filter(([, { frequency }], at) => x(frequency) - x(inRange[at - 1]?.[1].frequency ?? 0) > 9)
      .map(([place, { frequency }]) => (
        <text key={place} x={x(frequency)} y={-8} text-anchor="middle">
          {place + 1}
        </text>
      ));
  const curveOf = (heightOf: (of: Point) => number) => (plane: Plane) => (
    <>
      <path class="guide" d={inRange.map(([, { frequency }]) => `M${plane.x(frequency)} 0v${plane.height}`).join('')} />
      <path
        class="curve"
        d={lineThrough(
          plane,
          points.map((each) => [each.frequency, heightOf(each)]),
        )}
      />
      <path class="zero" d={`M${plane.x(point.frequency)} 0v${plane.height}`} />
      <path class="dots" d={lineThrough(plane, [[point.frequency, heightOf(point)]]).replace(/.+/, '$&h0')} />
    </>
  );
  const [gainScale, phaseScale] = scalesOf(
    points.map((each) => gainOf(each, ends)),
    points.map(degreesOf),
  );
  return (
    <>
      <p class="verdict read-out">{reading}</p>
      <div
        class="side-by-side bode"
        role="slider"
        tabIndex={0}
        aria-label="Frequency of the read-out"
        aria-valuemin={across.from}
        aria-valuemax={across.to}
        aria-valuenow={point.frequency}
        aria-valuetext={reading}
        onKeyDown={onKeyDown}
      >
        <Titled title="Gain" unit={unit}>
          <Graph
            label="The gain against the frequency"
            height={200}
            unit="Hz"
            up={gainScale}
            notes={numbers}
            {...{ across, onPoint }}
          >
            {curveOf((each) => gainOf(each, ends))}
          </Graph>
        </Titled>
        <Titled title="Phase" unit="deg">
          <Graph
            label="The phase against the frequency"
            height={200}
            unit="Hz"
            up={phaseScale}
            notes={numbers}
            {...{ across, onPoint }}
          >
            {curveOf(degreesOf)}
          </Graph>
        </Titled>
      </div>
      <ul class="extremes" aria-label="Peaks and notches">
        {shown.map(({ index: place, isPeak, isUnbounded }) => {
          const its = points[place] ?? point;
          return (
            <li key={place}>
              <button type="button" aria-pressed={place === index} onClick={() => goTo(place)}>
                <span class="where">{`${isPeak ? 'Peak' : isNotch(points, place) ? 'Notch' : 'Dip'} at ${digits(its.frequency, isUnbounded ? 4 : 3)} Hz`}</span>{' '}
                {isUnbounded ? (isPeak ? 'without bound' : 'down to 0') : gainWords(its)}
              </button>
            </li>
          );
        })}
      </ul>
      {more}
      <p class="footnote">
        A small sine is added to {ends.input.path}, and any loop stays closed.
        {inRange.length > 0 && ' The dashed lines are the modes.'}
        {extremes.some(({ isUnbounded }) => isUnbounded) &&
          ' A peak or a notch with no damping is drawn only as far as the nearest point.'}
      </p>
      <Unsettled found={found} />
    </>
  );
}

/** How one number of the state answers a sine on one input. */
export function BodePanel(props: PanelProps) {
  const { bench, run } = props;
  const entries = new Entries(bench.view.choices);
  const ends = useEnds(props);
  const [lowest, highest] = entries.range('lowest', 'highest', 'Hz', HERTZ);
  const options = ends && { input: ends.input.path, output: ends.output.path, lowest, highest };
  const analysis = useAnalysis(props, 'bode', entries, options);
  if (!ends)
    return (
      <p class="nothing">
        This machine has no signal or parameter to shake it by. Add a torque or a force, even one of 0.
      </p>
    );
  const { found, given } = analysis.result ?? {};
  const usual = (point?: Point) => (point ? `${digits(point.frequency)} Hz` : 'Hz');
  return (
    <Frame
      {...{ bench, run, entries }}
      name="bode"
      progress={analysis}
      warnings={found?.warnings}
      rows={found && (() => rowsOf(found.points, ends))}
      fields={
        <>
          <PathFields {...{ bench, run, ends }} />
          <span class="picker">
            <ChoiceField {...{ bench, entries }} name="lowest" word="From" unit="Hz" usual={usual(found?.points[0])} />
            <ChoiceField
              {...{ bench, entries }}
              name="highest"
              word="to"
              unit="Hz"
              usual={usual(found?.points.at(-1))}
            />
          </span>
        </>
      }
    >
      {found && given && <BodeCharts {...{ found, ends }} />}
    </Frame>
  );
}
