import type { MachineState, Report } from 'wheelwork';
import type { Point } from '../../shell/geometry';
import { lengthOf, minus, turned, type Vector } from '../../shell/plane';
import { itemsOf, type Members, membersOf, valueAt } from '../document/values';
import { stateOf } from '../elements';

/** The least energy of height that one mass is known to have room for, as a state shows it. */
type Floor = (state: Members) => number;

const numberAt = (value: unknown, ...path: (string | number)[]): number => Number(valueAt(value, path) ?? 0);

/** Of a point of a frame in space, whose pose has a `position` and an `orientation` [w, x, y, z]. */
function heightOf([along, across, up]: Point, pose: unknown): number {
  const [w = 1, x = 0, y = 0, z = 0] = itemsOf(valueAt(pose, ['orientation'])) as number[];
  const rise = 2 * (x * z - w * y) * along + 2 * (y * z + w * x) * across + (1 - 2 * (x * x + y * y)) * up;
  return numberAt(pose, 'position', 2) + rise;
}

function floorsOf(kind: unknown, settings: Members, gravity: number): Floor[] {
  const weight = numberAt(settings, 'mass') * gravity;
  switch (kind) {
    case 'pendulum':
      return [() => -Math.abs(weight * numberAt(settings, 'length'))];
    case 'weight':
      return [(state) => -weight * numberAt(state, 'fallen')];
    case 'part':
      return [(state) => weight * numberAt(state, 'position', 2)];
    case 'body': {
      const centre = (settings.centre ?? [0, 0]) as Vector;
      const hinge = (settings.pivot ?? centre) as Vector;
      const heightIn = (state: Members) => numberAt(state, 'position', 1) + turned(hinge, numberAt(state, 'angle'))[1];
      return [(state) => weight * heightIn(state) - Math.abs(weight) * lengthOf(minus(centre, hinge))];
    }
    case 'arm':
      return itemsOf(settings.links).map((link, index) => {
        const centre = valueAt(link, ['centre']) as Point;
        const own = numberAt(link, 'mass') * gravity;
        return (state) => own * heightOf(centre, valueAt(state, ['frame_poses', `link_${index + 1}`]));
      });
    default:
      return [];
  }
}

/**
 * Where the energy bar counts stored energy from. The core counts height from 0, so all that hangs below it stores less
 * than nothing, which no bar can show. Here what is hinged counts from where it hangs at rest, and any other mass from
 * the lowest that it has been seen.
 */
export class EnergyZero {
  private readonly masses: { name: string; floor: Floor; least: number }[];
  private leastStored = 0;

  constructor(report: Report) {
    const gravity = numberAt(report.settings, 'gravity');
    this.masses = Object.entries(report.elements).flatMap(([name, { kind, settings = {} }]) =>
      floorsOf(kind, settings, gravity).map((floor) => ({
        name,
        floor,
        least: 0,
      })),
    );
  }

  /** In the core's reckoning, and never above 0. */
  get joules(): number {
    const floor = this.masses.reduce((sum, { least }) => sum + least, 0);
    // That sum lacks the masses of any kind that is not known here.
    return Math.min(floor, this.leastStored);
  }

  see({ elements, energy }: MachineState): void {
    this.leastStored = Math.min(this.leastStored, energy.stored);
    for (const mass of this.masses)
      mass.least = Math.min(mass.least, mass.floor(membersOf(stateOf({ elements }, mass.name))));
  }
}
