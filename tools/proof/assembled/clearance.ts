// Which solids of an assembled model must clear each other, and by what measure.
import type { Manifold } from 'manifold-3d';
import { bodiesIn, type Closed, type Group, isClosed } from '../assembly.ts';
import type { Clearance } from '../overlaps.ts';
import { type Design, elementsOf } from './design.ts';
import { type Moment, movesOf, placeAt } from './moves.ts';

/** A share of the smaller solid's size, which leaves room for the rounding of a file's numbers. */
const LARGEST_DEPTH = 2e-5;
/** The solver's bound in docs/validation.md, and the sizes for which it is stated. Beyond them it is scaled. */
const SINKING = { depth: 0.3, sizes: [40, 300] } as const;

/** Three times a piece's volume over its surface is the depth of a lens, and about that of a corner. */
function depthOf(common: Manifold): number {
  const pieces = common.decompose();
  const depths = pieces.map((piece) => (3 * piece.volume()) / piece.surfaceArea() || 0);
  for (const piece of pieces) piece.delete();
  return Math.max(0, ...depths);
}

function sizeOf({ solid }: Closed): number {
  const { min, max } = solid.boundingBox();
  return Math.max(max[0] - min[0], max[1] - min[1], max[2] - min[2]);
}

const rootOf = (group: Group): Group => (group.parent ? rootOf(group.parent) : group);

/**
 * Gives one text to all nodes that can never move against each other. Each output is set apart from the others, so two
 * shafts that merely stay at rest, or that a clutch holds together, still count as two.
 */
function rigidSetsOf(groups: Group[]): Map<Group, string> {
  const starts = new Map(groups.flatMap(movesOf).map(({ output, from }) => [output, from]));
  const values = new Map([...starts].map(([output, from], index) => [output, from + 0.01 * Math.sqrt(2 + index)]));
  const moved: Moment = { name: '', read: (output) => Number(values.get(output)) };
  return new Map(
    groups.map((group) => {
      const { elements } = placeAt(group, moved).multiply(placeAt(group).invert());
      return [group, elements.map((number) => Math.round(1e6 * number)).join()];
    }),
  );
}

/** Whether the simulation presses the two solids on each other. */
function contactTest(design: Design): (a: Closed, b: Closed) => boolean {
  const contacts = elementsOf(design, 'contact').map(
    ({ settings: { between, tips, walls } }) => between ?? [tips, walls],
  );
  const pressing = elementsOf(design, 'escapement', 'gear_pair').map(({ name }) => name);
  return ({ extras: { element: a } }, { extras: { element: b } }) =>
    a === b
      ? pressing.includes(String(a))
      : contacts.some((bodies) => bodies.includes(String(a)) && bodies.includes(String(b)));
}

export function clearanceOf(groups: Group[], design: Design, moments: Moment[]): Clearance {
  // An arm's shapes are for looks.
  const arms = elementsOf(design, 'arm', 'motor', 'part').map(({ name }) => name);
  const ofArms = bodiesIn(groups).filter(({ extras }) => arms.includes(String(extras.element)));
  const armRoots = new Set(ofArms.map(({ group }) => rootOf(group)));
  const bodies = bodiesIn(groups)
    .filter(isClosed)
    .filter(({ group, material }) => material !== 'oil' && !group.extras.replaces && !armRoots.has(rootOf(group)));
  const sizes = new Map(bodies.map((body) => [body, sizeOf(body)]));
  const rigidSets = rigidSetsOf(groups);
  const areInContact = contactTest(design);
  return {
    bodies,
    poseNames: moments.map(({ name }) => name),
    placesOf: (group) => moments.map((moment) => placeAt(group, moment)),
    unit: 'mm',
    measure: depthOf,
    allowed(a, b) {
      if (rigidSets.get(a.group) === rigidSets.get(b.group)) return Infinity;
      const size = Math.min(Number(sizes.get(a)), Number(sizes.get(b)));
      if (!areInContact(a, b)) return LARGEST_DEPTH * size;
      return (SINKING.depth * size) / Math.min(Math.max(size, SINKING.sizes[0]), SINKING.sizes[1]);
    },
  };
}
