// Holds the wheels that mesh against the document and the simulation.
import { Matrix4, Vector3 } from 'three';
import { bodiesIn, type Closed, type Group, isClosed, MM_A_METRE } from '../assembly.ts';
import type { Finding } from '../finding.ts';
import { momentsOf } from '../moments.ts';
import { type Design, type Element, elementsOf, hasNote, isChosen } from './design.ts';
import { bearingOf, type Moment, movesOf, originOf, placeAt, wrapped } from './moves.ts';
import { askedOf } from './pair-geometry.ts';
import { type Engagement, playOf, type Rim, rimOf } from './rims.ts';
import { depthsOf, sectionOf } from './sections.ts';

/** In modules. A flank is drawn as chords, which lie inside it or, on a ring, outside. */
const BACKLASH_TOLERANCE = 0.01;
const DISTANCE_TOLERANCE = 1e-4;
/** In pitches. Elastic teeth give way, and cross their backlash. */
const SLIP_TOLERANCE = { rigid: 1e-5, elastic: 0.1 };
const PHASES = 7;
/** Shares of the face's width. The second shows a helix of the wrong hand or lead. */
const CUTS = [0.5, 0.27];

/** `centre` is that of the wheel in its node's frame. */
type Gear = Closed & { centre: Vector3 };

interface Reading {
  teeth: [number, number];
  /** The first wheel's speed over the second's, as seen from the line of their centres. */
  ratio: number;
  gears: [Gear, Gear];
  /** In mm. */
  backlashes: number[];
  faults: string[];
}

/** A wheel that turns is about its node's axis, but one that is fixed to the frame may stand anywhere. */
function gearOf(body: Closed): Gear {
  const isFixed = movesOf(body.group).length === 0;
  const centre = isFixed ? momentsOf(body, new Matrix4(), body.group.axis).centre.setZ(0) : new Vector3();
  return { ...body, centre };
}

const frameOf = ({ group, centre }: Gear, moment?: Moment): Matrix4 =>
  placeAt(group, moment).multiply(new Matrix4().makeTranslation(centre));

const moveBetween = ([a, b]: [Gear, Gear], moment?: Moment): Matrix4 =>
  frameOf(b, moment).invert().multiply(frameOf(a, moment));

const rimAt = (gear: Gear, z: number): Rim =>
  rimOf(sectionOf(gear, z).map((loop) => loop.map(([x, y]) => [x - gear.centre.x, y - gear.centre.y])));

function engagementOf(rims: [Rim, Rim], move: Matrix4): Engagement {
  const { x, y } = originOf(move);
  const line = Math.atan2(y, x);
  return { rims, distance: Math.hypot(x, y), angles: [bearingOf(move) - line, -line] };
}

/** The two rims in one plane, at that share of the width over which both wheels reach. */
function rimsAt(gears: [Gear, Gear], share: number): [Rim, Rim] | undefined {
  const offset = originOf(moveBetween(gears)).z;
  const [[backOfA, frontOfA], [backOfB, frontOfB]] = [depthsOf(gears[0]), depthsOf(gears[1])];
  const [back, front] = [Math.max(backOfA + offset, backOfB), Math.min(frontOfA + offset, frontOfB)];
  if (front - back < 0.5 * Math.min(frontOfA - backOfA, frontOfB - backOfB)) return undefined;
  const z = back + share * (front - back);
  return [rimAt(gears[0], z - offset), rimAt(gears[1], z)];
}

/** Rolled through a pitch by their teeth alone, so that wheels which the run hardly turns are tried as well. */
function playsOf(start: Engagement, ratio: number): number[] {
  return Array.from({ length: PHASES }, (_, phase) => {
    const turn = (2 * Math.PI * phase) / PHASES / start.rims[1].teeth;
    return playOf({ ...start, angles: [start.angles[0] + ratio * turn, start.angles[1] + turn] });
  });
}

