import { expect, test } from 'vitest';
import { Machine } from 'wheelwork';
import { Instant } from '../workbench/diagram/instant.ts';
import { captionHalf } from '../workbench/diagram/layout/boxes.ts';
import { contentsOf } from '../workbench/diagram/layout/sheet.ts';
import { partsOf } from '../workbench/diagram/parts.ts';
import { rackFormOf } from '../workbench/diagram/rack-forms.ts';
import { readingOf } from '../workbench/diagram/readings.ts';
import { Follower, offsetOf, STROKE } from '../workbench/diagram/travel.ts';
import { documentOf, STRAIGHT } from './diagram-machines.ts';

const FRAME = 1 / 60;

/** What a follower shows of a motion over 600 frames. */
function film(position, speed, exposure = FRAME) {
  const follower = new Follower(position(0));
  return Array.from({ length: 600 }, (_, frame) =>
    follower.follow(position(frame * exposure), speed(frame * exposure), exposure),
  );
}

test.each([1e-5, 1e-3, 2])('a vibration of %f m is seen, on ground that stands still', (amplitude) => {
  const frames = film(
    (time) => 40 + amplitude * Math.sin(6 * time),
    (time) => 6 * amplitude * Math.cos(6 * time),
  );
  const offsets = frames.map(offsetOf);
  expect(Math.max(...offsets) - Math.min(...offsets)).toBeGreaterThan(8);
  expect(Math.max(...offsets.map(Math.abs))).toBeLessThan(STROKE + 1e-6);
  expect(frames.at(-1).centre).toBeCloseTo(40, 9);
});

test.each([
  [0.001, 1],
  [30, 1],
  [30, 100],
])('at %f m/s and %i times real time, the ground goes by at a pace that the eye can follow', (speed, pace) => {
  const frames = film(
    (time) => speed * time,
    () => speed,
    pace * FRAME,
  );
  const [before, last] = frames.slice(-2);
  const pixels = (last.centre - before.centre) * last.scale;
  expect(pixels).toBeGreaterThan(0.25);
  expect(pixels).toBeLessThan(1.5);
  expect(last.pan * last.scale).toBeCloseTo(pixels, 9);
});

test('a rack is drawn by how it is given, and a force on a mass is no force in the plane', () => {
  const parts = partsOf(STRAIGHT, new Machine(STRAIGHT).report());
  expect(parts.filter(({ kind }) => kind === 'rack').map(rackFormOf)).toEqual(['rack', 'drum', 'screw', 'wheel']);
  expect(contentsOf(parts).planar).toEqual([]);
});

test('readings on a straight axis are in metres and newtons, and a car has km/h', () => {
  const document = documentOf({
    sled: { kind: 'mass', mass: 2, speed: '5 mm/s' },
    push: { kind: 'force', on: 'sled', force: -1500 },
    pad: { kind: 'brake', on: 'sled', capacity: 3 },
    car: { kind: 'mass', mass: 900, position: '2.5 km', speed: 25 },
    hub: { kind: 'shaft', inertia: 1 },
    road: { kind: 'rack', a: 'hub', b: 'car', radius: 0.3 },
    air: { kind: 'drag', on: 'car', viscous: 10 },
  });
  const machine = new Machine(document);
  const now = new Instant(machine.state());
  const readings = partsOf(document, machine.report()).map((part) => [
    part.name,
    readingOf(part, now).replaceAll('\u00a0', ' '),
  ]);
  expect(Object.fromEntries(readings)).toMatchObject({
    sled: '0 m, 5.00 mm/s',
    push: '−1.50 kN',
    pad: 'slips 5.00 mm/s',
    car: '2.50 km, 90.0 km/h',
    air: '−250 N',
  });
});

test('a slider’s caption has as much room as a mass’s, whose reading is the same', () => {
  const elements = {
    load: { kind: 'mass', mass: 1 },
    block: { kind: 'body', mass: 1, inertia: 1 },
    guide: { kind: 'slider', a: 'block', on_a: [0, 0], on_b: [0, 0] },
  };
  const document = { format: 1, elements };
  const parts = partsOf(document, new Machine(document).report());
  const roomOf = (name) =>
    captionHalf(
      parts.find((part) => part.name === name),
      1,
    );
  expect(roomOf('guide')).toEqual(roomOf('load'));
});
