import { quantity } from '../shell/format';
import type { Design } from './design';
import { strengthOf } from './strength';
import { duration, millimetres } from './units';
import { beatOf, type Pair, runningTimeOf, settingsOf, turnTimeOf } from './works';

export const countsText = (pairs: (Pair | undefined)[]): string =>
  pairs.map((pair) => pair?.join(':') ?? 'no teeth').join(', ');

function runningTimeText(design: Design): string | undefined {
  const seconds = runningTimeOf(design);
  return seconds === undefined ? undefined : duration(seconds);
}

const FIGURES: [subject: string, text: (design: Design) => string | undefined][] = [
  ['The counts', ({ stages }) => countsText(stages.map(({ teeth }) => teeth))],
  ['The escape wheel’s teeth', ({ escapeTeeth }) => String(escapeTeeth)],
  ['Its radius', (design) => millimetres(Number(settingsOf(design, design.escapement).radius), 1)],
  ['The drop', ({ drop }) => `${drop}°`],
  ['The beat', (design) => quantity(beatOf(design), 's', 4)],
  ['The pendulum’s length', ({ length }) => millimetres(length)],
  ['The running time', runningTimeText],
  ['A turn of the minute hand', (design) => design.minutes && duration(turnTimeOf(design, design.minutes))],
];

/** A sentence for each figure that differs between two designs. */
export function changesBetween(before: Design, after: Design): string[] {
  const strength: (typeof FIGURES)[0] = [
    `To keep the swing, the ${strengthOf(before)?.label.toLowerCase()}`,
    (design) => strengthOf(design)?.text,
  ];
  return [...FIGURES, strength].flatMap(([subject, text]) =>
    text(before) === text(after) ? [] : [`${subject} went from ${text(before)} to ${text(after)}.`],
  );
}
