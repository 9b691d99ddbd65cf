import { resultOf } from '../document/evaluation';
import type { Unit } from '../schema';
import { siValueOf } from '../units';

const NO_PARAMETERS = {};

/** The size and the zero of any unit, as the core reads it. Nothing if it is not of the dimension of `si`. */
export function scaleOf(unit: string, si: string): Unit | undefined {
  if (unit === '' || unit === si) return { unit: si, factor: 1 };
  // The core converts only to its usual units. A formula checks any other.
  const isUsual = si !== '' && siValueOf(`1 ${si}`, si) !== undefined;
  const [offset, one] = [0, 1].map((amount) =>
    isUsual
      ? siValueOf(`${amount} ${unit}`, si)
      : resultOf(NO_PARAMETERS, `=${amount} [${unit}]${si && ` + 0 [${si}]`}`)?.value,
  );
  return offset === undefined || one === undefined ? undefined : { unit, factor: one - offset, offset };
}
