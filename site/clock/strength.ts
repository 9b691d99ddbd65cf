import { prefixed, quantity } from '../shell/format';
import { type Design, rounded } from './design';

const USUAL_WEIGHTS = { min: 0.2, max: 15, step: 0.1 };

/** How the page shows the strength of a clock's source, if it has a steady one. */
export function strengthOf({ sources, strength }: Design): { label: string; text: string } | undefined {
  const kind = sources[0]?.kind;
  if (strength === undefined) return undefined;
  if (kind === 'spring') return { label: 'Spring’s stiffness', text: prefixed(strength, 'N·m/rad') };
  if (kind === 'torque') return { label: 'Torque', text: prefixed(strength, 'N·m') };
  const decimals = strength < 0.1 ? 3 : Number(strength.toFixed(1)) === strength ? 1 : 2;
  return { label: 'Weight', text: quantity(strength, 'kg', decimals) };
}

/** The range of its slider, which reaches from far too little to too much. */
export function strengthRangeOf({ sources, strength = 0 }: Design): typeof USUAL_WEIGHTS {
  const isUsualWeight = sources[0]?.kind === 'weight' && strength >= 1 && strength <= 12;
  if (isUsualWeight || strength === 0) return USUAL_WEIGHTS;
  const step = rounded(10 ** Math.floor(Math.log10(strength / 20)));
  return { min: step, max: rounded(3 * strength, 2), step };
}
