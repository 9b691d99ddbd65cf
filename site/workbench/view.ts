import { membersOf, textOf } from './document/values';
import { PREFERRED_UNITS } from './units';

/** How a machine is looked at. Drafts and links store it. */
export interface View {
  /** The plotted paths. Left out, the page chooses. */
  plots?: string[];
  /** The unit in which to show each SI unit. */
  units: Record<string, string>;
  /** Playing pauses at this time. */
  duration?: number;
  speed: number;
}

export const PLAIN_VIEW: View = { units: PREFERRED_UNITS, speed: 1 };

const MOST_PLOTS = 200;
export const LATEST_S = 1e9;

const within = (value: unknown, least: number, most: number): number | undefined =>
  typeof value === 'number' && value >= least && value <= most ? value : undefined;

/** Takes what it can of a stored view, and the rest from the plain one. */
export function readView(stored: unknown): View {
  const { plots, units = PLAIN_VIEW.units, duration, speed } = membersOf(stored);
  return {
    plots: Array.isArray(plots) ? [...new Set(plots.slice(0, MOST_PLOTS).map(textOf))] : undefined,
    units: Object.fromEntries(Object.entries(membersOf(units)).map(([si, unit]) => [si, textOf(unit)])),
    duration: within(duration, Number.MIN_VALUE, LATEST_S),
    speed: within(speed, 1e-6, 1e6) ?? PLAIN_VIEW.speed,
  };
}
