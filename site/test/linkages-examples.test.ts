import { afterEach, expect, test } from 'vitest';
import { Machine } from 'wheelwork';
import { EXAMPLES } from '../linkages/examples/index.ts';
import { distance, integrate, meeting, onBar, pendulumChain, polar } from './linkage-figures.ts';

const G = 9.81;
const TURN = 2 * Math.PI;
const DEGREE = Math.PI / 180;

const machines = [];
afterEach(() => {
  for (const machine of machines.splice(0)) machine.dispose();
});

const exampleOf = (id) => EXAMPLES.find((example) => example.id === id);

/** The example with some settings changed, as a function from a time to its elements then. */
function run(id, changes = {}) {
  const document = structuredClone(exampleOf(id).document);
  for (const [name, settings] of Object.entries(changes)) Object.assign(document.elements[name], settings);
  const machine = new Machine(document);
  machines.push(machine);
  const at = (time) => {
    machine.advanceTo(time);
    const { elements, energy } = machine.state();
    return { ...elements, energy };
  };
  return Object.assign(at, { machine });
}

const times = (end, count = 24) => Array.from({ length: count + 1 }, (_, index) => (end * index) / count);

test.each(EXAMPLES.filter(({ trace }) => trace))(
  '$id runs for three minutes of the page, in one piece and in view',
  ({ id, trace, pace = 1 }) => {
    const { machine } = run(id);
    expect(machine.report().warnings).toEqual([]);
    const read = machine.watch(
      trace.flatMap((point) => ['position.0', 'position.1'].map((axis) => `${point}.${axis}`)),
    );
    const start = [...read()];
    const reaches = times(180 * pace, 997).map((time) => {
      machine.advanceTo(time);
      return distance(read(), start);
    });
    const [early, late] = [reaches.slice(0, 200), reaches.slice(-200)].map((part) => Math.max(...part));
    expect(late).toBeGreaterThan(0.2 * early);
    expect(late).toBeLessThan(1.5 * early);
    const { elements, energy } = machine.state();
    for (const { gap = 0 } of Object.values(elements)) expect(gap).toBeLessThan(1e-9);
    const turnover = Math.max(1, Math.abs(energy.input), energy.lost, Math.abs(energy.stored));
    expect(Math.abs(energy.residual)).toBeLessThan(1e-5 * turnover);
  },
);

test('the first example is Jansen’s leg, whose foot is where his thirteen lengths put it', () => {
  expect(EXAMPLES[0].id).toBe('jansen');
  const [a, b, c, d, e, f, g, h, i, j, k, l, m] = [
    38, 41.5, 39.3, 40.1, 55.8, 39.4, 36.7, 65.7, 49, 50, 61.9, 7.8, 15,
  ].map((centimetres) => centimetres / 100);
  const at = run('jansen');
  for (const time of times(2.5)) {
    const crank = polar([a, l], m, (TURN * time) / 2.5);
    const knee = meeting([0, 0], c, crank, k, -1);
    const side = meeting([0, 0], d, meeting([0, 0], b, crank, j, 1), e, 1);
    const foot = meeting(meeting(side, f, knee, g, -1), h, knee, i, -1);
    expect(distance(at(time).shin.points.foot.position, foot)).toBeLessThan(1e-7);
  }
});

test('crank and rocker: the coupler curve, and a swing between the two dead points', () => {
  const at = run('crank-rocker');
  const [along, across] = onBar([0.06, 0.08], [0.36, 0.24], [0.15, 0.31]);
  const swings = times(2, 2000).map((time) => {
    const crank = polar([0, 0], 0.1, Math.atan2(8, 6) + Math.PI * time);
    const [x, y] = meeting(crank, 0.34, [0.29, 0], 0.25, 1);
    const heading = Math.atan2(y - crank[1], x - crank[0]);
    const pen = polar(polar(crank, along, heading), across, heading + TURN / 4);
    const now = at(time);
    expect(distance(now.coupler.points.pen.position, pen)).toBeLessThan(1e-8);
    return now.pivot.angle;
  });
  const atPivot = (opposite) => Math.acos((0.29 ** 2 + 0.25 ** 2 - opposite ** 2) / (2 * 0.29 * 0.25));
  expect(Math.max(...swings) - Math.min(...swings)).toBeCloseTo(atPivot(0.44) - atPivot(0.24), 5);
});

test('engine: the piston’s closed form, and a speed at which the load takes the work of the gas', () => {
  const travel = (angle) => 0.05 * Math.cos(angle) + Math.sqrt(0.17 ** 2 - (0.05 * Math.sin(angle)) ** 2) - 0.22;
  const [, ...rows] = exampleOf('engine').document.elements.gas.force.curve.points;
  const force = (degrees) => {
    const next = rows.findIndex(([from]) => from > degrees);
    const [[x0, f0], [x1, f1]] = [rows[next - 1], rows[next]];
    return f0 + ((f1 - f0) * (degrees - x0)) / (x1 - x0);
  };
  const work = times(359.9, 3599).reduce(
    (sum, from) => sum + force(from + 0.05) * (travel((from + 0.1) * DEGREE) - travel(from * DEGREE)),
    0,
  );
  const at = run('engine');
  const samples = times(0.2, 2000).map((time) => at(8 + time));
  for (const { cylinder, main_bearing } of samples)
    expect(cylinder.position).toBeCloseTo(travel(main_bearing.angle), 9);
  const first = samples[0].main_bearing.angle;
  const turn = samples.filter(({ main_bearing }) => main_bearing.angle <= first + TURN);
  // The load takes c·∫ω dθ in a turn.
  const taken = turn.reduce((sum, { main_bearing }) => sum + 0.17 * main_bearing.speed ** 2 * 1e-4, 0);
  expect(taken / work).toBeCloseTo(1, 2);
});

