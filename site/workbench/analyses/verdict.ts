import type { Modes } from 'wheelwork';
import { counted, digits, listed } from '../units';
import { isUndamped } from './response';

/** The core has frozen a machine that is not steady. */
const isFrozen = ({ warnings }: Modes): boolean => warnings.some((warning) => warning.startsWith('at: '));

function growthOf({ modes, real }: Modes): string {
  const rates = modes.map(({ frequency, damping_ratio }) => -damping_ratio * 2 * Math.PI * frequency);
  const fastest = Math.max(...rates, ...real);
  const mode = rates.indexOf(fastest);
  return `${mode < 0 ? 'a small disturbance' : `mode ${mode + 1}`} doubles every ${digits(Math.LN2 / fastest, 3)} s`;
}

/** Whether small motions die away, in a sentence. */
export function stabilityOf(found: Modes): string {
  const { modes, real, rigid, stable } = found;
  if (!stable) {
    return isFrozen(found)
      ? `Frozen at this instant, ${growthOf(found)}. The machine is not steady, so that need not mean that it is unstable.`
      : `It is unstable: ${growthOf(found)}.`;
  }
  const undamped = modes.flatMap((mode, index) => (isUndamped(mode) ? [String(index + 1)] : []));
  if (undamped.length > 0) {
    const names =
      undamped.length === 1 ? `mode ${undamped[0]}, so it swings` : `modes ${listed(undamped)}, so they swing`;
    return `No disturbance grows, but nothing damps ${names} for ever.`;
  }
  if (modes.length > 0) return 'It is stable: every vibration dies away.';
  if (real.length > 0) return 'It is stable: a disturbance settles without swinging.';
  return rigid > 0 ? 'Nothing pulls it back, so it has nothing to swing about.' : 'All of it is held or prescribed.';
}

export function countsOf({ modes, rigid }: Modes, at: number): string {
  const count = (number: number, noun: string) => (number === 0 ? `no ${noun}` : counted(number, noun));
  return `At ${digits(at, 6)} s it has ${count(modes.length, 'mode')} and ${count(rigid, 'rigid motion')}.`;
}
