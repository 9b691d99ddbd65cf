import type { Machine } from 'wheelwork';
import { History } from '../../shell/history';

/** An element that puts power in along an axis. */
export interface Motor {
  name: string;
  effort: 'torque' | 'force';
}

/** A recorded figure, in SI. */
export interface Column {
  key: string;
  heading: string;
}

const MOTORS = ['drive', 'torque', 'dc_motor', 'engine', 'force'];
const POINT_OUTPUTS = ['position', 'velocity', 'acceleration'].flatMap((output) => [`${output}.0`, `${output}.1`]);
const POINT_FIGURES = { x: 'm', y: 'm', speed: 'm/s', acceleration: 'm/s^2' };
const ENERGY_FIGURES = { input: 'energy put in', stored: 'energy stored since the start', lost: 'energy lost' };
/** Seconds of the wall clock that the plots show. */
const SHOWN_S = 8;
const MOST_SAMPLES = 1000;

/** The recent past of one machine: its motors' and contacts' forces, the motion of every named point, and its energy. */
export class RunRecord {
  readonly motors: Motor[];
  /** Those between outlines. */
  readonly contacts: string[];
  /** As paths, such as `shin.points.foot`. */
  readonly points: string[];
  readonly history: History;
  private readonly read: () => Float64Array;

  /** @param pace Simulated seconds in a second. */
  constructor(
    readonly machine: Machine,
    private readonly storedAtStart: number,
    pace: number,
  ) {
    const entries = Object.entries(machine.report().elements);
    this.motors = entries
      .filter(([, { kind = '', straight }]) => MOTORS.includes(kind) && (kind !== 'force' || straight))
      .map(([name, { straight }]) => ({ name, effort: straight ? 'force' : 'torque' }));
    this.contacts = entries.flatMap(([name, { kind, settings }]) =>
      kind === 'contact' && settings?.between ? [name] : [],
    );
    this.points = entries.flatMap(([name, { kind, settings }]) =>
      Object.keys((kind === 'body' && settings?.points) || {}).map((point) => `${name}.points.${point}`),
    );
    this.read = machine.watch([
      ...Object.keys(ENERGY_FIGURES).map((figure) => `energy.${figure}`),
      ...this.motors.map(({ name, effort }) => `elements.${name}.${effort}`),
      ...this.contacts.map((name) => `elements.${name}.force`),
      ...this.points.flatMap((point) => POINT_OUTPUTS.map((output) => `elements.${point}.${output}`)),
    ]);
    const keys = this.columns(this.points).map(({ key }) => key);
    this.history = new History(keys, SHOWN_S * pace);
    this.sample(pace);
  }

  /** Those of the energy, the motors and the contacts, and then those of the points asked for. */
  columns(points: string[]): Column[] {
    return [
      ...Object.entries(ENERGY_FIGURES).map(([key, label]) => ({ key, heading: `${label} (J)` })),
      ...this.motors.map(({ name, effort }) => ({
        key: `${name}.${effort}`,
        heading: `${name}.${effort} (${effort === 'force' ? 'N' : 'N*m'})`,
      })),
      ...this.contacts.map((name) => ({ key: `${name}.force`, heading: `${name}.force (N)` })),
      ...points.flatMap((point) =>
        Object.entries(POINT_FIGURES).map(([figure, unit]) => ({
          key: `${point}.${figure}`,
          heading: `${point} ${figure} (${unit})`,
        })),
      ),
    ];
  }

  /** Call it after each step. It skips an instant that is too close to the last to be seen. */
  sample(pace: number): void {
    const { history, machine } = this;
    history.span = SHOWN_S * pace;
    if (machine.time - (history.times.at(-1) ?? -Infinity) < history.span / MOST_SAMPLES) return;
    const [input = 0, stored = 0, lost = 0, ...rest] = this.read();
    const values = [
      input,
      stored - this.storedAtStart,
      lost,
      ...rest.splice(0, this.motors.length + this.contacts.length),
    ];
    for (let first = 0; first < rest.length; first += POINT_OUTPUTS.length) {
      const [x = 0, y = 0, vx = 0, vy = 0, ax = 0, ay = 0] = rest.slice(first, first + POINT_OUTPUTS.length);
      values.push(x, y, Math.hypot(vx, vy), Math.hypot(ax, ay));
    }
    history.record(machine.time, values);
  }

  /** What the plots show, under a row of headings. */
  table(point: string | undefined): (string | number)[][] {
    const columns = this.columns(point ? [point] : []);
    const values = columns.map(({ key }) => this.history.of(key));
    return [
      ['time (s)', ...columns.map(({ heading }) => heading)],
      ...this.history.times.map((time, row) => [time, ...values.map((column) => column[row] as number)]),
    ];
  }
}
