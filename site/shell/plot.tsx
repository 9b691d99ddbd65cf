import { useEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { figure } from './format';
import type { History } from './history';

export interface Trace {
  label: string;
  /** One of the simulation's recorded paths. */
  path: string;
  /** A custom property of theme.css. */
  colour: string;
  /** In pixels. A broad trace still shows where a later one runs along it. */
  width?: number;
}

export interface Chart {
  title: string;
  unit: string;
  /** From SI to `unit`. */
  convert?(value: number): number;
  /** The axis reaches at least this high, so that a steady value looks steady. */
  leastTop: number;
  traces: Trace[];
}

/** What a plot needs of a simulation. */
export interface PlotSource {
  history: History;
  machine: { time: number };
  plotSpan: number;
  on(type: 'change' | 'frame', listener: () => void): () => void;
}

const HEIGHT = 140;
const REDRAW_MS = 30;

/** An axis in the theme's colours, and a function that gives a trace one of them. */
export function themedAxis(host: HTMLElement): { axis: UPlot.Axis; themed(property: string): () => string } {
  const style = getComputedStyle(host);
  const themed = (property: string) => () => style.getPropertyValue(property);
  const axis: UPlot.Axis = {
    font: `11px ${style.fontFamily}`,
    stroke: themed('--muted'),
    ticks: { show: false },
    grid: { stroke: themed('--line'), width: 1 },
  };
  return { axis, themed };
}

/** An axis's labels, with as many decimals as its stride has. */
export const ticks = (suffix: string) => (_: UPlot, values: number[], _axis: number, _space: number, stride: number) =>
  values.map((value) => figure(value, (String(Number(stride.toPrecision(3))).split('.')[1] ?? '').length) + suffix);

/** Keeps a plot as large as its host, and in the theme's colours. Returns the function that removes it. */
export function keepFitted(plot: UPlot, host: HTMLElement): () => void {
  const resizes = new ResizeObserver(() => {
    if (host.clientWidth > 0) plot.setSize({ width: host.clientWidth, height: host.clientHeight });
  });
  resizes.observe(host);
  const theme = matchMedia('(prefers-color-scheme: dark)');
  const redraw = () => plot.redraw();
  theme.addEventListener('change', redraw);
  return () => {
    resizes.disconnect();
    theme.removeEventListener('change', redraw);
    plot.destroy();
  };
}

/** The width of an upright axis, which grows for long labels so that none loses its sign. */
const labelWidth = (_: UPlot, labels: string[] | null): number =>
  7 + 7 * Math.max(5, ...(labels ?? []).map(({ length }) => length));

function optionsFor(chart: Chart, host: HTMLElement, simulation: PlotSource): UPlot.Options {
  const { axis, themed } = themedAxis(host);
  const timeRange = (): UPlot.Range.MinMax => {
    const end = Math.max(simulation.machine.time, simulation.plotSpan);
    return [end - simulation.plotSpan, end];
  };
  return {
    width: host.clientWidth,
    height: HEIGHT,
    padding: [8, 14, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: timeRange },
      y: { range: (_, min, max) => UPlot.rangeNum(Math.min(min, 0), Math.max(max, chart.leastTop), 0.1, true) },
    },
    axes: [
      { ...axis, size: 22, space: 60, grid: { show: false }, values: ticks(' s') },
      { ...axis, size: labelWidth, space: 24, values: ticks('') },
    ],
    series: [
      {},
      ...chart.traces.map(({ colour, width = 1.5 }) => ({ stroke: themed(colour), width, points: { show: false } })),
    ],
  };
}

/** Recorded paths against simulated time. */
export function Plot({ simulation, chart }: { simulation: PlotSource; chart: Chart }) {
  const area = useRef<HTMLDivElement>(null);
  const convert = chart.convert ?? ((value) => value);

  useEffect(() => {
    const host = area.current;
    if (!host) return;
    const plot = new UPlot(optionsFor(chart, host, simulation), [[]], host);
    let drawn = { at: 0, time: 0 };
    const draw = () => {
      const { history, machine } = simulation;
      drawn = { at: performance.now(), time: machine.time };
      plot.setData([[...history.times], ...chart.traces.map(({ path }) => history.of(path).map(convert))]);
    };
    const offChange = simulation.on('change', draw);
    const offFrame = simulation.on('frame', () => {
      if (simulation.machine.time !== drawn.time && performance.now() - drawn.at > REDRAW_MS) draw();
    });
    const resizes = new ResizeObserver(() => plot.setSize({ width: host.clientWidth, height: HEIGHT }));
    resizes.observe(host);
    const theme = matchMedia('(prefers-color-scheme: dark)');
    theme.addEventListener('change', draw);
    draw();
    return () => {
      offChange();
      offFrame();
      resizes.disconnect();
      theme.removeEventListener('change', draw);
      plot.destroy();
    };
  }, [simulation, chart]);

  return (
    <figure class="chart">
      <figcaption>
        {chart.title} <span>{chart.unit}</span>
      </figcaption>
      <div class="plot" ref={area} style={{ height: `${HEIGHT}px` }} />
      <ul class="legend">
        {chart.traces.map(({ label, colour }) => (
          <li key={label} style={{ '--swatch': `var(${colour})` }}>
            {label}
          </li>
        ))}
      </ul>
    </figure>
  );
}
