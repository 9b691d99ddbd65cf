import { useMemo, useState } from 'preact/hooks';
import UPlot from 'uplot';
import type { Bench } from '../bench';
import { Remove, Select } from '../parts/inputs';
import { type Unit, unitsLike } from '../schema';
import { digits, fromSi, typeset, unitNamed } from '../units';
import { Chart } from './chart';
import type { Mark } from './marks';
import type { Range } from './range';
import type { Signal } from './signals';
import { useFileDrop } from './use-file-drop';

/** A signal's samples, in SI. Null is a sample that could not be had. */
export interface Curve {
  xs: number[];
  values: (number | null)[];
}

/** Measurements that are drawn under a signal's curve. */
export interface Underlay extends Curve {
  /** The signal's. */
  path: string;
  /** Where they come from. */
  source: string;
  mark: Mark;
}

interface Props {
  bench: Pick<Bench, 'view' | 'look'>;
  signals: Signal[];
  curveOf(signal: Signal): Curve;
  underlays?: Underlay[];
  /** Changes whenever the curves do. */
  edition: unknown;
  range: Range;
  /** The unit of the x axis. */
  across: string;
  dotted?: boolean;
  onZoom?(range: Range | undefined): void;
  onRemove?(signal: Signal): void;
  /** Files have been dropped on the chart of these signals. */
  onFiles?(files: File[], signals: Signal[]): void;
}

const COLOURS = ['--accent', '--loss-1', '--brass', '--loss-5', '--loss-4', '--ink', '--loss-6', '--loss-3'];

export function unitShown({ view }: Pick<Bench, 'view'>, { unit = '', isDifference }: Partial<Signal> = {}): Unit {
  const shown = unitNamed(unit, view.units[unit]);
  return isDifference ? { ...shown, offset: 0 } : shown;
}

/** A column's name in a CSV file. */
export const headingOf = (path: string, unit: string): string => (unit ? `${path} (${unit})` : path);

function nearest({ xs, values }: Curve, x: number | undefined): number | null | undefined {
  if (x === undefined) return values.at(-1);
  const after = xs.findIndex((sampled) => sampled >= x);
  if (after <= 0) return values.at(after);
  return values[x - (xs[after - 1] ?? 0) < (xs[after] ?? 0) - x ? after - 1 : after];
}

/** What a chart's heading calls a signal. A block's output is only "value", so its name says more. */
const titleOf = ({ path, output }: Signal): string =>
  output.replace(/\.\d+$/, '').replace(/\bvalue$/, (word) => /^(.*)\.value$/.exec(path)?.[1] ?? word);

/** Measurements have a value only where they reach. */
const measuredAt = (curve: Curve, x: number | undefined) =>
  x !== undefined && x >= (curve.xs[0] ?? 0) && x <= (curve.xs.at(-1) ?? 0) ? nearest(curve, x) : undefined;

function UnitChart({ bench, signals, curveOf, underlays, edition, onRemove, onFiles, across, ...rest }: Props) {
  const drop = useFileDrop(onFiles && ((files) => onFiles(files, signals)));
  const [pointed, setPointed] = useState<number>();
  const si = signals[0]?.unit ?? '';
  const unit = unitShown(bench, signals[0]);
  const colours = signals.map((_, index) => COLOURS[index % COLOURS.length] ?? '');
  const paths = signals.map(({ path }) => path);
  const under = underlays?.filter(({ path }) => paths.includes(path)) ?? [];
  // Among several signals, the colour says whose the measurements are.
  const underColours = under.map(({ path }) => (paths.length > 1 && colours[paths.indexOf(path)]) || '--muted');
  const columns = useMemo(() => {
    const converted = ({ xs, values }: Curve): UPlot.AlignedData => [
      xs,
      values.map((value) => (value === null ? null : fromSi(value, unit))),
    ];
    return UPlot.join([...under, ...signals.map(curveOf)].map(converted));
  }, [edition, underlays, unit.unit, JSON.stringify(paths)]);
  const title = [...new Set(signals.map(titleOf))].join(', ');
  const units = unitsLike(si).map((one) => one.unit);
  const suffix = across && ` ${typeset(across)}`;
  return (
    <figure class="chart signal-chart" {...drop}>
      <figcaption>
        <strong>{title}</strong>
        {units.length > 1 ? (
          <Select
            label={`Unit of ${title}`}
            options={units}
            chosen={unit.unit}
            titleOf={typeset}
            onChange={(chosen) => bench.look({ units: { ...bench.view.units, [si]: chosen } })}
          />
        ) : (
          <span>{typeset(si)}</span>
        )}
        {pointed !== undefined && <span class="pointed">at {digits(pointed) + suffix}</span>}
      </figcaption>
      <Chart
        {...rest}
        columns={columns}
        colours={[...underColours, ...colours]}
        marks={under.map(({ mark }) => mark)}
        label={`A plot of ${paths.join(', ')}${under[0] ? `, over ${under[0].source}` : ''}`}
        across={suffix}
        onPoint={setPointed}
      />
      <ul class="legend">
        {signals.map((signal, index) => {
          const value = nearest(curveOf(signal), pointed);
          return (
            <li key={signal.path} style={{ '--swatch': `var(${colours[index]})` }}>
              <span class="path">{signal.path}</span>
              <span class="value">{typeof value === 'number' && digits(fromSi(value, unit))}</span>
              {onRemove && <Remove label={`Stop plotting ${signal.path}`} onClick={() => onRemove(signal)} />}
            </li>
          );
        })}
        {under.map((underlay, index) => {
          const { path, source, mark } = underlay;
          const value = measuredAt(underlay, pointed);
          return (
            <li key={`under ${path}`} data-mark={mark} style={{ '--swatch': `var(${underColours[index]})` }}>
              <span class="path">{paths.length > 1 ? `${path} in ${source}` : source}</span>
              <span class="value">{typeof value === 'number' && digits(fromSi(value, unit))}</span>
            </li>
          );
        })}
      </ul>
    </figure>
  );
}

/** A chart for each unit among the signals. Plain numbers share one only with their namesakes. */
export function SignalCharts(props: Props) {
  const groupOf = ({ unit, output }: Signal) => unit || `.${output}`;
  return [...new Set(props.signals.map(groupOf))].map((group) => (
    <UnitChart key={group} {...props} signals={props.signals.filter((signal) => groupOf(signal) === group)} />
  ));
}
