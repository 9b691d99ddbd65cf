import { membersOf, textOf } from './document/values';
import { PREFERRED_UNITS } from './units';

const CHOICE_NAMES = [
  'at',
  'axis',
  'orders',
  'slowest',
  'fastest',
  'input',
  'output',
  'lowest',
  'highest',
  'order',
  'amplitude',
  'limit',
] as const;

export type ChoiceName = (typeof CHOICE_NAMES)[number];

/** The fields of Modes, Campbell and Bode as they were typed, with their units. The page fills in those left out. */
export type Choices = Partial<Record<ChoiceName, string>>;

/** How a machine is looked at. Drafts and links store it. */
export interface View {
  /** The plotted paths. Left out, the page chooses. */
  plots?: string[];
  /** The unit in which to show each SI unit. */
  units: Record<string, string>;
  /** Playing pauses at this time. */
  duration?: number;
  speed: number;
  /** The open tab of the results. */
  tab?: string;
  choices?: Choices;
}

export const PLAIN_VIEW: View = { units: PREFERRED_UNITS, speed: 1 };

const MOST_PLOTS = 200;
const LONGEST_CHOICE = 1000;
export const LATEST_S = 1e9;

const within = (value: unknown, least: number, most: number): number | undefined =>
  typeof value === 'number' && value >= least && value <= most ? value : undefined;

function readChoices(stored: unknown): Choices | undefined {
  const texts = CHOICE_NAMES.map((name) => [name, textOf(membersOf(stored)[name]).slice(0, LONGEST_CHOICE)]);
  const given = texts.filter(([, text]) => text);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** Takes what it can of a stored view, and the rest from the plain one. */
export function readView(stored: unknown): View {
  const { plots, units = PLAIN_VIEW.units, duration, speed, tab, choices } = membersOf(stored);
  return {
    plots: Array.isArray(plots) ? [...new Set(plots.slice(0, MOST_PLOTS).map(textOf))] : undefined,
    units: Object.fromEntries(Object.entries(membersOf(units)).map(([si, unit]) => [si, textOf(unit)])),
    duration: within(duration, Number.MIN_VALUE, LATEST_S),
    speed: within(speed, 1e-6, 1e6) ?? PLAIN_VIEW.speed,
    tab: textOf(tab) || undefined,
    choices: readChoices(choices),
  };
}
