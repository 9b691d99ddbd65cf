// Runs a machine, and picks the moments at which its model is examined.
import { Machine, type MachineDocument, type NodeMove, RunError } from 'wheelwork';
import { type Design, elementsOf } from './design.ts';
import { changeOf, type Moment } from './moves.ts';

const SAMPLES = 400;
const USUAL_SECONDS = 10;
/** A clock's escape wheel usually turns once in this time. */
const CLOCK_SECONDS = 60;
const LONGEST_SCRIPT = 600;
/** A load that nothing stops is drawn this many of its drum's radii below the drum. */
const FREE_RISE = 6;
const GOLDEN_SHARE = (Math.sqrt(5) - 1) / 2;

function secondsOf(machine: Machine, design: Design): number {
  if (elementsOf(design, 'escapement').length > 0) return CLOCK_SECONDS;
  const times = (machine.document().script ?? []).map(({ at }) => Number.parseFloat(String(at)));
  return Math.max(USUAL_SECONDS, ...times.map((time) => Math.min(time + 2, LONGEST_SCRIPT)));
}

/** The simulation has no ceiling for a hanging load, so the cycle ends where the load would reach its drum. */
function ceilingsOf(design: Design): ((now: Moment, start: Moment) => boolean)[] {
  const weights = elementsOf(design, 'weight').map(({ name, settings: { radius = 0, drop } }) => {
    const rise = drop === undefined ? FREE_RISE * radius : 1e-3 * radius;
    return (now: Moment) => -now.read(`${name}.fallen`) > rise;
  });
  const stopped = elementsOf(design, 'stop').map(({ settings }) => settings.on);
  const drums = elementsOf(design, 'rack')
    .filter(({ settings: { b, radius } }) => radius && design.elements.get(b)?.kind === 'mass' && !stopped.includes(b))
    .map(({ settings: { b, radius = 0 } }) => (now: Moment, start: Moment) => {
      const rising = Math.sin(start.read(`${b}.slope`));
      const travel = now.read(`${b}.position`) - start.read(`${b}.position`);
      return Math.abs(rising) > 0.7 && Math.sign(rising) * travel > FREE_RISE * Math.abs(radius);
    });
  return [...weights, ...drums];
}

/**
 * The times crowd towards the start, so that a quick event is seen as well as a slow one. They are uneven, so that no
 * steady motion keeps step with them. A run that stops ends the cycle.
 */
export function cycleOf(document: MachineDocument, design: Design, outputs: string[], until?: number): Moment[] {
  const machine = new Machine(document);
  try {
    const seconds = until ?? secondsOf(machine, design);
    const ceilings = ceilingsOf(design);
    const watch = machine.watch(outputs);
    const indices = new Map(outputs.map((output, index) => [output, index]));
    const moments: Moment[] = [];
    for (let sample = 0; sample <= SAMPLES; sample++) {
      const share = sample === 0 ? 0 : (sample - ((sample * GOLDEN_SHARE) % 1)) / SAMPLES;
      try {
        machine.advanceTo(seconds * share ** 2.5);
      } catch (error) {
        if (error instanceof RunError) break;
        throw error;
      }
      const values = Array.from(watch());
      const moment: Moment = {
        name: `at ${Number(machine.time.toPrecision(6))} s`,
        read: (output) => values[indices.get(output) ?? -1] ?? Number.NaN,
      };
      if (ceilings.some((isReached) => isReached(moment, moments[0] ?? moment))) break;
      moments.push(moment);
    }
    return moments;
  } finally {
    machine.dispose();
  }
}

/** The start, and then again and again the moment that is least like all that are picked so far. */
export function unlikeMoments(cycle: Moment[], moves: NodeMove[], count: number): Moment[] {
  const scaled = (values: number[]): number[] => {
    const span = Math.max(...values) - Math.min(...values);
    return values.map((value) => (span > 1e-9 ? value / span : 0));
  };
  const features = moves.flatMap((move) => {
    const changes = cycle.map((moment) => changeOf(move, moment));
    const { turn } = move;
    if (!turn) return [scaled(changes)];
    return [Math.cos, Math.sin].map((wave) => scaled(changes.map((change) => wave(turn * change))));
  });
  const apart = (one: number, other: number): number =>
    features.reduce((sum, values) => sum + (Number(values[one]) - Number(values[other])) ** 2, 0);
  const picked = [0];
  let distances = cycle.map((_, index) => apart(index, 0));
  while (picked.length < count && Math.max(...distances) > 0) {
    const next = distances.indexOf(Math.max(...distances));
    picked.push(next);
    distances = distances.map((distance, index) => Math.min(distance, apart(index, next)));
  }
  return cycle.filter((_, index) => picked.includes(index));
}
