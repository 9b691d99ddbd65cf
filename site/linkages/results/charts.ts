import type { Chart } from '../../shell/plot';
import type { RunRecord } from './record';

const COLOURS = ['--brass', '--accent', '--loss-1', '--loss-5', '--loss-4', '--loss-3'];
// Low enough for a linkage of a few centimetres, and high enough to hide rounding errors.
const LEAST_TOP = 0.01;

/** "shin.points.foot" is "foot of shin". */
export const titleOfPoint = (point: string): string => point.replace(/^(.*)\.points\.(.*)$/s, '$2 of $1');

/** One for the motors that turn, and one for those that push, where there are any. */
export function motorCharts({ motors }: RunRecord): Chart[] {
  const charts = [
    { effort: 'torque', title: 'Motor’s torque', unit: 'N·m' },
    { effort: 'force', title: 'Driving force', unit: 'N' },
  ].map(({ effort, ...heading }) => ({
    ...heading,
    leastTop: LEAST_TOP,
    traces: motors
      .filter((motor) => motor.effort === effort)
      .map(({ name }, index) => ({
        label: name,
        path: `${name}.${effort}`,
        colour: COLOURS[index % COLOURS.length] as string,
      })),
  }));
  return charts.filter(({ traces }) => traces.length > 0);
}

/** The sum of each contact's normal forces. The CSV has those for which there is no colour left. */
export function contactCharts({ contacts }: RunRecord): Chart[] {
  const traces = contacts
    .slice(0, COLOURS.length)
    .map((name, index) => ({ label: name, path: `${name}.force`, colour: COLOURS[index] as string }));
  return traces.length > 0 ? [{ title: 'Contact force', unit: 'N', leastTop: LEAST_TOP, traces }] : [];
}

export function pointCharts(point: string): Chart[] {
  return [
    { figure: 'speed', title: 'Speed', unit: 'm/s' },
    { figure: 'acceleration', title: 'Acceleration', unit: 'm/s²' },
  ].map(({ figure, ...heading }) => ({
    ...heading,
    leastTop: LEAST_TOP,
    traces: [{ label: titleOfPoint(point), path: `${point}.${figure}`, colour: '--accent' }],
  }));
}

export const ENERGY_CHART: Chart = {
  title: 'Energy',
  unit: 'J, since the start',
  leastTop: LEAST_TOP,
  traces: [
    { label: 'Put in', path: 'input', colour: '--brass', width: 4 },
    { label: 'Stored', path: 'stored', colour: '--accent' },
    { label: 'Lost as heat', path: 'lost', colour: '--loss-1' },
  ],
};
