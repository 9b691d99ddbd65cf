import { useMemo, useState } from 'preact/hooks';
import { Select } from '../parts/inputs';
import { usePaging } from '../parts/use-paging';
import { headingOf, unitShown } from '../plots/signal-charts';
import type { Unit } from '../schema';
import { counted, digits, listed, reading, typeset } from '../units';
import { CampbellChart, ForcedChart, type Speeds } from './campbell-charts';
import { Entries, LABELS } from './entries';
import { ChoiceField, Frame, type Rows, Unsettled } from './frame';
import type { PanelProps } from './panel-props';
import { type Ends, PathFields, useEnds } from './path-fields';
import { shaftsOf } from './paths';
import { bandsAbove, extremesOf } from './response';
import { type Analysis, useAnalysis } from './use-analysis';

const USUAL_ORDERS = '1, 2';
const PLAIN = { unit: '', factor: 1 };
const [TINY, HUGE] = [1e-15, 1e15];

type Result = NonNullable<Analysis<'campbell'>['result']>;

/** What shakes the machine and what it may bear, in SI. */
interface Duty {
  ends: Ends;
  amplitude: number;
  limit?: number;
}

/** All that is shown of a result. */
function studyOf({ given, found }: Result, unit: Unit, duty: Duty | undefined) {
  const { slowest, forcing } = given;
  const { fastest } = found;
  const speedAt = (hertz: number) => (2 * Math.PI * hertz) / (forcing?.order ?? 1);
  const gains = (duty && found.forced?.points) ?? [];
  const bands = duty?.limit === undefined ? [] : bandsAbove(gains, duty.limit / duty.amplitude);
  // The response starts a little above a speed of 0.
  const barred = bands.map(([from, to]): [number, number] => [
    from === gains[0]?.frequency ? slowest : speedAt(from),
    speedAt(to),
  ]);
  return {
    ...given,
    modes: found.modes,
    speeds: { slowest, fastest, unit, barred } satisfies Speeds,
    criticals: found.critical_speeds.filter(({ speed }) => speed >= slowest && speed <= fastest),
    points: gains.map(({ frequency, gain }): [number, number] => [speedAt(frequency), gain * (duty?.amplitude ?? 0)]),
    isUnbounded: extremesOf(gains).some(({ isPeak, isUnbounded }) => isPeak && isUnbounded),
    duty: gains.length > 0 ? duty : undefined,
  };
}

type Study = ReturnType<typeof studyOf>;

function rowsOf({ axis, speeds: { unit, barred }, criticals, modes, points, duty, forcing }: Study): Rows {
  const amplitude = duty ? [headingOf(`amplitude of ${duty.ends.output.path}`, duty.ends.outputUnit.unit)] : [];
  const row = (kind: string, speed: number, order?: number, mode?: number, size?: number) => [
    kind,
    speed / unit.factor,
    order,
    order && (order * speed) / (2 * Math.PI),
    mode === undefined ? undefined : mode + 1,
    modes[mode ?? -1]?.damping_ratio,
    ...(duty ? [size && size / duty.ends.outputUnit.factor] : []),
  ];
  return [
    ['row', headingOf(`speed of ${axis}`, unit.unit), 'order', 'frequency (Hz)', 'mode', 'damping ratio', ...amplitude],
    ...criticals.map(({ speed, order, mode }) => row('critical', speed, order, mode)),
    ...barred.flatMap(([from, to]) => [row('barred from', from, forcing?.order), row('barred to', to, forcing?.order)]),
    ...points.map(([speed, size]) => row('response', speed, forcing?.order, undefined, size)),
  ];
}

function verdictOf({
  speeds: { slowest, fastest, unit, barred },
  criticals,
  modes,
  duty,
  points,
  isUnbounded,
  forcing,
}: Study): string {
  const span = (from: number, to: number) => `from ${digits(from / unit.factor, 3)} to ${reading(to, unit, 3)}`;
  if (modes.length === 0 && !duty) return 'The machine has no mode at this moment, and so no critical speed.';
  const count =
    criticals.length === 0
      ? 'is no critical speed'
      : `${criticals.length === 1 ? 'is' : 'are'} ${counted(criticals.length, 'critical speed')}`;
  const opening = `There ${count} ${span(slowest, fastest)}.`;
  if (!duty) return opening;
  const [speed, size] = points.reduce((most, point) => (point[1] > most[1] ? point : most));
  const height = isUnbounded ? 'without bound' : `by up to ${reading(size, duty.ends.outputUnit, 3)}`;
  const peak = `Order ${forcing?.order} swings ${duty.ends.output.path} ${height}, at ${reading(speed, unit, 3)}.`;
  if (duty.limit === undefined) return `${opening} ${peak}`;
  const isCut = barred.some(([from, to]) => (from === slowest && slowest > 0) || to > fastest * (1 - 1e-5));
  const ranges = listed(barred.map(([from, to]) => span(from, to)));
  return `${opening} ${peak} ${barred.length > 0 ? `The speeds ${ranges} are barred${isCut ? ', and more may be beyond this range' : ''}.` : 'That is within the limit.'}`;
}

