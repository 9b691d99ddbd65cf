// At each joint of a linkage there is a pin, which stays in a hole or a slot of both sides.
import { Vector3 } from 'three';
import { bodiesIn, type Closed, type Group, isClosed, MM_A_METRE } from '../assembly.ts';
import type { Finding } from '../finding.ts';
import { type Design, type Element, elementsOf, type Point } from './design.ts';
import { type Moment, movesOf, placeAt } from './moves.ts';
import { areaOf, depthsOf, distanceTo, encloses, type Loop, sectionOf } from './sections.ts';

/** A share of the pin's radius. Circles are drawn as polygons. */
const PIN_TOLERANCE = 0.01;

interface Pin {
  body: Closed;
  centre: Vector3;
  radius: number;
  depths: [number, number];
}

interface Hole {
  body: Closed;
  loop: Loop;
  depths: [number, number];
}

/** A point of one body, and the names of all that must hold a pin there. */
interface Seat {
  joint: string;
  body: string;
  point: Point;
  holders: string[];
}

function depthsInWorld(body: Closed): [number, number] {
  const [back, front] = depthsOf(body).map((z) => new Vector3(0, 0, z).applyMatrix4(placeAt(body.group)).z);
  return [Number(back), Number(front)];
}

function pinOf(body: Closed): Pin {
  const { min, max } = body.solid.boundingBox();
  const centre = new Vector3((min[0] + max[0]) / 2, (min[1] + max[1]) / 2, 0);
  return { body, centre, radius: (max[0] - min[0]) / 2, depths: depthsInWorld(body) };
}

function holesOf(body: Closed): Hole[] {
  const [back, front] = depthsOf(body);
  const holes = sectionOf(body, (back + front) / 2).filter((loop) => areaOf(loop) < 0);
  return holes.map((loop) => ({ body, loop, depths: depthsInWorld(body) }));
}

/** A rope or a coil ends short of its pins, so only the bodies hold those. */
function seatsOf({ name: joint, kind, settings: { a, b, slack }, on_a, on_b }: Element): Seat[] {
  if (kind === 'pin' || kind === 'slider') return [{ joint, body: a, point: on_a, holders: [a, b] }];
  const link = kind === 'rod' && !slack ? [joint] : [];
  return [
    { joint, body: a, point: on_a, holders: [a, ...link] },
    { joint, body: b, point: on_b, holders: [b, ...link] },
  ];
}

const standsStill = (group?: Group): boolean => !group || (movesOf(group).length === 0 && standsStill(group.parent));

export function checkPins(groups: Group[], design: Design, moments: Moment[]): Finding | undefined {
  const isGround = (name: string): boolean => name === 'ground' || design.elements.get(name)?.settings.fixed === true;
  const seats = elementsOf(design, 'pin', 'slider', 'rod', 'coil')
    .flatMap(seatsOf)
    .filter(({ joint, holders }) => !holders.every(isGround) || design.elements.get(joint)?.kind !== 'pin');
  if (seats.length === 0) return undefined;
  const solids = bodiesIn(groups).filter(isClosed);
  const pins = solids.filter(({ name }) => /\/pin(_\d+)?$/.test(name)).map(pinOf);
  const holes = new Map<string, Hole[]>();
  for (const holder of new Set(seats.flatMap(({ holders }) => holders))) {
    const own = solids.filter(({ group }) => (isGround(holder) ? standsStill(group) : group.name === holder));
    holes.set(holder, own.flatMap(holesOf));
  }
  const allowance = (MM_A_METRE * (design.make.bore_allowance ?? 0)) / 2;

  const holds = (hole: Hole, pin: Pin, at: Vector3, moment: Moment): boolean => {
    if (Math.min(hole.depths[1], pin.depths[1]) <= Math.max(hole.depths[0], pin.depths[0])) return false;
    const { x, y } = at.clone().applyMatrix4(placeAt(hole.body.group, moment).invert());
    const slack = distanceTo(hole.loop, [x, y]) - pin.radius - allowance;
    return encloses(hole.loop, [x, y]) && Math.abs(slack) < PIN_TOLERANCE * (pin.radius + allowance);
  };
  const faultAt = ({ joint, body, point, holders }: Seat, moment: Moment): string | undefined => {
    const group = groups.find(({ name }) => name === body);
    const at = new Vector3(...point).multiplyScalar(MM_A_METRE);
    if (group) at.applyMatrix4(placeAt(group, moment));
    const pieces = pins.filter((pin) => {
      const { x, y } = pin.centre.clone().applyMatrix4(placeAt(pin.body.group, moment));
      return Math.hypot(x - at.x, y - at.y) < PIN_TOLERANCE * pin.radius;
    });
    if (pieces.length === 0) return `${joint} has no pin at its point of ${body} ${moment.name}`;
    const loose = holders.find(
      (holder) => !holes.get(holder)?.some((hole) => pieces.some((pin) => holds(hole, pin, at, moment))),
    );
    return loose && `the pin of ${joint} is in no hole of ${loose} ${moment.name}`;
  };
  const faults = seats.flatMap((seat) => moments.map((moment) => faultAt(seat, moment)).find(Boolean) ?? []);
  return { check: 'pins', measured: `${seats.length} pins in their holes in ${moments.length} poses`, faults };
}
