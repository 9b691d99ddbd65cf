import { type Body, bodiesIn, type Group, isClosed, type Pose, placeOf } from './assembly.ts';
import type { Clearance } from './overlaps.ts';

const LARGEST_OVERLAP = 0.01; // mm³

/** Two solids that mesh, each as "NODE/SOLID". */
export interface Pair {
  name: string;
  gears: [string, string];
  teeth: [number, number];
  /** The least and the most, in mm. */
  backlash: [number, number];
  /** The node on which the second gear rides. The first one's turn is counted from it too. */
  carrier?: string;
}

/** What a machine's document and its simulation expect of its model. */
export interface Subject {
  nodes: string[];
  pairs: Pair[];
  poses: Pose[];
  /** Two poses between which every pair has turned. */
  turn: [Pose, Pose];
  mustClear(body: Body): boolean;
  /** Those whose centre of mass shows where their node's axis is. */
  isBalanced(body: Body): boolean;
  /** In kg·m², with the nodes that each includes, and the density of steel. */
  inertias?: { nodes: string[]; inertia: number }[];
  density?: number;
}

/** How far each gear of a pair has turned between two poses. */
export function turnsOf({ gears, carrier }: Pair, [from, to]: [Pose, Pose]): [number, number] {
  const turnOf = (name = ''): number => {
    const [node = ''] = name.split('/');
    return (to.angles[node] ?? 0) - (from.angles[node] ?? 0);
  };
  return [Math.abs(turnOf(gears[0]) - turnOf(carrier)), Math.abs(turnOf(gears[1]))];
}

/** From now until the slowest pair has turned by a pitch. `poseAfter` advances the machine by a time. */
export function throughAPitch(pairs: Pair[], steps: number, probe: number, poseAfter: (time: number) => Pose): Pose[] {
  const turn: [Pose, Pose] = [poseAfter(0), poseAfter(probe)];
  const pitchTimes = pairs.map((pair) => (2 * Math.PI * probe) / pair.teeth[0] / turnsOf(pair, turn)[0]);
  const slowest = Math.max(...pitchTimes.filter((time) => time < 1e3 * probe));
  return Array.from({ length: steps }, () => poseAfter(slowest / steps));
}

export function clearanceOf(groups: Group[], { poses, mustClear }: Subject): Clearance {
  return {
    bodies: bodiesIn(groups).filter(isClosed).filter(mustClear),
    poseNames: poses.map(({ name }) => name),
    placesOf: (group) => poses.map((pose) => placeOf(group, pose)),
    unit: 'mm³',
    measure: (common) => common.volume(),
    allowed: () => LARGEST_OVERLAP,
  };
}
