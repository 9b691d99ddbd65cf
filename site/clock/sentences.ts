import type { MachineEvent } from 'wheelwork';
import { quantity } from '../shell/format';
import type { Notice } from '../shell/notice';
import { inPageWords } from '../shell/refusal';
import { type Design, keepsHours, rounded } from './design';
import { type ClockFacts, type Condition, clockFacts } from './facts';
import { fieldsOf } from './fields';
import { escapeTurns, hasOwnModel, showsSeconds } from './nodes';
import { halfSwing } from './units';
import { beatOf, type Works } from './works';

export function welcomeTo({ sources: [source], stages }: Works): Notice {
  const driven = stages.length > 0 ? 'the wheels' : 'the escape wheel';
  const opening = source ? `The ${source.kind} drives ${driven}, and the pendulum` : 'The pendulum';
  return { text: `${opening} frees one tooth at a time. Try Recoil in slow motion.`, tone: 'news' };
}

export const WOUND: Notice = {
  text: 'Wound: the weight is back at the top. If the ticking does not go on, push.',
  tone: 'news',
};

export const GOING_AGAIN: Notice = { text: 'The clock is going again.', tone: 'news' };

export const PUSHED: Notice = {
  text: 'Pushed. The swing takes its time to settle, so run an hour ahead to see where it ends up.',
  tone: 'news',
};

export function describe(event: MachineEvent, works: Works): Notice | undefined {
  if (event.type !== 'machine:impact' || event.cause !== 'bank') return undefined;
  const room = halfSwing(clockFacts(works).bankingAngle);
  const remedy = works.sources[0]?.kind === 'weight' ? 'use a lighter weight' : 'drive it with less torque';
  return {
    text: `A pallet struck the wheel’s rim: there is room for a swing of only ${room}. Push less, or ${remedy}.`,
    tone: 'warning',
  };
}

export const PUSHED_IN_VAIN: Notice = {
  text: 'Pushed, but the weight has run down, so the swing will die away. Wind it up.',
  tone: 'warning',
};

export const SET_ASIDE: Notice = {
  text: 'This is the clock as built in. Your own is set aside, and “My design”, under the train, brings it back.',
  tone: 'news',
};

export const noSecondsHand = (works: Works): string =>
  `The escape axle makes ${rounded(escapeTurns(works), 6)} turns to the minute hand’s one, not 60, so its seconds hand is left off.`;

export function describeStop(condition: Exclude<Condition, 'going'>, { escapingAngle }: ClockFacts): Notice {
  const needed = `A tooth escapes only if the pendulum swings ${halfSwing(escapingAngle)}`;
  if (condition === 'held')
    return { text: `A finger drags on the pendulum. ${needed}. Push it to go on.`, tone: 'news' };
  if (condition === 'run down') {
    return { text: 'The weight has landed, and nothing drives the wheels. Wind it up.', tone: 'warning' };
  }
  return { text: `The clock has stopped. ${needed}. Push it, and see the verdict if it stops again.`, tone: 'warning' };
}

const ESCAPEMENT_NEWS: Record<Design['type'], string> = {
  deadbeat: 'Deadbeat: a tooth lands on an arc about the anchor’s pivot, so the wheels stand still until the impulse.',
  recoil: 'Recoil: a tooth lands on a slope, so the end of each swing drives the whole train backward.',
};

/** The core's warnings or notes. It gives a pendulum's length in metres, and the page in millimetres. */
export const inWords = (notes: string[], works: Works): string =>
  notes
    .map((note) => inPageWords(note, fieldsOf(works)))
    .join(' ')
    .replace(/([\d.]+) m\b/g, (_, metres) => `${Number((metres * 1e3).toPrecision(6))}\u00a0mm`);

export function describeChange(before: Design, after: Design): Notice {
  const { period, warnings } = clockFacts(after);
  if (warnings.length > 0) return { text: inWords(warnings, after), tone: 'warning' };
  if (before.type !== after.type) {
    return { text: ESCAPEMENT_NEWS[after.type], tone: 'news' };
  }
  const [beat, wanted] = [period / 2, beatOf(after)].map((seconds) => quantity(seconds, 's', 4));
  const judge = keepsHours(after) ? 'the train wants' : 'its rate is judged against';
  const beats = `this pendulum beats in ${beat}, and ${judge} ${wanted}.`;
  const losesHand = hasOwnModel(after.document) && showsSeconds(before) && !showsSeconds(after);
  return {
    text: losesHand
      ? `Left to itself ${beats} The seconds hand is left off: it would not agree with the minute hand.`
      : `Started afresh. Left to itself ${beats}`,
    tone: 'news',
  };
}