test('quick return: a crank of half the centres’ distance gives a time ratio of 2, and a stroke of the lever’s length', () => {
  const at = run('quick-return');
  const samples = times(3, 3000).map((time) => at(time).ways);
  const out = samples.filter(({ speed }) => speed > 0).length;
  expect(out / (samples.length - out)).toBeCloseTo(2, 1);
  const places = samples.map(({ position }) => position);
  expect(Math.max(...places) - Math.min(...places)).toBeCloseTo(0.6, 6);
});

test('Scotch yoke: a pure sine, and the torque that shakes the yoke', () => {
  const at = run('scotch-yoke');
  for (const time of times(2, 17)) {
    const { yoke, motor } = at(time);
    expect(yoke.points.end.position[0]).toBeCloseTo(0.3 + 0.1 * Math.cos(Math.PI * time), 8);
    expect(motor.torque).toBeCloseTo((0.1 * Math.PI) ** 2 * 0.5 * Math.sin(TURN * time), 7);
  }
});

test('Peaucellier: the tip keeps to the line at (L² - s²)/2r, over more than half a metre', () => {
  const at = run('peaucellier');
  const line = (0.52 ** 2 - 0.25 ** 2) / (2 * 0.165);
  const heights = times(4, 40).map((time) => {
    const [x, y] = at(time).upper_outer.points.tip.position;
    expect(x).toBeCloseTo(line, 9);
    expect(y).toBeCloseTo(line * Math.tan(((3 / Math.PI) * Math.sin((TURN * time) / 4)) / 2), 7);
    return y;
  });
  expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(0.5);
});

test('toggle clamp: it holds with no hand, opens again, and needs the hand that virtual work gives', () => {
  // With both links at θ from their line, the plunger is at 2·l·cos θ.
  const squeeze = (angle) => 1e6 * (0.2 * Math.cos(angle) - 0.198);
  const open = Math.atan2(8, 6);
  const at = run('toggle-clamp');
  const shut = at(3);
  expect(shut.hand.force).toEqual([0, 0]);
  expect(Math.abs(shut.work.force)).toBeCloseTo(squeeze(open - 56 * DEGREE), 4);
  expect(squeeze(0)).toBeCloseTo(2000, 6);
  expect(at(5.5).pivot.angle).toBeCloseTo(0, 3);

  // The hand pushes with [f, -f] at the grip, which has turned with the handle.
  const needs = times(8 * DEGREE, 800).map((angle) => {
    const [x, y] = polar([0, 0], Math.hypot(0.05, 0.3), Math.atan2(0.3, 0.05) + angle - open);
    return (squeeze(angle) * 0.2 * Math.sin(angle)) / (x + y);
  });
  const closes = (force) => run('toggle-clamp', { hand: { force: [force, -force] } })(10).pivot.angle < -open;
  expect([0.97, 1.03].map((share) => closes(share * Math.max(...needs)))).toEqual([false, true]);
});

test('double pendulum: Lagrange’s equations, its energy, and a small change that grows', () => {
  const bars = [
    { mass: 1.2, arms: [0.25, 0] },
    { mass: 0.9, arms: [0.5, 0.2] },
  ];
  const [upper, lower] = integrate(pendulumChain(bars, [0.025, 0.012], G), [Math.atan2(3, 4), 0], 1.5);
  const at = run('double-pendulum');
  const tip = polar(polar([0, 0], 0.5, upper), 0.4, lower);
  expect(distance(at(1.5).lower.points.tip.position, tip)).toBeLessThan(1e-5);
  const late = at(30);
  expect(late.energy.stored).toBeCloseTo(G * (1.2 * 0.15 + 0.9 * 0.3), 4);
  const other = run('double-pendulum', { lower: { mass: 0.9001 } })(30);
  expect(Math.abs(other.elbow.angle - late.elbow.angle)).toBeGreaterThan(0.1);
});

test('trebuchet: Lagrange’s equations while the sling is taut, and a stone many times as fast as the weight', () => {
  // The angles are those of the arm's short end, the hanger and the sling.
  const masses = [
    { mass: 60, arms: [-1, 0, 0] },
    { mass: 1000, arms: [1, 1.2, 0] },
    { mass: 10, arms: [-4, 0, 3] },
  ];
  const [arm, , sling] = integrate(pendulumChain(masses, [125, 100, 0], G), [Math.atan2(3, 4), -TURN / 4, 0], 1);
  const still = { axle_friction: { viscous: 0 }, hanger_friction: { viscous: 0 } };
  const stone = polar(polar([0, 0], -4, arm), 3, sling);
  expect(distance(run('trebuchet', still)(1).stone.position, stone)).toBeLessThan(1e-5);

  const at = run('trebuchet');
  const samples = times(2, 200).map(at);
  const fastest = (body) => Math.max(...samples.map((now) => Math.hypot(...now[body].points.centre.velocity)));
  expect(fastest('stone')).toBeGreaterThan(5 * fastest('weight'));
});

test('Andrews’ squeezer: the published solution at 0.03 s, and then no more work', () => {
  const at = run('andrews');
  const end = at(0.03);
  expect(Math.abs(end.k1.angle - 15.810771196299)).toBeLessThan(1e-6);
  expect(Math.abs(end.O.speed - 1139.92030215121)).toBeLessThan(1e-3);
  expect(at(0.1).energy.input).toBeCloseTo(0.033 * (15.810771196299 + 0.0617138900142764), 7);
});
