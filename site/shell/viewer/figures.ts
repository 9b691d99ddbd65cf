import type { ElementState, Solid } from 'wheelwork';
import { capitalised, figure, prefixed, quantity, toRpm } from '../format';

/** A term and its value, as a card lists them. */
export type Entry = [term: string, value: string];

export const MATERIALS: Record<Solid['material'], string> = {
  steel: 'ground steel',
  forged: 'forged steel',
  brass: 'brass',
  aluminium: 'cast aluminium',
  iron: 'cast iron',
  lining: 'friction lining',
  rubber: 'rubber',
  paint: 'painted metal',
  oil: 'gear oil',
};

const plain = (value: number) => String(Number(value.toPrecision(4))).replace('-', '−');
const inUnit = (unit: string, size: number) => (value: number) => `${plain(value / size)}\u00a0${unit}`;
const length = (metres: number) => (Math.abs(metres) < 1 ? inUnit('mm', 1e-3) : inUnit('m', 1))(metres);
const degrees = (angle: number) => `${figure((angle * 180) / Math.PI, 1)}°`;

/** The core's figures and chosen settings that can be written, in a card's order. */
const SIZES = new Map<string, (value: number) => string>([
  ['teeth', plain],
  ['planets', plain],
  ['planet_teeth', plain],
  ['module', length],
  ['shift', plain],
  ['helix', (angle) => (angle === 0 ? 'spur' : degrees(Math.abs(angle)))],
  ['pressure_angle', degrees],
  ['splines', plain],
  ['count', plain],
  ...[
    'pitch_diameter',
    'diameter',
    'radius',
    'length',
    'lead',
    'width',
    'thickness',
    'depth',
    'bore',
    'backlash',
    'place',
  ].map((name) => [name, length] as const),
  ['mass', (mass) => (mass < 1 ? inUnit('g', 1e-3) : inUnit('kg', 1))(Number(mass.toPrecision(3)))],
]);

export const termOf = (name: string): string => capitalised(name.replaceAll('_', ' '));

/** A setting that is not known here is given as the core has it, in SI. */
export const sizeText = (name: string, value: number | number[]): string =>
  [value]
    .flat()
    .map(SIZES.get(name) ?? plain)
    .join(name === 'teeth' ? ' : ' : ', ');

export const figuresOf = ({ figures }: Solid): Entry[] =>
  [...SIZES].flatMap(([name, text]): Entry[] =>
    figures[name] === undefined ? [] : [[termOf(name), text(figures[name])]],
  );

function rpm(speed: number): string {
  const size = Math.abs(toRpm(speed));
  return quantity(toRpm(speed), 'rpm', size >= 100 || size < 5e-4 ? 0 : size >= 1 ? 1 : 3);
}

/** The few outputs that tell most of an element, of which some are in metres on a `straight` one. */
export function readingsOf(state: ElementState, straight: boolean): Entry[] {
  const withPrefix = (unit: string) => (value: number) => prefixed(value, unit);
  const outputs = {
    position: withPrefix('m'),
    speed: straight ? withPrefix('m/s') : rpm,
    velocity: withPrefix('m/s'),
    torque: withPrefix('N·m'),
    force: withPrefix('N'),
    tension: withPrefix('N'),
    current: withPrefix('A'),
    fallen: withPrefix('m'),
    amplitude: degrees,
  };
  const entries = Object.entries(outputs).flatMap(([output, text]): Entry[] => {
    const value = state[output];
    // Of a vector its size is given, which for a place would say nothing.
    const amount = Array.isArray(value) && output !== 'position' ? Math.hypot(...value) : value;
    return typeof amount === 'number' ? [[termOf(output), text(amount)]] : [];
  });
  return typeof state.locked === 'boolean' ? [...entries, ['Locked', state.locked ? 'yes' : 'no']] : entries;
}
