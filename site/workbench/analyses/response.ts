import type { FrequencyResponse, MachineDocument, Modes } from 'wheelwork';

/** The document has the live commands up to `at` in its script. */
export interface Moment {
  document: MachineDocument;
  at: number;
}

export interface Path {
  input: string;
  output: string;
}

/** Its phases are unwrapped. */
export type Curve = FrequencyResponse;
export type Point = Curve['points'][number];
/** In Hz. */
type Band = readonly [from: number, to: number];
type Mode = Modes['modes'][number];

const EVEN_POINTS = 1000;
// A peak is about twice its damping ratio wide, as a share of its frequency.
const POINTS_A_RATIO = 8;
const WINDOW_RATIOS = 8;
const WINDOW_POINTS = 2 * WINDOW_RATIOS * POINTS_A_RATIO + 1;
// The count is even, so that no point falls on a mode or a notch that has no damping.
const GAP_POINTS = 60;
const MOST_GAPS = 16;
const STEEP = (20 * Math.PI) / 180;
const HALF_TURN_LESS_A_LITTLE = 0.95 * Math.PI;
// Below this share of the largest gain there may be only rounding.
const NOISE = 1e-13;
const TURN = 2 * Math.PI;

export const isUndamped = ({ damping_ratio }: Mode): boolean => Math.abs(damping_ratio) < 1e-7;

const wrapped = (angle: number): number => angle - TURN * Math.round(angle / TURN);

/** Whole decades round all the eigenvalues, for each end that is not given. */
export function usualBand({ modes, real }: Modes, lowest?: number, highest?: number): Band {
  const swinging = modes.map(({ frequency }) => frequency);
  const corners = swinging.length > 0 ? swinging : real.length > 0 ? real.map((rate) => Math.abs(rate) / TURN) : [1];
  const from = 10 ** Math.floor(Math.log10(Math.min(...corners) / 4));
  const to = 10 ** Math.ceil(Math.log10(Math.max(...corners) * 2));
  return [lowest ?? Math.min(from, (highest ?? Infinity) / 100), highest ?? Math.max(to, (lowest ?? 0) * 100)];
}

/** Without damping the phase jumps by half a turn. It falls at a mode and rises at a notch, as with a little damping. */
export function unwrapped(points: Point[], modes: Mode[]): Point[] {
  const [first, second] = points;
  if (!first || !second) return points;
  // Each integration brings a quarter turn of lag, so the slope tells which turn the phase starts in.
  const slope = Math.round(Math.log(second.gain / first.gain) / Math.log(second.frequency / first.frequency)) || 0;
  const middle = ((Math.min(Math.max(slope, -4), 4) - 0.9) * Math.PI) / 2;
  let last = { ...first, phase: middle + wrapped(first.phase - middle) };
  return points.map((point) => {
    let step = wrapped(point.phase - last.phase);
    if (Math.abs(step) > HALF_TURN_LESS_A_LITTLE) {
      const passesMode = modes.some(({ frequency }) => frequency >= last.frequency && frequency <= point.frequency);
      if (step > 0 === passesMode) step -= Math.sign(step) * TURN;
    }
    last = { ...point, phase: last.phase + step };
    return last;
  });
}

const floorOf = (points: Point[]): number => NOISE * points.reduce((most, { gain }) => Math.max(most, gain), 0);

/** The gaps across which the phase turns too fast for the points, as it does at a sharp notch. */
function steepGaps(points: Point[], modes: Mode[]): Band[] {
  const floor = floorOf(points);
  const gaps = points.flatMap((point, index): Band[] => {
    const next = points[index + 1];
    const isSteep = next && point.gain > floor && Math.abs(wrapped(next.phase - point.phase)) > STEEP;
    return isSteep ? [[point.frequency, next.frequency]] : [];
  });
  return gaps.filter(([from, to]) => !modes.some(({ frequency }) => frequency >= from && frequency <= to));
}

