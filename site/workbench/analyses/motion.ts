import type { MachineState, Report } from 'wheelwork';
import { minus, plus, turned, type Vector } from '../../shell/plane';
import { type Members, membersOf, valueAt } from '../document/values';
import { stateOf } from '../elements';
import { numberAt, type Signal } from '../plots/signals';
import type { Motion } from '../run/swinger';
import { digits } from '../units';
import type { Mode } from './shape';

// In radians. A linkage swings less, since its joints part with the square of a swing that is not small.
const MOST_TURN = { shaft: 0.6, linkage: 0.2 };
// In metres, for a mass. A body may go this share of the linkage's size.
const MOST_TRAVEL = 0.05;
const BODY_SHARE = 0.1;
// In Hz: the paces that the eye follows well.
const [SLOWEST, FASTEST] = [0.25, 0.6];
const LINKED_KINDS = ['body', 'pin', 'rod', 'coil', 'arm', 'pendulum'];
const EFFORTS = ['torque', 'force'];

/** A signal's key in a mode's `watched`. */
export const watchedPath = ({ steps }: Signal): string => steps.join('.');

const vectorOf = (value: unknown): Vector => (value ?? [0, 0]) as Vector;

function bodiesOf({ elements }: Report, rest: MachineState) {
  return Object.entries(elements)
    .filter(([, { kind }]) => kind === 'body')
    .map(([name, { settings, pivot }]) => {
      const { position, angle } = stateOf(rest, name) ?? {};
      const arm = turned(vectorOf(pivot ?? settings?.centre), Number(angle));
      return { name, arm, angle: Number(angle), centre: plus(vectorOf(position), arm) };
    });
}

type Body = ReturnType<typeof bodiesOf>[number];

/** The arrows of torques and forces are those of the run, and would pose as part of the shape. */
function withoutEfforts(rest: MachineState, { elements }: Report): MachineState {
  const state = structuredClone(rest);
  for (const name of Object.keys(elements)) {
    const own = membersOf(stateOf(state, name));
    for (const effort of EFFORTS.filter((one) => one in own)) {
      const value = own[effort];
      own[effort] = Array.isArray(value) ? value.map(() => 0) : 0;
    }
  }
  return state;
}

/** A body's origin may lie far from it, so it is the centre that goes in a straight line, and the origin that follows. */
function turnAboutCentre(state: MachineState, { name, arm, angle }: Body): void {
  const own = membersOf(stateOf(state, name));
  const turn = Number(own.angle) - angle;
  const straight = plus(arm, [-turn * arm[1], turn * arm[0]] as Vector);
  own.position = plus(vectorOf(own.position), minus(straight, turned(arm, turn)));
}

function paceWords(ratio: number): string {
  if (Math.abs(ratio - 1) < 0.05) return '';
  return ratio > 1 ? ` and slowed ${digits(ratio, 2)} times` : ` and sped up ${digits(1 / ratio, 2)} times`;
}

/** The state at rest plus a·cos ωt - b·sin ωt, as large and as slow as the eye needs. */
export function motionOf(mode: Mode, index: number, rest: MachineState, report: Report, signals: Signal[]): Motion {
  const bodies = bodiesOf(report, rest);
  const spread = (axis: 0 | 1) => {
    const places = bodies.map(({ centre }) => centre[axis]);
    return Math.max(...places) - Math.min(...places);
  };
  const bodyTravel = BODY_SHARE * Math.max(spread(0), spread(1), 0) || MOST_TRAVEL;
  const reach = bodies.length > 0 ? bodyTravel : MOST_TRAVEL;
  const parts = signals.map((signal) => {
    const { steps, unit, output } = signal;
    const [a, b] = mode.watched?.[watchedPath(signal)] ?? [0, 0];
    const kind = report.elements[steps.slice(1, -output.split('.').length).join('.')]?.kind ?? '';
    const turn = LINKED_KINDS.includes(kind) ? MOST_TURN.linkage : MOST_TURN.shaft;
    // A body's origin is no part of it, and a twist is only the difference of two other swings.
    const isFree = output === 'twist' || (kind === 'body' && output.startsWith('position'));
    return {
      steps,
      a,
      b,
      at: numberAt(rest, steps) ?? 0,
      excess: isFree ? 0 : Math.hypot(a, b) / (unit === 'm' ? reach : turn),
    };
  });
  const centreExcess = ({ name, arm }: Body) => {
    const of = (output: string) => mode.watched?.[`elements.${name}.${output}`] ?? [0, 0];
    const [x, y, angle] = [of('position.0'), of('position.1'), of('angle')];
    const phases = ([0, 1] as const).flatMap((at) => [x[at] - angle[at] * arm[1], y[at] + angle[at] * arm[0]]);
    return Math.hypot(...phases) / reach;
  };
  const excess = Math.max(...parts.map((part) => part.excess), ...bodies.map(centreExcess), 0);
  const moving = excess > 0 ? parts.filter(({ a, b }) => a !== 0 || b !== 0) : [];
  const pace = Math.min(Math.max(mode.frequency, SLOWEST), FASTEST);
  const calm = withoutEfforts(rest, report);
  const name = `mode ${index + 1}`;
  return {
    mode: index,
    caption:
      excess > 0
        ? `This is not the run, but the shape of ${name}, enlarged${paceWords(mode.frequency / pace)}.`
        : `This is not the run. Nothing that is drawn moves in ${name}.`,
    rest: calm,
    reach,
    shares: new Map(Object.entries(mode.shape)),
    stateAfter(seconds) {
      const state = { ...calm, elements: structuredClone(calm.elements) };
      // It sets out from rest, so that the picture does not jump.
      const phase = 2 * Math.PI * pace * seconds - Math.PI / 2;
      for (const { steps, at, a, b } of moving) {
        const owner = valueAt(state, steps.slice(0, -1)) as Members;
        owner[steps.at(-1) ?? ''] = at + (a * Math.cos(phase) - b * Math.sin(phase)) / excess;
      }
      for (const body of bodies) turnAboutCentre(state, body);
      return state;
    },
  };
}