function readPair(gears: [Gear, Gear], element: Element | undefined, design: Design, cycle: Moment[]): Reading {
  const [rims, ...others] = CUTS.map((share) => rimsAt(gears, share));
  if (!rims) return { gears, teeth: [0, 0], ratio: Number.NaN, backlashes: [], faults: ['they are not in one plane'] };
  const teeth: [number, number] = [rims[0].teeth, rims[1].teeth];
  const ratio = ((rims[0].isRing || rims[1].isRing ? 1 : -1) * teeth[1]) / teeth[0];
  const asked = askedOf(gears, rims, element, design);
  const start = engagementOf(rims, moveBetween(gears));
  const faults: string[] = [];

  for (const [index, { name, extras }] of gears.entries()) {
    if (extras.teeth !== teeth[index]) faults.push(`${name} has ${teeth[index]} teeth, and says ${extras.teeth}`);
  }
  // Wheels in mesh pass as many teeth each through the line of their centres.
  const slipOf = ({ angles: [a, b] }: Engagement): number =>
    wrapped(teeth[0] * (a - start.angles[0] - ratio * (b - start.angles[1]))) / (2 * Math.PI);
  const mostSlip = SLIP_TOLERANCE[element?.kind === 'gear_pair' ? 'elastic' : 'rigid'];
  const engagements = cycle.map((moment) => engagementOf(rims, moveBetween(gears, moment)));
  const slipped = engagements.findIndex((engagement) => !(Math.abs(slipOf(engagement)) < mostSlip));
  if (slipped >= 0) faults.push(`the simulation does not turn them as ${teeth.join(':')} ${cycle[slipped]?.name}`);
  const astray = engagements.find(
    ({ distance }) => !(Math.abs(distance - asked.distance) < DISTANCE_TOLERANCE * asked.module),
  );
  if (astray) faults.push(`they are ${astray.distance.toFixed(4)} mm apart, for ${asked.distance.toFixed(4)} mm`);

  const cuts = asked.isHelical ? [rims, ...others] : [rims];
  const backlashes = cuts
    .flatMap((cut) => playsOf({ ...start, rims: cut ?? rims }, ratio))
    .map((play) => play * asked.leverOfPlay);
  const [least, most] = [Math.min(...backlashes), Math.max(...backlashes)];
  const tolerance = BACKLASH_TOLERANCE * asked.module;
  const range = `${least.toFixed(4)} to ${most.toFixed(4)} mm, for ${asked.backlash?.toFixed(4)} mm`;
  if (most === Infinity) faults.push('their teeth can slip past each other');
  else if (asked.backlash !== undefined) {
    if (least < asked.backlash - tolerance) faults.push(`the backlash is too small: ${range}`);
    // Cycloidal teeth have their set backlash where they are tightest, and more between.
    if ((asked.isCycloidal ? least : most) > asked.backlash + tolerance) {
      faults.push(`the backlash is too large: ${range}`);
    }
  }
  return { gears, teeth, ratio, backlashes, faults };
}

function faultsOfPlanetary({ name, settings }: Element, readings: Reading[], design: Design): string[] {
  const [sun = 0, ring = 0] = settings.teeth ?? [];
  const centralTeeth = (sign: number): number[] =>
    readings.filter(({ ratio }) => Math.sign(ratio) === sign).map(({ teeth }) => teeth[1]);
  const [suns, rings] = [centralTeeth(-1), centralTeeth(1)];
  const times = isChosen(design, name, 'teeth') ? Number(suns[0]) / sun : 1;
  const faults: string[] = [];
  if (suns.some((teeth) => teeth !== times * sun) || rings.some((teeth) => teeth !== times * ring)) {
    faults.push(`the document has ${sun}:${ring} teeth`);
  }
  const isFewer = isChosen(design, name, 'planets');
  if (suns.length !== rings.length || (suns.length !== settings.planets && !isFewer)) {
    faults.push(`${suns.length} planets are on the sun and ${rings.length} in the ring, for ${settings.planets}`);
  }
  return faults;
}

