// The centre distance and the backlash that a pair of wheels should have, from the textbook's formulas, in mm.
import { type Closed, MM_A_METRE } from '../assembly.ts';
import type { Design, Element } from './design.ts';
import type { Rim } from './rims.ts';

const USUAL_PRESSURE_ANGLE = (20 * Math.PI) / 180;
const USUAL_BACKLASH = 0.04; // modules

export interface AskedPair {
  module: number;
  distance: number;
  /** Normal. Cycloidal teeth have none unless the document gives one. */
  backlash?: number;
  /** The backlash for each radian of the second wheel's play. */
  leverOfPlay: number;
  isCycloidal: boolean;
  isHelical: boolean;
}

const involute = (angle: number): number => Math.tan(angle) - angle;

function inverseInvolute(value: number): number {
  let [low, high] = [0, Math.PI / 2];
  while (high - low > 1e-13) {
    const middle = (low + high) / 2;
    if (involute(middle) < value) low = middle;
    else high = middle;
  }
  return low;
}

/** A clock's added motion work has teeth of the sort that its train has, and only its report says which. */
function hasCycloidalTeeth(gears: Closed[], rims: Rim[], element: Element | undefined, design: Design): boolean {
  if (element) {
    const { profile, helix, shift } = element.settings;
    return profile === 'cycloidal' && !helix && shift === undefined && !rims.some(({ isRing }) => isRing);
  }
  const reported = design.pairs.find((pair) => pair.gears[0] === gears[0]?.name)?.backlash;
  const isInClock = [...design.elements.values()].some(({ settings }) => settings.profile === 'cycloidal');
  return reported === undefined || isInClock;
}

/** The module and the shifts that the document leaves open are those that the solids say they have. */
export function askedOf(gears: Closed[], rims: [Rim, Rim], element: Element | undefined, design: Design): AskedPair {
  const { pressure_angle: normal = USUAL_PRESSURE_ANGLE, helix = 0, shift, backlash } = element?.settings ?? {};
  const module = MM_A_METRE * Number(gears[0]?.extras.module);
  const isCycloidal = hasCycloidalTeeth(gears, rims, element, design);
  const said = gears.map(({ extras }) => Number(extras.shift ?? 0));
  const shifts = typeof shift === 'number' ? [shift, -shift] : (shift ?? said);
  // For a ring and the wheel in it, differences take the place of sums.
  const signs = [rims[1].isRing ? -1 : 1, rims[0].isRing ? -1 : 1];
  const sumOf = (values: number[]): number => values.reduce((sum, value, i) => sum + Number(signs[i]) * value, 0);
  const teeth = sumOf(rims.map((rim) => rim.teeth));
  const transverse = Math.atan(Math.tan(normal) / Math.cos(helix));
  const working = inverseInvolute(involute(transverse) + (2 * Math.tan(normal) * sumOf(shifts)) / teeth);
  const distance = (module * teeth * Math.cos(transverse)) / (2 * Math.cos(helix) * Math.cos(working));
  // The base radius times the cosine of the base helix is m·z·cos(α)/2. Cycloidal teeth meet square on the pitch circle.
  const leverOfPlay = (module * rims[1].teeth * (isCycloidal ? 1 : Math.cos(normal))) / 2;
  const pair = { module, distance, leverOfPlay, isCycloidal, isHelical: helix !== 0 };

  if (element?.kind === 'gear_pair') {
    // Its backlash lies on the working pitch circle.
    const { centre_distance = 0, working_pressure_angle = 0, backlash: around = 0 } = element;
    const cosineOfBaseHelix = (Math.cos(helix) * Math.cos(normal)) / Math.cos(transverse);
    const across = around * Math.cos(working_pressure_angle) * cosineOfBaseHelix;
    return { ...pair, distance: MM_A_METRE * centre_distance, backlash: MM_A_METRE * across };
  }
  const given = backlash ?? design.make.backlash;
  if (given !== undefined) return { ...pair, backlash: MM_A_METRE * given };
  return isCycloidal ? pair : { ...pair, backlash: USUAL_BACKLASH * module };
}
