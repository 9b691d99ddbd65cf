import { AT_LEAST, type Counts, countsFor, EXACTLY, isSameRatio, type Miss, ratioOf } from './counts';
import { type Design, withMinuteShaft } from './design';
import { lengthFor, withAxleIn, withEscapeTeeth, withLength, withPairs, withSameSwing } from './regear';
import { isToothed } from './wheels';
import { HOUR_S, type Pair, runningTimeOf, type Stage, turnTimeOf } from './works';

/** In seconds. */
export interface Wish {
  beat: number;
  runningTime?: number;
}

/** A train whose minute hand turns exactly once an hour at `beat`, which is the wanted one if any counts allow it. */
export interface Suggestion extends Wish {
  /** From the source to the axle of the minute hand, and from there to the escape wheel. */
  slow: Pair[];
  fast: Pair[];
  escapeTeeth: number;
  /** The pendulum's, in m. */
  length: number;
}

const ESCAPE_TEETH = [30, 32, 36, 40, 24, 25];
// A greater step needs a wheel that dwarfs its neighbours.
const MOST_STEP = 12.5;
const MOST_OFFERED = 3;

/** The page must be able to change each stage, and one of them must lie between the minute hand and the pendulum. */
export const takesSuggestions = (design: Design): boolean =>
  (design.junction ?? Infinity) < design.stages.length && design.stages.every((stage) => isToothed(design, stage));

/** With the source on the minute hand's own axle, no count has a say in it. */
export const choosesRunningTime = (design: Design): boolean => Boolean(design.junction && runningTimeOf(design));

/** The present counts if they have the ratio, or else the best for as many stages, or for as few more as it needs. */
function countsAfter(present: Pair[], ratio: number, miss: Miss): Counts | undefined {
  if (isSameRatio(ratioOf(present), ratio)) return { pairs: present, cost: 0 };
  const count = Math.max(present.length, Math.ceil(Math.log(ratio) / Math.log(MOST_STEP)));
  const found = countsFor(ratio, count, miss);
  return found && { ...found, cost: found.cost + 2 * (count - present.length) };
}

/** The best first. */
export function suggestionsFor(design: Design, wish: Wish): Suggestion[] {
  const { stages, axles, turns, junction = 0, minutes = '', escapeTeeth } = design;
  const present = stages.map(({ teeth }) => teeth as Pair);
  const meeting = axles[junction] ?? '';
  const turnTime = HOUR_S * Math.abs((turns.get(minutes) ?? 1) / (turns.get(meeting) ?? 1));

  const before = present.slice(0, junction);
  // What a winding would last with no step between the source and that axle.
  const direct = (((runningTimeOf(design) ?? 0) / turnTimeOf(design, meeting)) * turnTime) / ratioOf(before);
  const wanted = choosesRunningTime(design) && wish.runningTime;
  const slow = wanted ? countsAfter(before, Math.max(wanted / direct, 1), AT_LEAST)?.pairs : before;
  if (!slow) return [];

  const found = [...new Set([escapeTeeth, ...ESCAPE_TEETH])].flatMap((teeth) => {
    const counts = countsAfter(present.slice(junction), turnTime / (2 * teeth * wish.beat), EXACTLY);
    const beat = counts ? turnTime / (2 * teeth * ratioOf(counts.pairs)) : wish.beat;
    const length = lengthFor(design, beat);
    if (!counts || !length) return [];
    const runningTime = direct * ratioOf(slow) || undefined;
    const suggestion = { slow, fast: counts.pairs, escapeTeeth: teeth, beat, runningTime, length };
    return [{ suggestion, cost: counts.cost + (teeth === escapeTeeth ? 0 : 1) }];
  });
  const exact = found.filter(({ suggestion }) => isSameRatio(suggestion.beat, wish.beat));
  return (exact.length > 0 ? exact : found)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_OFFERED)
    .map(({ suggestion }) => suggestion);
}

/** Whether the clock has this train already. */
export function hasTrainOf({ stages, escapeTeeth }: Design, suggestion: Suggestion): boolean {
  const present = [stages.map(({ teeth }) => teeth), escapeTeeth];
  return String(present) === String([suggestion.slow, suggestion.fast, suggestion.escapeTeeth].flat());
}

export function withSuggestion(design: Design, { slow, fast, escapeTeeth, length }: Suggestion): Design {
  const { junction = 0, minutes = '' } = design;
  let next = design;
  for (let count = junction; count < slow.length; count++) next = withAxleIn(next, next.stages[0] as Stage);
  while (next.stages.length < slow.length + fast.length) next = withAxleIn(next, next.stages[slow.length] as Stage);
  next = withMinuteShaft(withEscapeTeeth(withPairs(next, 0, [...slow, ...fast]), escapeTeeth), minutes);
  return withSameSwing(design, withLength(next, length));
}