/** Where the model has chosen the teeth, the stages are followed from `a`. */
function faultsOfStages({ name, settings }: Element, readings: Reading[], design: Design): string[] {
  const [ofA = 0, ofB = 0] = settings.teeth ?? [];
  const wanted = settings.ratio ?? ((settings.internal ? 1 : -1) * ofB) / ofA;
  if (hasNote(design, name, /rollers/)) return [];
  if (!isChosen(design, name, 'teeth')) {
    const [only] = readings;
    const agrees = readings.length === 1 && only?.teeth[0] === ofA && only.ratio === wanted;
    return agrees ? [] : [`the document has ${ofA}:${ofB} teeth`];
  }
  const product = readings.reduce((all, { ratio }) => all * ratio, 1);
  const ends = [readings[0]?.gears[0], readings.at(-1)?.gears[1]].map((gear) => gear?.group.name);
  const fromA = ends[0] === settings.b || ends[1] === settings.a ? 1 / product : product;
  const isNamed = ends.includes(settings.a) || ends.includes(settings.b);
  const agrees = (isNamed ? [fromA] : [fromA, 1 / fromA]).some((ratio) => Math.abs(ratio / wanted - 1) < 1e-9);
  return agrees ? [] : [`the teeth give the ratio ${fromA}, and the document has ${wanted}`];
}

function faultsOfElement(element: Element, readings: Reading[], design: Design): string[] {
  const { name, kind, settings } = element;
  if (readings.length === 0) return hasNote(design, name, /not drawn|rollers/) ? [] : ['it has no wheels'];
  const faults = (kind === 'planetary' ? faultsOfPlanetary : faultsOfStages)(element, readings, design);
  const modules = readings.flatMap(({ gears }) => gears.map(({ extras }) => Number(extras.module)));
  const { module } = settings;
  if (module && !isChosen(design, name, 'module') && modules.some((one) => Math.abs(one / module - 1) > 1e-6)) {
    faults.push(`the document has a module of ${MM_A_METRE * module} mm`);
  }
  return faults;
}

/** One finding for each element that has wheels. The motion work that the model adds to a clock has no element. */
export function* checkMeshes(groups: Group[], design: Design, cycle: Moment[]): Generator<Finding> {
  const bodies = new Map(bodiesIn(groups).map((body) => [body.name, body]));
  const geared = elementsOf(design, 'mesh', 'planetary', 'gear_pair').filter(
    ({ created_by = '' }) => design.elements.get(created_by)?.kind !== 'transaxle',
  );
  for (const name of new Set([...geared.map(({ name }) => name), ...design.pairs.map(({ element }) => element)])) {
    const element = geared.find((one) => one.name === name);
    const readings: Reading[] = [];
    const faults: string[] = [];
    for (const { gears } of design.pairs.filter((pair) => pair.element === name)) {
      const [a, b] = gears.map((gear) => bodies.get(gear));
      const reading = isClosed(a) && isClosed(b) ? readPair([gearOf(a), gearOf(b)], element, design, cycle) : undefined;
      if (reading) readings.push(reading);
      const own = reading?.faults ?? ['one is missing or not closed'];
      faults.push(...own.map((fault) => `${gears.join(' and ')}: ${fault}`));
    }
    if (element) faults.push(...faultsOfElement(element, readings, design));
    const teeth = new Set(readings.map((reading) => reading.teeth.join(':')));
    const plays = readings.flatMap(({ backlashes }) => backlashes);
    const backlash = `backlash ${Math.min(...plays).toFixed(4)} to ${Math.max(...plays).toFixed(4)} mm`;
    const measured = readings.length > 0 ? `${[...teeth].join(', ')} teeth, ${backlash}` : 'no teeth';
    yield { check: name || 'motion work', measured, faults };
  }
}
