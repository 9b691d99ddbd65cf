import type { Modes } from 'wheelwork';
import { portsOf } from '../../shell/ports';
import type { Run } from '../run/run';
import { inWrittenOrder } from './paths';

export type Mode = Modes['modes'][number];

/** A spring between two of a shape's entries. */
export interface Span {
  name: string;
  a: string;
  b: string;
}

/** The entries of a machine's shapes in the order of its driveline, and the springs between them. */
export interface Line {
  keys: string[];
  spans: Span[];
  /** Some entries are angles, and others travels. */
  isMixed: boolean;
}

// A smaller share than this counts as standing still.
const STILL = 1e-6;

export function lineOf({ document, report }: Pick<Run, 'document' | 'report'>, modes: Mode[]): Line {
  // An axis that is held is part of the shape, but a body's place that no mode moves only crowds it.
  const given = inWrittenOrder(document, Object.keys(modes[0]?.shape ?? {})).filter(
    (key) => Object.hasOwn(report.elements, key) || modes.some(({ shape }) => Math.abs(shape[key] ?? 0) > STILL),
  );
  const neighbours = new Map(given.map((key): [string, string[]] => [key, []]));
  const ends = new Map<string, string[]>();
  for (const { element, shaft } of portsOf(report)) {
    if (neighbours.has(shaft)) ends.set(element, [...(ends.get(element) ?? []), shaft]);
  }
  const spans: Span[] = [];
  for (const [name, shafts] of ends) {
    for (const shaft of shafts) neighbours.get(shaft)?.push(...shafts.filter((other) => other !== shaft));
    const [a, b] = shafts;
    if (a && b && report.elements[name]?.kind === 'spring') spans.push({ name, a, b });
  }
  // Each train is walked from one of its ends, so that neighbours stand side by side.
  const keys = new Set<string>();
  const isEnd = (key: string) => new Set(neighbours.get(key)).size <= 1;
  const waiting = [...given.filter(isEnd), ...given].reverse();
  for (let key = waiting.pop(); key !== undefined; key = waiting.pop()) {
    if (!keys.has(key)) waiting.push(...(neighbours.get(key) ?? []).toReversed());
    keys.add(key);
  }
  const places = new Map([...keys].map((key, place) => [key, place]));
  const placeOf = ({ a, b }: Span) => (places.get(a) ?? 0) + (places.get(b) ?? 0);
  const isTravel = (key: string) =>
    /^(mass|slider)$/.test(report.elements[key]?.kind ?? '') || /\.position\.\d$/.test(key);
  spans.sort((one, other) => placeOf(one) - placeOf(other));
  return { keys: [...keys], spans, isMixed: new Set(given.map(isTravel)).size > 1 };
}

/** The springs whose ends swing against each other. `share` is how far from `a` the place that stands still lies. */
export function nodesOf({ shape }: Mode, { spans }: Line): (Span & { share: number })[] {
  return spans.flatMap((span) => {
    const [a = 0, b = 0] = [shape[span.a], shape[span.b]];
    return a * b < 0 && Math.min(Math.abs(a), Math.abs(b)) > STILL ** 2 ? [{ ...span, share: a / (a - b) }] : [];
  });
}

/** The whole swing of an entry, and its lead on the largest in radians. Damping can make them peak at different times. */
export function swingOf({ shape, watched = {} }: Mode, key: string): { size: number; phase: number } {
  const paths = ['', '.angle', '.position'].map((output) => `elements.${key}${output}`);
  const [a, b] = paths.map((path) => watched[path]).find(Boolean) ?? [shape[key] ?? 0, 0];
  return { size: Math.hypot(a, b), phase: Math.abs(b) > STILL * Math.abs(a) ? Math.atan2(b, a) : a < 0 ? Math.PI : 0 };
}
