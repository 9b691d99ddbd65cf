import { expect, test } from 'vitest';
import { builtIn, Machine, modelOf } from 'wheelwork';
import { COURSES, STRAIGHT, steering, withoutRoad } from '../gearbox/cornering';
import { gearboxDocument } from '../gearbox/design';

const HALF_TRACK = 0.75;

test.for(COURSES)('on the course $name the wheels turn as the radii of their circles', (course) => {
  const machine = new Machine(gearboxDocument());
  const read = machine.watch(['Halfshaft_L.speed', 'Halfshaft_R.speed', 'Diff_Carrier.speed']);
  const [, , before] = read();
  for (const command of steering(STRAIGHT, course)) machine.set(command);
  machine.advanceTo(1);

  const [left, right, carrier] = read();
  expect(left / carrier).toBeCloseTo(1 - HALF_TRACK / course.radius, 9);
  expect(right / carrier).toBeCloseTo(1 + HALF_TRACK / course.radius, 9);
  expect(carrier).toBeCloseTo(before, 9);
  const { energy, elements } = machine.state();
  expect(energy.input).toBeCloseTo(Number(elements.engine.work), 9);
  expect(Math.abs(energy.residual)).toBeLessThan(1e-6 * energy.input);
});

test('a car that brakes to rest in a corner stops both wheels, and pulls away straight', () => {
  const machine = new Machine(gearboxDocument());
  const read = machine.watch(['Halfshaft_L.speed', 'Halfshaft_R.speed']);
  const drive = (commands, until) => {
    for (const command of commands) machine.set(command);
    machine.advanceTo(until);
    return [...read()];
  };
  const pedals = (brake, engagement) => [
    { element: 'brake', command: { value: brake } },
    { element: 'clutch', command: { engagement } },
  ];
  drive(steering(STRAIGHT, COURSES[0]), 1);
  for (const speed of drive(pedals(1, 0), 3)) expect(speed).toBeCloseTo(0, 9);
  const [left, right] = drive([...steering(COURSES[0], STRAIGHT), ...pedals(0, 1)], 6);
  expect(left).toBeGreaterThan(1);
  expect(right).toBeCloseTo(left, 9);
});

test('the front page’s script makes its four shifts, and ends as it began', async () => {
  const { script, duration } = (await import('../front/run.json')).default;
  const machine = new Machine({ ...gearboxDocument(), script });
  const read = machine.watch(['models.gearbox.gear', 'Halfshaft_L.speed', 'Halfshaft_R.speed']);
  const start = read();
  machine.advanceTo(duration);
  const shifts = machine.drainEvents().filter(({ type }) => type === 'machine:shift');
  expect(shifts.map(({ gear, ok }) => ok && gear)).toEqual([2, 3, 2, 1]);
  for (const [index, value] of read().entries()) expect(value).toBeCloseTo(start[index], 6);
});

test('a steered run is drawn with the parts of the plain gearbox, and another machine is left alone', () => {
  const plain = builtIn('gearbox');
  const script = steering(STRAIGHT, COURSES[0]).map((command) => ({ at: 1, ...command }));
  const namesIn = (document) => modelOf(document, { lite: true }).map(({ name }) => name);
  expect(namesIn(withoutRoad({ ...gearboxDocument(), script }))).toEqual(namesIn(plain));
  expect(withoutRoad(plain)).toBe(plain);
});
