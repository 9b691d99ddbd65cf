import type { Machine, MachineState, Report, Settings } from 'wheelwork';
import { capitalised } from '../shell/format';
import { Unfit } from '../shell/unfit';
import { flatState } from './flat-state';

export const HOUR_S = 3600;

/** A wheel's teeth, and the leaves of the pinion that it drives. */
export type Pair = [wheel: number, pinion: number];

/** What passes the drive from one axle of the train to the next. */
export interface Stage {
  element: string;
  driver: string;
  driven: string;
  /** Which of the element's two ports the driver is on. */
  side: 0 | 1;
  /** Only a mesh with tooth counts has them. */
  teeth?: Pair;
}

/** A weight, a wound spring or a torque. */
export interface Source {
  element: string;
  kind: 'weight' | 'spring' | 'torque';
  shaft: string;
  /** On that shaft, at the start. */
  torque: number;
}

/** Which of a machine's elements plays each part in a clock. */
export interface Works {
  report: Report;
  start: MachineState;
  escapement: string;
  pendulum: string;
  escapeAxle: string;
  /** The strongest first. */
  sources: Source[];
  /** The going train, from the strongest source to the escape wheel. */
  axles: string[];
  stages: Stage[];
  /** Of each shaft that is geared to the escape wheel, for one turn of that. */
  turns: Map<string, number>;
  /** The shaft of the minute hand, if the clock has hands. */
  minutes?: string;
  /** The place in `axles` of the one that carries the minute hand, or leads off to it. */
  junction?: number;
  /** 1 if the escape wheel goes anticlockwise, and -1 if it goes clockwise. */
  sense: number;
}

export const titleOf = (name: string): string => capitalised(name.replaceAll('_', ' '));

export const settingsOf = ({ report }: Pick<Works, 'report'>, element: string): Settings =>
  report.elements[element]?.settings ?? {};

/** The time between two beats at which the clock keeps time. */
export const beatOf = ({ report, escapement }: Works): number => Number(report.elements[escapement]?.beat);

/** The time of one turn of a shaft at that beat. A tooth gives two beats. */
export const turnTimeOf = (works: Works, shaft: string): number =>
  (2 * beatOf(works) * Number(settingsOf(works, works.escapement).teeth)) / Math.abs(works.turns.get(shaft) ?? NaN);

const COUPLINGS = ['spring', 'clutch', 'freewheel'];

/** The speed of an element's `a` over that of its `b`, if that is fixed while the clock goes. */
function ratioOf({ kind = '', ports = {}, ratio }: Report['elements'][string], twist: unknown): number | undefined {
  if ((ports.housing ?? 'ground') !== 'ground' || [ports.a, ports.b].includes('ground')) return undefined;
  if (COUPLINGS.includes(kind)) return twist ? undefined : 1;
  return typeof ratio === 'number' ? ratio : undefined;
}

/** Each shaft that is geared to the escape wheel, with its turns and the stage that leads on from it. */
function gearedTo(escapeAxle: string, { elements }: Report, start: MachineState) {
  const turns = new Map([[escapeAxle, 1]]);
  const onward = new Map<string, Stage>();
  // A map is walked up to its last entry, even one that is added on the way.
  for (const [driven, speed] of turns) {
    for (const [element, entry] of Object.entries(elements)) {
      const ratio = ratioOf(entry, start.elements[element]?.twist);
      const { a, b } = entry.ports ?? {};
      const [driver, side] = b === driven ? [a, 0 as const] : [b, 1 as const];
      if (!ratio || !driver || (a !== driven && b !== driven) || turns.has(driver)) continue;
      const counts = entry.kind === 'mesh' ? (entry.settings?.teeth as Pair | undefined) : undefined;
      turns.set(driver, side === 0 ? speed * ratio : speed / ratio);
      onward.set(driver, { element, driver, driven, side, teeth: counts && (side ? [counts[1], counts[0]] : counts) });
    }
  }
  const stagesFrom = (shaft: string): Stage[] => {
    const stage = onward.get(shaft);
    return stage ? [stage, ...stagesFrom(stage.driven)] : [];
  };
  return { turns, stagesFrom };
}

