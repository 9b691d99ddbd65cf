import { figure, prefixed, quantity, toKmh, toRpm } from '../../shell/format';
import { plus, times, turned, type Vector } from '../../shell/plane';
import { kindNamed } from '../schema';
import { counted, typeset } from '../units';
import type { Instant, Swung } from './instant';
import { isStraight, type Part, shaftAt, teethOf } from './parts';
import { wheelUnder } from './rack-forms';

/** Two or three digits, without a prefix. */
function plain(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e7) return value.toExponential(1);
  return size < 1e-5
    ? '0'
    : figure(value, Math.min(5, Math.max(0, (size < 1 ? 1 : 2) - Math.floor(Math.log10(size * 1.0005)))));
}

const rpm = (speed: number) => `${plain(toRpm(speed))} rpm`;
const degrees = (angle: number) => `${figure((angle * 180) / Math.PI, 1)}°`;
const lengthOf = (vector: unknown) => (Array.isArray(vector) ? Math.hypot(...vector) : 0);

export const isSlipping = (part: Part, now: Instant) => now.number(part, 'engagement') > 0 && !now.of(part).locked;
export const isBeltSlipping = (belt: Part, now: Instant) =>
  Math.abs(now.number(belt, 'slip')) > 1e-6 * (1 + Math.abs(now.number(shaftAt(belt, 'a'), 'speed')));

/** Of a straight spring: how far `b` has gone ahead of `a`. */
export const stretchOf = (spring: Part, now: Instant) => -now.number(spring, 'twist');

/** In the unit that its axis is read in. */
function speedOf(axis: Part | undefined, speed: number): string {
  if (!axis || !isStraight(axis)) return rpm(speed);
  return wheelUnder(axis) ? quantity(toKmh(speed), 'km/h', 1) : prefixed(speed, 'm/s');
}

// A prefix on any other unit would be wrong, as on m², or odd, as on kg.
const PREFIXED_UNITS = ['m', 'm/s', 'N', 'N*m', 'W', 'J', 'V', 'A', 'Hz'];

function inUnit(value: number, unit: string): string {
  if (unit === 'rad/s') return rpm(value);
  if (unit === 'rad') return degrees(value);
  return PREFIXED_UNITS.includes(unit) ? prefixed(value, typeset(unit)) : `${plain(value)} ${typeset(unit)}`.trimEnd();
}

function blockValueOf(block: Part, now: Instant, hasVehicle: boolean): string {
  const [value, unit = ''] = [now.number(block, 'value'), (block.facts.units as { value?: string } | undefined)?.value];
  return unit === 'm/s' && hasVehicle ? quantity(toKmh(value), 'km/h', 1) : inUnit(value, unit);
}

/** The state has that of the frame's origin, which may lie anywhere. */
function centreVelocityOf(body: Part, now: Instant): Vector {
  const arm = turned((body.settings.centre ?? [0, 0]) as Vector, now.number(body, 'angle') + Math.PI / 2);
  return plus((now.of(body).velocity ?? [0, 0]) as Vector, times(arm, now.number(body, 'speed')));
}

function gearOf(gearbox: Part, now: Instant): string {
  const model = now.state?.models[gearbox.name];
  if (model?.grinding) return 'grinding';
  if (model && model.phase !== 'idle') return `shifting to ${model.target || 'neutral'}`;
  return model?.gear ? `in gear ${model.gear}` : 'neutral';
}

/** For a kind with no reading of its own. */
function firstOutputOf(part: Part, now: Instant): string {
  const { name = '', unit = '' } = kindNamed(part.kind, isStraight(part))?.['x-state'][0] ?? {};
  const value = now.of(part)[name];
  if (typeof value === 'boolean') return value ? name : `not ${name}`;
  if (typeof value === 'string') return value;
  return inUnit(typeof value === 'number' ? value : lengthOf(value), unit);
}