/** The core's response on an even grid, with more points wherever that grid would miss or clip a peak or a notch. */
export function traced(
  core: typeof import('wheelwork'),
  { document, at }: Moment,
  { input, output }: Path,
  [lowest, highest]: Band,
  { modes }: Modes,
  tell: (share: number) => void,
): Curve {
  const over = ([from, to]: Band, count: number) =>
    core.response(document, { at, input, output, frequencies: { from, to, count } });
  const around = (frequency: number, reach: number): Band => [frequency / Math.exp(reach), frequency * Math.exp(reach)];
  const stride = Math.log(highest / lowest) / (EVEN_POINTS - 1);
  const sharp = modes.filter(
    ({ frequency, damping_ratio }) =>
      frequency >= lowest && frequency <= highest && Math.abs(damping_ratio) < POINTS_A_RATIO * stride,
  );
  // A round end of the range may be the very frequency of a mode with no damping, where the gain has no value.
  const isPole = (end: number) => modes.some((mode) => isUndamped(mode) && Math.abs(mode.frequency / end - 1) < 1e-9);
  const even = over(
    [lowest * (isPole(lowest) ? 1 + 1e-6 : 1), highest * (isPole(highest) ? 1 - 1e-6 : 1)],
    EVEN_POINTS,
  );
  let points = even.points;
  const add = (band: Band, count: number, share: number) => {
    const more = over(band, count).points.filter(({ frequency }) => frequency > lowest && frequency < highest);
    const all = [...points, ...more].sort((one, other) => one.frequency - other.frequency);
    points = all.filter(({ frequency }, index) => frequency > (all[index - 1]?.frequency ?? 0) * (1 + 1e-12));
    tell(share);
  };
  for (const [index, mode] of sharp.entries()) {
    const share = (0.8 * (index + 1)) / sharp.length;
    if (isUndamped(mode)) add(around(mode.frequency, 3 * stride), GAP_POINTS, share);
    else add(around(mode.frequency, WINDOW_RATIOS * Math.abs(mode.damping_ratio)), WINDOW_POINTS, share);
  }
  const gaps = steepGaps(points, modes).slice(0, MOST_GAPS);
  for (const [index, gap] of gaps.entries()) add(gap, GAP_POINTS, 0.8 + (0.2 * (index + 1)) / gaps.length);
  return { points: unwrapped(points, modes), warnings: even.warnings };
}

export interface Extreme {
  /** Its place among the points. */
  index: number;
  isPeak: boolean;
  /** Nothing damps it, so the gain of the nearest point says nothing. */
  isUnbounded: boolean;
}

// A wobble that is smaller than this ratio is no peak and no notch.
const PROMINENCE = 1.02;

/** The peaks and the notches, lowest first. */
export function extremesOf(points: Point[]): Extreme[] {
  const floor = floorOf(points);
  const gainAt = (index: number) => Math.max(points[index]?.gain ?? 0, floor);
  const jumpsAfter = (index: number) =>
    Math.abs((points[index + 1]?.phase ?? 0) - (points[index]?.phase ?? 0)) > HALF_TURN_LESS_A_LITTLE;
  const extremes: Extreme[] = [];
  let [best, sense] = [0, 0];
  for (const index of points.keys()) {
    const rise = Math.log(gainAt(index) / gainAt(best));
    if (rise * sense > 0) best = index;
    else if (Math.abs(rise) > Math.log(PROMINENCE)) {
      if (sense !== 0 && gainAt(best) > (sense > 0 ? 1e3 * floor : 0))
        extremes.push({ index: best, isPeak: sense > 0, isUnbounded: jumpsAfter(best - 1) || jumpsAfter(best) });
      [best, sense] = [index, Math.sign(rise)];
    }
  }
  return extremes;
}

// The phase is compared this ratio of the frequency to each side.
const NEAR = 1.05;

/** The phase turns fast at an antiresonance, but not in the valley between two peaks. */
export function isNotch(points: Point[], index: number): boolean {
  const middle = points[index]?.frequency ?? 0;
  const near = points.filter(({ frequency }) => frequency > middle / NEAR && frequency < middle * NEAR);
  return Math.abs((near.at(-1)?.phase ?? 0) - (near[0]?.phase ?? 0)) > STEEP;
}

/** The stretches in which the gain is above `limit`. Each ends where the line between two points crosses it. */
export function bandsAbove(points: Point[], limit: number): Band[] {
  const ends = points.flatMap(({ frequency, gain }, index) => {
    const before = points[index - 1];
    const atEnd = gain > limit && index === points.length - 1 ? [frequency] : [];
    if (!before) return gain > limit ? [frequency] : [];
    if (before.gain > limit === gain > limit) return atEnd;
    return [
      before.frequency + ((frequency - before.frequency) * (limit - before.gain)) / (gain - before.gain),
      ...atEnd,
    ];
  });
  return ends.flatMap((from, index): Band[] => (index % 2 === 0 ? [[from, ends[index + 1] ?? from]] : []));
}