function sourcesOf({ elements }: Report, start: MachineState, turns: Map<string, number>): Source[] {
  const sources = Object.entries(elements).flatMap(([element, { kind, ports = {} }]): Source[] => {
    const { torque, twist } = start.elements[element] ?? {};
    if (kind === 'weight' || kind === 'torque')
      return [{ element, kind, shaft: ports.on ?? '', torque: Number(torque) }];
    if (kind !== 'spring' || !twist) return [];
    // A spring's torque is that on its `b`.
    const isOnA = turns.has(ports.a ?? '') || ports.b === 'ground';
    return [{ element, kind, shaft: (isOnA ? ports.a : ports.b) ?? '', torque: Number(torque) * (isOnA ? -1 : 1) }];
  });
  const strength = ({ shaft, torque }: Source) => Math.abs(torque * (turns.get(shaft) ?? 0));
  return sources.sort((a, b) => strength(b) - strength(a));
}

/** As in the model: the shaft that the escapement names, or else the one that turns nearest to once an hour. */
function minuteShaftOf(works: Works): string | undefined {
  const named = settingsOf(works, works.escapement).minute_shaft;
  if (typeof named === 'string') return named;
  const miss = (shaft: string) => Math.abs(Math.log(turnTimeOf(works, shaft) / HOUR_S));
  const [nearest] = [...works.turns.keys()].sort((a, b) => miss(a) - miss(b));
  return nearest === works.escapeAxle ? undefined : nearest;
}

/** Finds the clock in a machine that has not yet run. Throws an `Unfit` that says why there is none. */
export function worksOf(machine: Machine): Works {
  const report = machine.report();
  const start = flatState(machine.state(), report);
  const escapements = Object.keys(report.elements).filter((name) => report.elements[name]?.kind === 'escapement');
  const [escapement] = escapements;
  if (escapement === undefined) throw new Unfit('It has no escapement, so it is not a clock.');
  if (escapements.length > 1) throw new Unfit(`It has ${escapements.length} escapements, and a clock here has one.`);
  const { wheel: escapeAxle = '', pendulum = '' } = report.elements[escapement]?.ports ?? {};
  const { turns, stagesFrom } = gearedTo(escapeAxle, report, start);
  const sources = sourcesOf(report, start, turns);
  const stages = stagesFrom(sources[0]?.shaft ?? escapeAxle);
  const axles = [...stages.map(({ driver }) => driver), escapeAxle];
  const push = sources.reduce((sum, { shaft, torque }) => sum + torque * (turns.get(shaft) ?? 0), 0);
  const sense = push < 0 ? -1 : 1;
  const works: Works = { report, start, escapement, pendulum, escapeAxle, sources, axles, stages, turns, sense };
  const minutes = minuteShaftOf(works);
  if (minutes === undefined || !turns.has(minutes)) return { ...works, minutes };
  const meeting = [minutes, ...stagesFrom(minutes).map(({ driven }) => driven)].find((each) => axles.includes(each));
  return { ...works, minutes, junction: axles.indexOf(meeting ?? escapeAxle) };
}

export const weightsOf = ({ sources }: Works): Source[] => sources.filter(({ kind }) => kind === 'weight');

/** Seconds until the weight has landed or the spring is slack. A torque, or a weight with no drop, has no end. */
export function runningTimeOf(works: Works): number | undefined {
  const [source] = works.sources;
  if (!source) return undefined;
  const { drop, falls, radius } = settingsOf(works, source.element);
  const twist = Math.abs(Number(works.start.elements[source.element]?.twist));
  const angle = source.kind === 'weight' ? (Number(drop) * Number(falls)) / Number(radius) : twist;
  return (angle / (2 * Math.PI)) * turnTimeOf(works, source.shaft) || undefined;
}