function Criticals({ study: { criticals, modes, speeds } }: { study: Study }) {
  const { shown, more } = usePaging(criticals);
  if (criticals.length === 0) return null;
  return (
    <div>
      <table class="criticals" aria-label="Critical speeds">
        <thead>
          <tr>
            {['Critical speed', 'Order', 'Mode', 'Hz', 'Damping'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ speed, order, mode }) => (
            <tr key={`${order} ${mode}`}>
              <th scope="row">{reading(speed, speeds.unit)}</th>
              <td>{digits(order)}</td>
              <td>{mode + 1}</td>
              <td>{digits(modes[mode]?.frequency ?? 0)}</td>
              <td>{digits(100 * (modes[mode]?.damping_ratio ?? 0), 3)} %</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}

function Findings({ study, found }: { study: Study; found: Result['found'] }) {
  const { speeds, duty, points, at, axis } = study;
  return (
    <>
      <p class="verdict" role="status">
        {verdictOf(study)}
      </p>
      <div class="side-by-side">
        <CampbellChart {...study} />
        {duty && (
          <ForcedChart
            {...{ speeds, points }}
            title={`Amplitude of ${duty.ends.output.path}`}
            limit={duty.limit}
            unit={duty.ends.outputUnit}
          />
        )}
        <Criticals study={study} />
      </div>
      <p class="footnote">
        The frequencies and the damping are those at {digits(at, 6)} s, when {axis} turns at{' '}
        {reading(found.speed, speeds.unit)}. They are drawn as the same at every speed, so look at other moments if a
        stiffness, a damping or a gear changes with it.
        {duty &&
          ' The curve is the steady swing about the mean from that order alone, whose Amplitude is taken as the same at every speed.'}
      </p>
      {duty && <Unsettled found={found} />}
    </>
  );
}

/** The speeds at which an order meets a mode, and those at which it shakes the machine beyond a limit. */
export function CampbellPanel(props: PanelProps) {
  const { bench, run } = props;
  const entries = new Entries(bench.view.choices);
  const { choices } = entries;
  const shafts = useMemo(() => shaftsOf(run), [run]);
  const axis = shafts.find((name) => name === choices.axis) ?? shafts[0];
  const unit = unitShown(bench, { unit: 'rad/s' });
  const orders = entries.orders(USUAL_ORDERS);
  const [slowest = 0, fastest] = entries.range('slowest', 'fastest', 'rad/s', unit, 0);
  const ends = useEnds(props);
  const order = entries.quantity('order', '', PLAIN, 1e-3, 1e4) ?? orders[0] ?? 1;
  const amplitude = ends && entries.quantity('amplitude', ends.input.unit, ends.inputUnit, TINY, HUGE);
  const limit = ends && entries.quantity('limit', ends.output.unit, ends.outputUnit, TINY, HUGE);
  const duty = ends && amplitude ? { ends, amplitude, limit } : undefined;
  const forcing = duty && { order, input: duty.ends.input.path, output: duty.ends.output.path };
  const [wantsDuty, setWantsDuty] = useState(false);
  const options =
    axis === undefined
      ? undefined
      : {
          axis,
          orders: [...new Set([...orders, ...(duty ? [order] : [])])].sort((one, other) => one - other),
          slowest,
          fastest,
          forcing,
        };
  const analysis = useAnalysis(props, 'campbell', entries, options);
  if (axis === undefined) return <p class="nothing">This machine has no shaft whose turns an order could count.</p>;

  const { result } = analysis;
  const study = result && studyOf(result, unit, duty);
  const shared = { bench, entries };
  const showsDuty = wantsDuty || !!(choices.order || choices.amplitude || choices.limit);
  return (
    <Frame
      {...{ bench, run, entries }}
      name="campbell"
      progress={analysis}
      warnings={result?.found.warnings}
      rows={study && (() => rowsOf(study))}
      fields={
        <>
          <span class="picker">
            <span aria-hidden="true">{LABELS.axis}</span>
            <Select
              label={LABELS.axis}
              options={shafts}
              chosen={axis}
              onChange={(name) => bench.choose({ axis: name })}
            />
          </span>
          <ChoiceField {...shared} name="orders" usual={USUAL_ORDERS} />
          <span class="picker">
            <ChoiceField {...shared} name="slowest" word="From" unit={unit.unit} usual={reading(0, unit)} />
            <ChoiceField
              {...shared}
              name="fastest"
              word="to"
              unit={unit.unit}
              usual={result ? reading(result.found.fastest, unit, 3) : typeset(unit.unit)}
            />
          </span>
        </>
      }
      moreFields={
        ends && (
          <details class="duty" open={showsDuty} onToggle={({ currentTarget }) => setWantsDuty(currentTarget.open)}>
            <summary>Barred range</summary>
            <div class="toolbar">
              <ChoiceField {...shared} name="order" usual={String(orders[0])} />
              <ChoiceField
                {...shared}
                name="amplitude"
                unit={ends.inputUnit.unit}
                usual={typeset(ends.inputUnit.unit)}
              />
              <PathFields {...{ bench, run, ends }} />
              <ChoiceField {...shared} name="limit" unit={ends.outputUnit.unit} usual={typeset(ends.outputUnit.unit)} />
            </div>
            {!duty && (
              <p class="footnote">
                Give the amplitude with which one order shakes the input, and the most that the output may swing.
              </p>
            )}
          </details>
        )
      }
    >
      {study && <Findings study={study} found={result.found} />}
    </Frame>
  );
}
