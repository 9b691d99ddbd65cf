import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import { keepFitted, themedAxis, ticks } from '../shell/plot';

export interface Curve {
  label: string;
  /** A custom property of theme.css. */
  colour: string;
  width: number;
}

interface Props {
  title: string;
  unit: string;
  /** Follows each number on the x axis. */
  across: string;
  curves: Curve[];
  /** The x values, then each curve's. */
  data: (number | null)[][];
  /** The x of an upright line. */
  mark?: number;
  children?: ComponentChildren;
}

const HEIGHT = 170;

/** Curves over something other than time. */
export function Curves({ title, unit, across, curves, data, mark, children }: Props) {
  const area = useRef<HTMLDivElement>(null);
  const plot = useRef<UPlot>(undefined);
  const line = useRef(document.createElement('div'));

  useEffect(() => {
    const host = area.current;
    if (!host) return;
    const { axis, themed } = themedAxis(host);
    const chart = new UPlot(
      {
        width: host.clientWidth,
        height: HEIGHT,
        padding: [8, 22, 0, 0],
        legend: { show: false },
        cursor: { show: false },
        scales: { x: { time: false } },
        axes: [
          { ...axis, size: 22, space: 85, grid: { show: false }, values: ticks(across) },
          { ...axis, size: 46, space: 24, values: ticks('') },
        ],
        series: [
          {},
          ...curves.map(({ colour, width }) => ({
            stroke: themed(colour),
            width,
            spanGaps: true,
            points: { show: false },
          })),
        ],
      },
      [[]],
      host,
    );
    plot.current = chart;
    line.current.className = 'mark';
    chart.over.append(line.current);
    return keepFitted(chart, host);
  }, [curves, across]);

  useEffect(() => plot.current?.setData(data as UPlot.AlignedData), [data]);

  useEffect(() => {
    const [first, last] = [data[0]?.[0] ?? 0, data[0]?.at(-1) ?? 0];
    const share = ((mark ?? Number.NaN) - first) / (last - first);
    line.current.hidden = !(share >= 0 && share <= 1);
    line.current.style.left = `${100 * share}%`;
  }, [data, mark]);

  return (
    <figure class="chart">
      <figcaption>
        {title} <span>{unit}</span>
      </figcaption>
      <div class="plot" ref={area} style={{ height: `${HEIGHT}px` }} />
      <ul class="legend">
        {curves.map(({ label, colour }) => (
          <li key={label} style={{ '--swatch': `var(${colour})` }}>
            {label}
          </li>
        ))}
      </ul>
      {children}
    </figure>
  );
}
