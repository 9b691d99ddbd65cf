import type { Instant } from './instant';
import { type End, type Part, plainNumber, shaftAt, teethOf } from './parts';

type Torques = Record<string, number>;

function ofMesh(mesh: Part, now: Instant): Torques {
  const b = now.number(mesh, 'torque');
  const speed = (role: string) => now.number(shaftAt(mesh, role), 'speed');
  const forward = plainNumber(mesh.settings.efficiency, 1);
  const drivesB = b * (speed('b') - speed('housing')) > 0;
  const gain = drivesB ? 1 / forward : plainNumber(mesh.settings.back_efficiency, forward);
  const a = (-b / Number(mesh.facts.ratio)) * gain;
  return { a, b, housing: -a - b };
}

function ofGearPair(pair: Part, now: Instant): Torques {
  const { force = [], torque = [], variables } = now.of(pair) as Record<string, number[] | undefined>;
  const distance = Number(pair.facts.centre_distance) + ((variables as Torques | undefined)?.distance_error ?? 0);
  const b = torque[2] ?? 0;
  // The same forces, about the other gear's centre.
  return { a: -b - distance * (force[1] ?? 0), b };
}

/** The core gives no torque of the pallets. It is what the wheel's acceleration leaves over. */
function ofEscapement(escapement: Part, now: Instant): Torques {
  const wheel = shaftAt(escapement, 'wheel');
  if (wheel?.kind !== 'shaft') return {};
  let torque = Number(wheel.facts.inertia) * now.number(wheel, 'acceleration');
  for (const other of wheel.attached.filter(({ kind }) => kind !== 'escapement')) {
    for (const end of other.ends) if (end.shaft === wheel) torque -= torquesOf(other, now)[end.role] ?? 0;
  }
  return { wheel: torque };
}

/** What an element exerts on each of its shafts, by role. A lossy mesh at rest leaves those on `a` and its housing open. */
function torquesOf(part: Part, now: Instant): Torques {
  const torque = now.number(part, 'torque');
  switch (part.kind) {
    case 'mesh':
      return ofMesh(part, now);
    case 'gear_pair':
      return ofGearPair(part, now);
    case 'escapement':
      return ofEscapement(part, now);
    case 'gearbox':
      return { input: -now.number(part, 'input_torque'), output: torque };
    case 'differential':
      return { carrier: -2 * torque, left: torque, right: torque };
    case 'planetary': {
      const [sun, ring] = teethOf(part) ?? [1, 1];
      return { carrier: torque, sun: (-torque * sun) / (sun + ring), ring: (-torque * ring) / (sun + ring) };
    }
    default:
      return { on: torque, a: -torque, b: torque };
  }
}

/** The power in watts that passes from an element into the shaft at one of its ends. */
export function powerInto(part: Part, end: End, now: Instant): number {
  return (torquesOf(part, now)[end.role] ?? 0) * now.number(end.shaft, 'speed');
}
