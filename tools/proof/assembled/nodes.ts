// Each moving element has a node, which the file's moves keep where the simulation has the element.
import { Matrix4, Quaternion, Vector3 } from 'three';
import { type Group, MM_A_METRE } from '../assembly.ts';
import type { Finding } from '../finding.ts';
import { momentsOf } from '../moments.ts';
import { type Design, type Element, elementsOf } from './design.ts';
import { bearingOf, type Moment, movesOf, originOf, placeAt, wrapped } from './moves.ts';

const ANGLE_TOLERANCE = 1e-6;
const PLACE_TOLERANCE = 1e-3; // mm

/** The outputs that say where an element is, by its kind. */
const POSITIONS: Record<string, string[]> = {
  shaft: ['angle'],
  pendulum: ['angle'],
  mass: ['position', 'slope'],
  weight: ['fallen'],
  body: ['position.0', 'position.1', 'angle'],
  pin: [],
  slider: [],
  rod: [],
  coil: [],
};

/** A transaxle draws the shafts that it creates in its own way, and has a proof of its own. */
function movingElementsOf(design: Design): Element[] {
  const isOfCar = ({ created_by = '' }: Element): boolean => design.elements.get(created_by)?.kind === 'transaxle';
  return elementsOf(design, ...Object.keys(POSITIONS)).filter((element) => !isOfCar(element));
}

export function positionOutputsOf(design: Design): string[] {
  return movingElementsOf(design).flatMap(({ name, kind }) => POSITIONS[kind]?.map((key) => `${name}.${key}`) ?? []);
}

/** Whether the node has moved from its rest as its element has from the start. */
function follows(group: Group, { name, kind }: Element, now: Moment, start: Moment): boolean {
  const change = (key: string): number => now.read(`${name}.${key}`) - start.read(`${name}.${key}`);
  const [rest, place] = [placeAt(group), placeAt(group, now)];
  const shift = originOf(place).sub(originOf(rest));
  if (kind === 'body') {
    const wanted = new Vector3(change('position.0'), change('position.1'), 0).multiplyScalar(MM_A_METRE);
    const turn = bearingOf(place) - bearingOf(rest);
    return shift.distanceTo(wanted) < PLACE_TOLERANCE && Math.abs(wrapped(turn - change('angle'))) < ANGLE_TOLERANCE;
  }
  if (kind === 'mass' || kind === 'weight') {
    const period = movesOf(group)[0]?.period;
    const travel = change(kind === 'mass' ? 'position' : 'fallen');
    const shown = period ? travel - period * Math.round(travel / period) : travel;
    return Math.abs(shift.length() - MM_A_METRE * Math.abs(shown)) < PLACE_TOLERANCE;
  }
  if (kind !== 'shaft' && kind !== 'pendulum') return true;
  const turn = new Quaternion().setFromRotationMatrix(rest.invert().multiply(place));
  const isCarried = group.parent !== undefined;
  return (
    turn.angleTo(new Quaternion().setFromAxisAngle(group.axis, change('angle'))) < ANGLE_TOLERANCE &&
    (isCarried || shift.length() < PLACE_TOLERANCE)
  );
}

function faultsOfAxis(group: Group, { name, settings: { place } }: Element): string[] {
  const faults: string[] = [];
  const { x, y } = originOf(placeAt(group));
  if (place && Math.hypot(x - MM_A_METRE * place[0], y - MM_A_METRE * place[1]) > PLACE_TOLERANCE) {
    faults.push(`${name} stands at ${x.toFixed(3)}, ${y.toFixed(3)} mm, which is not its place`);
  }
  for (const body of group.bodies.filter(({ name, extras }) => extras.teeth || name.endsWith('/arbor'))) {
    const off = momentsOf(body, new Matrix4(), group.axis).centre.projectOnPlane(group.axis).length();
    if (off > 1e-3 * MM_A_METRE * Number(body.extras.diameter)) {
      faults.push(`${body.name} is centred ${off.toFixed(3)} mm off its node's axis`);
    }
  }
  return faults;
}

export function checkNodes(groups: Group[], design: Design, cycle: Moment[]): Finding {
  const [start] = cycle as [Moment];
  const faults: string[] = [];
  for (const group of groups) {
    const { name, extras } = group;
    if (groups.find((other) => other.name === name) !== group) faults.push(`two nodes are named ${name}`);
    if (!Array.isArray(extras.explode) || extras.explode.length !== 3) faults.push(`${name} has no explode vector`);
  }
  const elements = movingElementsOf(design);
  for (const element of elements) {
    const group = groups.find(({ name }) => name === element.name);
    if (!group) {
      faults.push(`${element.name} is missing`);
      continue;
    }
    const astray = cycle.find((moment) => !follows(group, element, moment, start));
    if (astray) faults.push(`${element.name} is not where the simulation has it ${astray.name}`);
    if (element.kind === 'shaft') faults.push(...faultsOfAxis(group, element));
  }
  const measured = `${groups.length} nodes; ${elements.length} elements are followed, last ${cycle.at(-1)?.name}`;
  return { check: 'nodes', measured, faults };
}
