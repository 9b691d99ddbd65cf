import { useEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import { keepFitted, themedAxis } from '../../shell/plot';
import { digits } from '../units';
import { type Mark, markedSeries } from './marks';
import type { Range } from './range';
import { zoomByTouch } from './touch-zoom';
import { trace } from './trace';

/** The values across, then those of each curve. A curve bridges `undefined`, and breaks at `null`. */
export type Columns = UPlot.AlignedData;

interface Props {
  /** For those who cannot see it. */
  label: string;
  /** Custom properties of theme.css, one for each curve. */
  colours: string[];
  /** For each curve that is not a line. */
  marks?: (Mark | undefined)[];
  columns: Columns;
  range: Range;
  /** Follows each number on the x axis. */
  across: string;
  dotted?: boolean;
  onPoint(x: number | undefined): void;
  /** A drag or a pinch gives a range, and a double click none. */
  onZoom?(range: Range | undefined): void;
}

const HEIGHT = 168;
// A close match needs more room to be judged.
const MEASURED_HEIGHT = 240;
const DIGIT_WIDTH = 6.6;
// Below this share of its size a signal's wobble is the integrator's, and is drawn as the flat line that it is.
const FLAT = 1e-7;

function upright(_: UPlot, least: number | null, most: number | null): UPlot.Range.MinMax {
  const [low, high] = [least ?? 0, most ?? 0];
  const size = Math.max(Math.abs(low), Math.abs(high));
  if (high - low > FLAT * size) return UPlot.rangeNum(low, high, 0.1, true);
  return size === 0 ? [-1, 1] : UPlot.rangeNum(Math.min(low, 0), Math.max(high, 0), 0.1, true);
}

/** The least pixels between two ticks. A small chart has them closer, or it would be left with only one. */
const spaced =
  (usual: number): UPlot.Axis.Space =>
  (_plot, _axis, _least, _most, length) =>
    Math.max(Math.min(usual, length / 3.5), usual / 2);

export function Chart(props: Props) {
  const { label, colours, marks = [], columns, range, dotted = false } = props;
  const height = marks.some(Boolean) ? MEASURED_HEIGHT : HEIGHT;
  const area = useRef<HTMLDivElement>(null);
  const plot = useRef<UPlot>(undefined);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    const host = area.current;
    if (!host) return;
    const { axis, themed } = themedAxis(host);
    const zoom = (self: UPlot) => {
      const { left, width } = self.select;
      if (width > 4) latest.current.onZoom?.([self.posToVal(left, 'x'), self.posToVal(left + width, 'x')]);
      self.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
    };
    const point = (self: UPlot) => {
      const { left = -1 } = self.cursor;
      latest.current.onPoint(left < 0 ? undefined : self.posToVal(left, 'x'));
    };
    const labels = (ticks: number[]) => ticks.map((tick) => digits(tick, 9));
    let pinched: Range | undefined;
    const chart = new UPlot(
      {
        width: host.clientWidth,
        height,
        padding: [8, 22, 0, 0],
        pxAlign: 0,
        legend: { show: false },
        cursor: {
          y: false,
          points: { show: false },
          drag: { x: !!latest.current.onZoom, setScale: false },
          bind: { dblclick: () => () => latest.current.onZoom?.(undefined) ?? null },
        },
        hooks: { setSelect: [zoom], setCursor: [point] },
        scales: { x: { time: false, range: () => pinched ?? latest.current.range }, y: { range: upright } },
        axes: [
          {
            ...axis,
            size: 22,
            space: spaced(75),
            values: (_, ticks) => labels(ticks).map((tick) => tick + latest.current.across),
          },
          {
            ...axis,
            space: spaced(26),
            values: (_, ticks) => labels(ticks),
            size: (_, ticks) => 14 + DIGIT_WIDTH * Math.max(4, ...(ticks ?? []).map((tick) => tick.length)),
          },
        ],
        series: [
          {},
          ...colours.map((colour, index) =>
            marks[index]
              ? markedSeries(marks[index], themed(colour))
              : {
                  stroke: themed(colour),
                  width: 1.5,
                  paths: trace,
                  points: { show: dotted, size: 5, fill: themed(colour) },
                },
          ),
        ],
      },
      latest.current.columns,
      host,
    );
    const preview = (shown?: Range) => {
      pinched = shown;
      chart.setData(latest.current.columns);
    };
    if (latest.current.onZoom) zoomByTouch(chart, preview, (wanted) => latest.current.onZoom?.(wanted));
    plot.current = chart;
    return keepFitted(chart, host);
  }, [colours.join(), marks.join(), dotted]);

  useEffect(() => plot.current?.setData(columns), [columns, range[0], range[1]]);

  return <div class="plot" ref={area} role="img" aria-label={label} style={{ height: `${height}px` }} />;
}
