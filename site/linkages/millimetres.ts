import { quantity } from '../shell/format';

/** Lengths on the board are in millimetres, to a tenth. */
export function inMillimetres(metres: number): string {
  const tenths = Math.round(metres * 1e4);
  return quantity(tenths / 10, 'mm', tenths % 10 === 0 ? 0 : 1);
}
