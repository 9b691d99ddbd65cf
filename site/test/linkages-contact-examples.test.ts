import { afterEach, expect, test } from 'vitest';
import { Machine } from 'wheelwork';
import { EXAMPLES } from '../linkages/examples/index.ts';
import { meeting, polar } from './linkage-figures.ts';

const G = 9.81;
const DEGREE = Math.PI / 180;

const machines: Machine[] = [];
afterEach(() => {
  for (const machine of machines.splice(0)) machine.dispose();
});

const exampleOf = (id: string) => EXAMPLES.find((example) => example.id === id);

/** The example with some settings changed, as a function from a time to its elements then. */
function run(id: string, changes = {}) {
  const document = structuredClone(exampleOf(id).document);
  for (const [name, settings] of Object.entries(changes)) Object.assign(document.elements[name], settings);
  const machine = new Machine(document);
  machines.push(machine);
  expect(machine.report().warnings).toEqual([]);
  const at = (time: number) => {
    machine.advanceTo(time);
    return machine.state().elements;
  };
  return Object.assign(at, { machine });
}

const times = (from: number, to: number, count: number) =>
  Array.from({ length: count + 1 }, (_, index) => from + ((to - from) * index) / count);

test('cradle: two balls leave as high as two came, and still do a hundred swings later', () => {
  const at = run('cradle');
  // A pendulum's period at 36.87°, by the arithmetic-geometric mean.
  let [a, b] = [1, Math.cos(Math.asin(0.6) / 2)];
  for (const _ of times(0, 1, 4)) [a, b] = [(a + b) / 2, Math.sqrt(a * b)];
  const period = (2 * Math.PI * Math.sqrt(0.15 / G)) / a;
  for (const swings of [0.5, 100.5]) {
    const now = at(swings * period);
    const heights = [1, 2, 3, 4, 5].map((ball) => now[`ball_${ball}`].position[1]);
    expect(heights).toEqual([-0.15, -0.15, -0.15, -0.12, -0.12].map((height) => expect.closeTo(height, 5)));
  }
});

test('race: each rolls with g·sin θ / (1 + I/mr²), and the hoop has 48% of its energy in its spin', () => {
  const { disc, hoop } = run('race')(1);
  const share = (1 + 0.9 ** 2) / 2;
  const pull = G * Math.sin(10 * DEGREE);
  expect(Math.hypot(...disc.velocity)).toBeCloseTo(pull / 1.5, 6);
  expect(Math.hypot(...hoop.velocity)).toBeCloseTo(pull / (1 + share), 6);
  expect(exampleOf('race').lesson).toContain(`${Math.round((100 * share) / (1 + share))}%`);
});

test('valve: it floats from the speed at which the nose needs more than the spring and its weight', () => {
  const pull = 20_000 * (0.005 + 0.008) + 0.1 * G;
  const rpm = (Math.sqrt(pull / (0.1 * 0.004 * (180 / 75) ** 2)) * 30) / Math.PI;
  expect(exampleOf('cam').lesson).toContain(`${Math.round(rpm)} rpm`);
  const highest = (speed: number) => {
    const at = run('cam', { motor: { speed: `${speed} rpm` } });
    const moments = times(0, 60 / speed, 360).map(at);
    return {
      lift: Math.max(...moments.map(({ guide }) => guide.position)),
      flies: moments.some(({ contact }, step) => step > 0 && contact.force === 0),
    };
  };
  expect(highest(0.98 * rpm)).toEqual({ lift: expect.closeTo(0.008, 7), flies: false });
  expect(highest(1.02 * rpm).flies).toBe(true);
  expect(highest(5000).lift).toBeGreaterThan(0.009);
});

test('Geneva drive: the wheel follows the slotted crank’s law for a quarter turn, and then stands', () => {
  const at = run('geneva');
  for (const degrees of times(0, 1080, 72)) {
    const from = Math.max(-45, Math.min(45, (degrees % 360) - 180)) * DEGREE;
    const within = Math.atan2(Math.sin(from), Math.SQRT2 - Math.cos(from)) + Math.PI / 4;
    const angle = (Math.floor(degrees / 360) * Math.PI) / 2 + within;
    // The clearances allow this much.
    expect(Math.abs(at(degrees / 120).wheel.angle + angle)).toBeLessThan(0.3 * DEGREE);
  }
});

test('ratchet: each turn of the crank gains one tooth, and the holding pawl then bears the load', () => {
  const at = run('ratchet');
  for (const turn of [1, 2, 3, 14]) {
    const { wheel, hold } = at(2 * turn - 0.6);
    expect(wheel.angle).toBeCloseTo(turn * 30 * DEGREE, 2);
    expect(hold.force).toBeGreaterThan(0.9 * (0.1 / 0.05));
  }
});

test('dominoes: they tip in their order, and all are down before the example starts again', () => {
  const at = run('dominoes');
  const { lasts } = exampleOf('dominoes');
  const moments = times(0, lasts, 200).map(at);
  const tipped = times(1, 10, 9).map((place) =>
    moments.findIndex((now) => now[`domino_${place}`].angle < -20 * DEGREE),
  );
  expect(tipped[0]).toBeGreaterThan(0);
  expect(tipped).toEqual(tipped.toSorted((a, b) => a - b));
  expect(moments.at(-1).domino_10.angle).toBeCloseTo(-Math.PI / 2, 4);
});

test('woodpecker: it pecks every 0.131 s, falls 14.5 mm each time, and swings down to -0.48 rad', () => {
  const at = run('woodpecker');
  at(1);
  at.machine.drainEvents();
  const angles = times(1, 2.5, 1500).map((time) => at(time).bird.angle);
  const pecks = at.machine
    .drainEvents()
    .filter(({ type, a, b }) => type === 'machine:impact' && [a, b].includes('bird'));
  const period = (pecks[10].at - pecks[0].at) / 10;
  expect(period).toBeCloseTo(0.131, 3);
  expect(Math.min(...angles)).toBeCloseTo(-0.48, 2);
  expect((at(2.5).guide.position - at(2.5 + 10 * period).guide.position) / 10).toBeCloseTo(0.0145, 4);
  expect(at(exampleOf('woodpecker').lasts).guide.position).toBeGreaterThan(-1.45);
});

test('walker: it stays level on its feet, and goes as fast as Jansen’s foot moves through its stride', () => {
  const footAt = (angle: number) => {
    const crank = polar([0.38, 0.078], 0.15, angle);
    const knee = meeting([0, 0], 0.393, crank, 0.619, -1);
    const side = meeting([0, 0], 0.401, meeting([0, 0], 0.415, crank, 0.5, 1), 0.558, 1);
    return meeting(meeting(side, 0.394, knee, 0.367, -1), 0.657, knee, 0.49, -1);
  };
  // Over one turn, the frame goes as far as the lowest of three feet goes back.
  const stride = times(1, 360, 359).reduce((sum, degrees) => {
    const [lowest] = [0, 120, 240].map((lag) => (degrees + lag) * DEGREE).sort((a, b) => footAt(a)[1] - footAt(b)[1]);
    return sum + footAt(lowest + DEGREE)[0] - footAt(lowest)[0];
  }, 0);
  const at = run('walker');
  const frames = times(3, 9, 60).map((time) => at(time).frame);
  for (const { angle, position } of frames) expect(Math.max(Math.abs(angle), Math.abs(position[1]))).toBeLessThan(0.05);
  expect((frames.at(-1).position[0] - frames[0].position[0]) / 2 / stride).toBeCloseTo(1, 1);
});