/** A shape has no speeds or forces, so only an axis has a figure. */
function shareOf(part: Part, { shares }: Swung): string {
  const share = shares.get(part.name);
  if (share === undefined) return '';
  return `${share >= 0.005 ? '+' : ''}${figure(share, 2)}`;
}

/** The few words under an element's name. In a machine with a vehicle, a block's speed is in km/h. */
export function readingOf(part: Part, now: Instant, hasVehicle = false): string {
  if (now.swung) return shareOf(part, now.swung);
  const number = (output: string) => now.number(part, output);
  const state = now.of(part);
  const slipping = () => `slips ${speedOf(part.ends[0]?.axis, Math.abs(number('slip')))}`;
  switch (part.kind) {
    case 'shaft':
    case 'motor':
    case 'pin':
      return rpm(number('speed'));
    case 'mesh':
    case 'gear_pair':
    case 'planetary':
      return teethOf(part)?.join(' : ') ?? `ratio ${Number(Number(part.facts.ratio).toPrecision(4))}`.replace('-', '−');
    case 'clutch':
    case 'brake':
      return state.locked ? 'locked' : isSlipping(part, now) ? slipping() : 'open';
    case 'belt':
      return isBeltSlipping(part, now) ? slipping() : prefixed(number('torque'), 'N·m');
    case 'rod':
    case 'coil':
      return part.settings.slack && number('tension') === 0 ? 'slack' : prefixed(number('tension'), 'N');
    case 'mass':
    case 'slider':
      return `${prefixed(number('position'), 'm')}, ${speedOf(part, number('speed'))}`;
    case 'tyre':
      return `slip ${quantity(100 * number('slip'), '%', Math.abs(number('slip')) < 0.1 ? 1 : 0)}`;
    case 'converter':
      return `speed ratio ${figure(number('speed_ratio'), 2)}`;
    case 'stop':
      return number('force') || number('torque') ? firstOutputOf(part, now) : 'clear';
    case 'signal':
    case 'lag':
    case 'integral':
    case 'sample':
    case 'pid':
      return blockValueOf(part, now, hasVehicle);
    case 'rule':
      return number('fired') === 0 ? 'waiting' : `fired ${number('fired')}×`;
    case 'assembly':
      return counted(part.members.length, 'element');
    case 'freewheel':
      return state.locked ? 'locked' : 'runs free';
    case 'spring':
      return isStraight(part) ? prefixed(stretchOf(part, now), 'm') : `twist ${degrees(number('twist'))}`;
    case 'differential':
      return `2 × ${prefixed(number('torque'), 'N·m')}`;
    case 'gearbox':
      return gearOf(part, now);
    case 'transaxle':
      return quantity(toKmh(number('road_speed')), 'km/h', 1);
    case 'pedal':
      return quantity(100 * number('value'), '%');
    case 'pendulum':
      return degrees(number('angle'));
    case 'weight':
      return state.landed
        ? 'landed'
        : `${prefixed(Math.abs(number('fallen')), 'm')} ${number('fallen') < 0 ? 'up' : 'down'}`;
    case 'escapement':
      return `${number('beats')} ${number('beats') === 1 ? 'beat' : 'beats'}`;
    case 'body':
      if (part.settings.fixed) return 'fixed';
      return part.hinged ? rpm(number('speed')) : quantity(lengthOf(centreVelocityOf(part, now)), 'm/s', 2);
    case 'contact':
      return `${number('impacts')} ${number('impacts') === 1 ? 'impact' : 'impacts'}`;
    case 'force':
    case 'load':
      if (isStraight(part)) return prefixed(number('force'), 'N');
      return lengthOf(state.force) === 0 && lengthOf(state.torque) > 0
        ? prefixed(lengthOf(state.torque), 'N·m')
        : prefixed(lengthOf(state.force), 'N');
    case 'arm':
      return `${part.facts.joints} ${part.facts.joints === 1 ? 'joint' : 'joints'}`;
    case 'part':
      return `${plain(Number(part.facts.mass))} kg`;
    default:
      return firstOutputOf(part, now);
  }
}
