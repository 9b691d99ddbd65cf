// What the core says of an outline, in the board's words and units.
import { figure } from '../../shell/format';
import type { Vector } from '../../shell/plane';
import { inPageWords, type ShownField } from '../../shell/refusal';
import { listed } from '../../workbench/units';
import { inMillimetres } from '../millimetres';
import { Refusal } from './elements';

const PLACE = /[[(](-?\d[\d.e+-]*), (-?\d[\d.e+-]*)[\])]/;
const SETTINGS: Record<string, string> = {
  base_radius: 'base radius',
  roller_radius: 'roller’s radius',
  centre_distance: 'centre distance',
  pin_radius: 'pin’s radius',
};

/** The first place that one of the core's messages gives. */
export function placeIn(message: string): Vector | undefined {
  const [, x, y] = PLACE.exec(message) ?? [];
  return x === undefined ? undefined : [Number(x), Number(y)];
}

export const placeText = ([x, y]: Vector): string => `x ${inMillimetres(x)}, y ${inMillimetres(y)}`;

export const inDegrees = (angle: number, decimals = 0): string => `${figure((angle * 180) / Math.PI, decimals)}°`;

export const undercutText = (ranges: Vector[]): string =>
  listed(ranges.map((range) => range.map((angle) => inDegrees(angle)).join(' to ')));

/** Of a body that was built alone. `field` is the one that was changed. */
export const inBoardWords = (message: string, field?: ShownField): string =>
  inPageWords(message, field ? { elements: field } : {})
    .replace(/(\d[\d.]*(?:e[+-]?\d+)?) m\b/g, (_, metres) => `${Number((1000 * metres).toPrecision(4))}\u00a0mm`)
    .replace(/ deg\b/g, '°')
    .replace(/\w+_\w+/g, (setting) => SETTINGS[setting] ?? setting);

export class OutlineRefusal extends Refusal {
  constructor(
    readonly fromCore: string,
    inWorld: (at: Vector) => Vector,
  ) {
    const place = /crosses/.test(fromCore) && placeIn(fromCore);
    super(place ? `The outline crosses or touches itself at ${placeText(inWorld(place))}.` : inBoardWords(fromCore));
  }
}
