import validator from 'gltf-validator';
import { Matrix4 } from 'three';
import { bodiesIn, type Group, isClosed } from './assembly.ts';
import type { Finding } from './finding.ts';
import { momentsOf } from './moments.ts';
import { type Pair, type Subject, turnsOf } from './subject.ts';
import { backlashOf, countTeeth } from './teeth.ts';

const AXIS_TOLERANCE = 0.01; // mm
const INERTIA_TOLERANCE = 0.02;
/** An assembled model of fewer triangles has little to spare. */
const SMALL_MODEL = 20_000;
const DENSITIES: Record<string, number> = { brass: 8500, iron: 7200, lining: 1800, rubber: 1100 };

const trianglesOf = (groups: Group[]): number =>
  bodiesIn(groups).reduce((sum, { corners }) => sum + corners.length / 3, 0);
const namesOf = (groups: Group[]): string => groups.map(({ name }) => name).join();

export async function checkFile(glb: Uint8Array, check: string): Promise<Finding> {
  try {
    const { issues } = await validator.validateBytes(glb);
    const errors = issues.messages.filter(({ severity }) => severity === 0);
    return {
      check,
      measured: `${issues.numErrors} errors from the Khronos validator`,
      faults: errors.map(({ pointer, message }) => `${pointer ?? 'file'}: ${message}`),
    };
  } catch (error) {
    return { check, measured: 'the Khronos validator cannot read it', faults: [String(error)] };
  }
}

export function checkClosed(groups: Group[]): Finding {
  const bodies = bodiesIn(groups);
  const spare = bodies.filter(({ group }) => group.extras.replaces).length;
  return {
    check: 'closed',
    measured: `${bodies.length - spare} solids and ${spare} spare ones, in ${trianglesOf(groups)} triangles`,
    faults: bodies.filter(({ solid }) => !solid).map(({ name }) => `${name} is not a closed mesh`),
  };
}

export function checkLite(full: Group[], lite: Group[], isAssembled: boolean): Finding {
  const share = trianglesOf(lite) / trianglesOf(full);
  const faults = checkClosed(lite).faults;
  if (!isAssembled && share > 1 / 5) faults.push('it has more than a fifth of the triangles');
  if (share > 1 / 3 && trianglesOf(full) > SMALL_MODEL) faults.push('it has more than a third of the triangles');
  if (namesOf(lite) !== namesOf(full)) faults.push(`its nodes are ${namesOf(lite)}`);
  return { check: 'lite', measured: `${(100 * share).toFixed(1)} % of the triangles`, faults };
}

export function checkNodes(groups: Group[], { nodes, isBalanced }: Subject): Finding {
  const faults = nodes
    .filter((name) => !groups.some((group) => group.name === name))
    .map((name) => `${name} is missing`);
  for (const { name, extras } of groups) {
    if (!Array.isArray(extras.explode) || extras.explode.length !== 3) faults.push(`${name} has no explode vector`);
  }
  let furthest = 0;
  for (const body of bodiesIn(groups).filter(isBalanced)) {
    const { axis } = body.group;
    const off = momentsOf(body, new Matrix4(), axis).centre.projectOnPlane(axis).length();
    furthest = Math.max(furthest, off);
    if (off > AXIS_TOLERANCE) faults.push(`${body.name} is centred ${off.toFixed(3)} mm off its node's axis`);
  }
  return { check: 'nodes', measured: `${groups.length} nodes, on their axes to ${furthest.toFixed(4)} mm`, faults };
}

export function checkPair(groups: Group[], pair: Pair, { poses, turn }: Subject, phases: number): Finding {
  const [a, b] = pair.gears.map((name) => bodiesIn(groups).find((body) => body.name === name));
  if (!isClosed(a) || !isClosed(b)) {
    return { check: pair.name, measured: 'nothing', faults: [`${pair.gears.join(' or ')} is missing or not closed`] };
  }
  const gears = [a, b] as const;
  const [driving, driven] = gears.map(countTeeth) as [number, number];
  const [turnOfA, turnOfB] = turnsOf(pair, turn);
  const spacing = Math.floor(poses.length / phases);
  const plays = poses
    .filter((_, at) => at % spacing === 0)
    .slice(0, phases)
    .map((pose) => backlashOf(...gears, driven, pose));
  const [least, most] = [Math.min(...plays), Math.max(...plays)];

  const faults: string[] = [];
  if (driving !== pair.teeth[0] || driven !== pair.teeth[1])
    faults.push(`the document has ${pair.teeth.join(':')} teeth`);
  if (!(Math.abs((turnOfA * driving) / (turnOfB * driven) - 1) < 1e-6)) {
    faults.push(`the simulation turns them in the ratio ${(turnOfA / turnOfB).toFixed(4)}`);
  }
  if (least < pair.backlash[0]) faults.push('the backlash is too small');
  if (most > pair.backlash[1]) faults.push('the backlash is too large');
  const backlash = `backlash ${least.toFixed(4)} to ${most.toFixed(4)} mm`;
  return {
    check: pair.name,
    measured: `${driving}:${driven} teeth, ratio ${(driven / driving).toFixed(4)}, ${backlash}`,
    faults,
  };
}

export function checkInertias(groups: Group[], { inertias = [], density = 0 }: Subject): Finding {
  const faults: string[] = [];
  let furthest = 0;
  for (const { nodes, inertia } of inertias) {
    let measured = 0;
    for (const body of bodiesIn(groups.filter(({ name }) => nodes.includes(name)))) {
      const { parent, rest, axis } = body.group;
      const { polar } = parent ? momentsOf(body, rest, parent.axis) : momentsOf(body, new Matrix4(), axis);
      measured += 1e-15 * polar * (DENSITIES[body.material] ?? density);
    }
    const error = Math.abs(measured / inertia - 1);
    furthest = Math.max(furthest, error);
    if (error > INERTIA_TOLERANCE) {
      faults.push(
        `${nodes[0]} measures ${measured.toPrecision(4)} kg·m², and is simulated with ${inertia.toPrecision(4)}`,
      );
    }
  }
  return { check: 'inertias', measured: `within ${(100 * furthest).toFixed(1)} % of the simulation's`, faults };
}
