import { portsOf } from '../shell/ports';
import { countsFor, EXACTLY, exactCountsFor, isSameRatio, ratioOf, TEETH } from './counts';
import { type Design, edited } from './design';
import {
  lengthFor,
  withAxleIn,
  withEscapeTeeth,
  withLength,
  withoutAxleBetween,
  withPairs,
  withSameSwing,
} from './regear';
import { beatOf, type Pair, type Stage, titleOf } from './works';

type Toothed = Stage & { teeth: Pair };

const MOST_ESCAPE_TEETH = 90;
const LARGE_STEP = 16;

/** Whether the page can give a stage other counts. */
export const isToothed = ({ document }: Design, stage: Stage | undefined): stage is Toothed =>
  stage?.teeth !== undefined &&
  document.elements[stage.element]?.kind === 'mesh' &&
  !document.elements[stage.element]?.internal;

/** The stage with the largest step, which is the one that gains most from another wheel. */
export const stageToSplit = (design: Design): Toothed | undefined =>
  design.stages.filter((stage) => isToothed(design, stage)).sort((a, b) => ratioOf([b.teeth]) - ratioOf([a.teeth]))[0];

/** One more wheel, with the same ratio from end to end. */
export function withWheelAdded(design: Design, stage: Toothed): Design {
  const [wheel, pinion] = stage.teeth;
  // A wheel and a pinion of one count leave any ratio as it is.
  const between = Math.round(Math.sqrt(wheel * pinion));
  const pairs = exactCountsFor(wheel / pinion, 2) ?? [
    [wheel, between],
    [between, pinion],
  ];
  return withSameSwing(design, withPairs(withAxleIn(design, stage), design.stages.indexOf(stage), pairs));
}

/** Those that only pass the drive on, and carry no hand and nothing else. */
export function removableAxles(design: Design): string[] {
  const { stages, minutes, report, document } = design;
  const ports = portsOf(report);
  return stages
    .filter((stage, place) => isToothed(design, stage) && isToothed(design, stages[place + 1]))
    .map(({ driven }) => driven)
    .filter((axle) => axle !== minutes && document.elements[axle]?.kind === 'shaft')
    .filter((axle) => ports.filter(({ shaft }) => shaft === axle).length === 2);
}

/** The stages round an axle that may share a ratio among them without changing the speed of anything else. */
function runAround(design: Design, axle: string): [from: number, to: number] {
  const free = removableAxles(design);
  let [from, to] = [design.axles.indexOf(axle), design.axles.indexOf(axle)];
  while (free.includes(design.axles[from] ?? '')) from--;
  while (free.includes(design.axles[to] ?? '')) to++;
  return [from, to];
}

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));

/** The same train with two of its stages as one, if that can be cut. It is exact for any counts. */
function merged(pairs: Pair[], place: number): Pair[] | undefined {
  const [[wheel, pinion], [nextWheel, nextPinion]] = pairs.slice(place) as [Pair, Pair];
  const [teeth, leaves] = [wheel * nextWheel, pinion * nextPinion];
  const common = commonFactor(teeth, leaves);
  const times = Math.ceil((TEETH.fewest * common) / Math.min(teeth, leaves));
  const pair: Pair = [(times * teeth) / common, (times * leaves) / common];
  return Math.max(...pair) > TEETH.most ? undefined : pairs.toSpliced(place, 2, pair);
}

/** The fewest teeth of the escape wheel, above those that it has, with which so many stages keep the beat. */
function withLargerEscapeWheel(ratio: number, count: number, teeth: number) {
  for (let more = teeth + 1; more <= MOST_ESCAPE_TEETH; more++) {
    const pairs = exactCountsFor((ratio * teeth) / more, count);
    if (pairs) return { pairs, teeth: more };
  }
  return undefined;
}

/** One wheel fewer. Its neighbours take over its ratio, or as much of it as they can. */
export function withWheelRemoved(design: Design, axle: string): Design {
  const { stages, axles, escapeTeeth, junction = 0 } = design;
  const place = axles.indexOf(axle);
  const [from, to] = runAround(design, axle);
  const present = stages.slice(from, to).map(({ teeth }) => teeth as Pair);
  const [ratio, count] = [ratioOf(present), present.length - 1];
  const exact = exactCountsFor(ratio, count) ?? merged(present, place - 1 - from);
  const setsTheBeat = from >= junction;
  const endsAtEscapeWheel = setsTheBeat && to === stages.length;
  const larger = !exact && endsAtEscapeWheel ? withLargerEscapeWheel(ratio, count, escapeTeeth) : undefined;
  // Short of the minute hand, a smaller ratio only shortens the run.
  const reached = setsTheBeat ? ratio : Math.min(ratio, LARGE_STEP ** count);
  const pairs = exact ?? larger?.pairs ?? countsFor(reached, count, EXACTLY)?.pairs;
  if (!pairs) {
    throw new Error(`Without “${titleOf(axle)}”, this beat would need a wheel of more than ${TEETH.most} teeth.`);
  }
  const shorter = withoutAxleBetween(design, stages[place - 1] as Stage, stages[place] as Stage);
  const geared = withEscapeTeeth(withPairs(shorter, from, pairs), larger?.teeth ?? escapeTeeth);
  const after = edited(design, geared.document);
  const keepsBeat = isSameRatio(beatOf(after), beatOf(design));
  return withSameSwing(design, keepsBeat ? after : withLength(after, lengthFor(after, beatOf(after))));
}
