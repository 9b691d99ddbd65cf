import { type Part, shaftAt } from './parts';

// No wheel climbs a slope whose sine is greater.
const STEEPEST_ROAD = 0.7;
// A smaller wheel is taken for the pulley of a conveyor or a carriage.
const LEAST_ROAD_WHEEL = 0.15;

/** What a rack is, by how it is given. With a radius alone it is a road wheel, or else a drum with a rope. */
export function rackFormOf(rack: Part): 'rack' | 'screw' | 'drum' | 'wheel' {
  const { teeth, lead, radius } = rack.settings;
  if (teeth !== undefined) return 'rack';
  if (lead !== undefined) return 'screw';
  const slope = shaftAt(rack, 'b')?.settings.slope;
  const hangs = typeof slope === 'number' && Math.abs(Math.sin(slope)) > STEEPEST_ROAD;
  return hangs || Math.abs(Number(radius)) < LEAST_ROAD_WHEEL ? 'drum' : 'wheel';
}

const racksOn = (mass: Part, form: string) =>
  (mass.original ?? mass).attached.filter((part) =>
    part.kind === 'tyre' ? form === 'wheel' : part.kind === 'rack' && rackFormOf(part) === form,
  );

/** A tyre or a road wheel, if the mass runs on one. */
export const wheelUnder = (mass: Part): Part | undefined => racksOn(mass, 'wheel')[0];
export const isOnARope = (mass: Part) => racksOn(mass, 'drum').length > 0;
