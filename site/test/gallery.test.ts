import { expect, test } from 'vitest';
import { EXAMPLES } from '../workbench/gallery/index.ts';
import { DEGREE, G, RPM, run, says } from './gallery-runs.ts';

test.each(EXAMPLES)('$id runs to its end without a warning, and has what it plots', ({ id, plots, duration }) => {
  const { machine } = run(id);
  machine.advanceTo(duration);
  expect(machine.report().warnings).toEqual([]);
  expect([...machine.watch(plots)()].every(Number.isFinite)).toBe(true);
  const { residual, input } = machine.state().energy;
  // A ship's engine puts in 70 MJ, so its bound is a share of that.
  expect(Math.abs(residual)).toBeLessThan(Math.max(1e-5, 1e-12 * input));
});

test('eight gears: ratio, reflected inertia and the same power at every mesh', () => {
  const ratio = (32 / 12) ** 4;
  const share = [0, 1, 2, 3, 4].reduce((sum, stage) => sum + (12 / 32) ** (2 * stage), 0);
  says('eight-gears', `${ratio.toFixed(1)} times`, `${(100 * (share - 1)).toFixed(0)} %`);
  const { at } = run('eight-gears');
  const damping = 80 / ratio ** 2;
  expect(at(1).axle_1.speed).toBeCloseTo((0.1 / damping) * (1 - Math.exp(-damping / (0.04 * share))), 8);
  const settled = at(40);
  expect(settled.axle_1.speed / settled.axle_5.speed).toBeCloseTo(ratio, 9);
  expect(settled.mesh_4.torque).toBeCloseTo(0.1 * ratio, 7);
  for (const stage of [1, 2, 3, 4]) {
    expect(settled[`mesh_${stage}`].torque * settled[`axle_${stage + 1}`].speed).toBeCloseTo(0.01 / damping, 7);
  }
});

test('coupled clutches: momentum is kept, and the heat does not depend on the capacity', () => {
  const { at } = run('coupled-clutches');
  expect(at(3.9).second.speed).toBeCloseTo(60 * RPM, 9);
  for (const end of [at(8), run('coupled-clutches', { clutch_1: { capacity: 0.3 } }).at(60)]) {
    for (const wheel of [end.first, end.second, end.third]) expect(wheel.speed).toBeCloseTo(40 * RPM, 9);
    expect(end.energy.lost).toBeCloseTo((2 / 3) * 0.25 * (120 * RPM) ** 2, 7);
  }
});

test("planetary shift: Willis's ratio, the brake's share and the time of slip", () => {
  const { at, lockTime } = run('planetary-shift');
  const low = at(2);
  expect(low.carrier.speed).toBeCloseTo(7.5 * RPM, 9);
  expect(low.low.torque).toBeCloseTo(6, 9);
  expect(low.low.lost).toBeCloseTo(0, 9);
  const high = at(8);
  for (const member of [high.ring, high.carrier]) expect(member.speed).toBeCloseTo(30 * RPM, 9);
  const lever = 72 / 54;
  const slipTime = (22.5 * RPM * (3.84 + 0.09 * lever ** 2)) / (9 * lever - 8);
  says('planetary-shift', `${slipTime.toFixed(1)} s`, `${8 / lever} N·m`);
  expect(lockTime()).toBeCloseTo(3 + slipTime, 7);
  expect(run('planetary-shift', { high: { capacity: 5.9 } }).at(40).carrier.speed).toBeCloseTo(0, 9);
});

test('hoist: it hangs between the two efficiencies', () => {
  const balance = (50 * G * 0.1) / 5;
  const [least, most] = [balance * 0.7, balance / 0.8];
  says('hoist', balance.toFixed(2), least.toFixed(1), most.toFixed(1));
  const falling = ({ drum }) => Math.sign(Math.round(drum.speed * 1e9)) + 0;
  const { at } = run('hoist');
  expect([1, 3.5, 5, 8].map((time) => falling(at(time)))).toEqual([-1, 0, 1, 0]);
  const under = (torque, gears = {}) => falling(run('hoist', { hand: { torque }, gears }, []).at(1));
  expect([least - 0.01, least + 0.01, most - 0.01, most + 0.01].map((torque) => under(torque))).toEqual([1, 0, 0, -1]);
  expect(under(0, { back_efficiency: 0 })).toBe(0);
});

test('backlash: the table loses half the play each way, and waits at a reversal', () => {
  const swing = 60 / (2 * Math.PI * 0.25);
  const left = swing - 5 - 1 / 500 / DEGREE;
  says('backlash', `${swing.toFixed(0)}°`, `${left.toFixed(0)}°`);
  const { at, samples } = run('backlash');
  const waiting = at(1.3);
  expect(waiting.table.angle / DEGREE).toBeCloseTo(left, 1);
  expect(waiting.table.speed).toBeCloseTo(0, 12);
  expect(waiting.coupling.torque).toBeCloseTo(0, 12);
  expect(Math.min(...samples('coupling.torque', 1.4, 1.6))).toBeLessThan(-1.5);
  expect(at(3.3).table.angle / DEGREE).toBeCloseTo(-left, 1);
  expect(run('backlash', { coupling: { backlash: '80 deg' } }).at(5).table.angle).toBe(0);
});

test('limited slip: equal torques while open, and a clutch of half the difference frees the car', () => {
  const { at, lockTime } = run('limited-slip');
  const open = at(2);
  expect(open.left.speed).toBeCloseTo(60 * RPM, 9);
  expect(open.differential.torque).toBeCloseTo(20, 9);
  expect(at(8).right.speed).toBeCloseTo(30 * RPM, 9);
  expect(lockTime()).toBeCloseTo(3 + (30 * RPM * (1 + 24)) / (2 * 60 + 20 - 100), 7);
  const rightWith = (capacity) => run('limited-slip', { plates: { capacity } }).at(8).right.speed;
  expect(rightWith(39.9)).toBeCloseTo(0, 9);
  expect(rightWith(40.1)).toBeCloseTo((0.2 / 25) * 5, 9);
});

test('freewheel: the wheel coasts until the sprocket catches it', () => {
  const top = 150 * RPM;
  // top - (t - 3) = top·(t - 6)/2
  const caught = (4 * top + 3) / (top / 2 + 1);
  says('freewheel', `${caught.toFixed(1)} s`);
  const { at } = run('freewheel');
  const before = at(caught - 1e-4);
  expect(before.wheel.speed).toBeCloseTo(top - (caught - 1e-4 - 3), 8);
  expect(before.freewheel).toMatchObject({ locked: false, torque: 0 });
  expect(at(caught + 1e-4).freewheel.locked).toBe(true);
  expect(run('freewheel', { road: { coulomb: 16 } }).at(caught - 0.1).freewheel.locked).toBe(true);
});

test('absorber: its spring cancels the torque', () => {
  const [tuned, bare] = [5 / (0.25 * (2 * Math.PI) ** 2), 5 / (2 * 2 * Math.PI)];
  says('absorber', `${(tuned / DEGREE).toFixed(0)}°`, `${(bare / DEGREE).toFixed(0)}°`);
  const { samples } = run('absorber');
  expect(Math.max(...samples('rotor.angle', 19, 20))).toBeLessThan(bare / 500);
  expect(Math.max(...samples('disc.angle', 30, 31))).toBeCloseTo(tuned, 3);
  const alone = run('absorber', { tuning: { stiffness: 0 } });
  expect(Math.max(...alone.samples('rotor.angle', 19, 20))).toBeCloseTo(bare, 3);
});

test('escapement: a turn a minute, and two with a quarter of the length', () => {
  const turnsInAMinute = (changes) => {
    const { at } = run('escapement', changes);
    const start = at(10).axle_5.angle;
    return (at(70).axle_5.angle - start) / (2 * Math.PI);
  };
  expect(turnsInAMinute({})).toBeCloseTo(1, 2);
  expect(turnsInAMinute({ pendulum: { length: 0.9936 / 4 } })).toBeCloseTo(2, 1);
});

test('pendulums: the period is that of the arithmetic-geometric mean', () => {
  const small = 2 * Math.PI * Math.sqrt(1 / G);
  const stretch = (swing) => {
    let [a, b] = [1, Math.cos(swing / 2)];
    for (let round = 0; round < 8; round++) [a, b] = [(a + b) / 2, Math.sqrt(a * b)];
    return 1 / a;
  };
  const [narrow, wide] = [stretch(10 * DEGREE), stretch(90 * DEGREE)];
  says('pendulums', small.toFixed(2), `${(100 * narrow - 100).toFixed(1)} %`, `${(100 * wide - 100).toFixed(0)} %`);
  const { at } = run('pendulums');
  expect(at(1.25 * small * narrow).narrow.angle).toBeCloseTo(0, 7);
  expect(at(1.25 * small * wide).wide.angle).toBeCloseTo(0, 7);
});

test('bounce: heights and times are geometric series', () => {
  const fall = Math.sqrt(2 / G);
  const rest = (restitution) => (fall * (1 + restitution)) / (1 - restitution);
  says('bounce', `${rest(0.8).toFixed(2)} s`, `${rest(0.9).toFixed(1)} s`);
  const { at, machine } = run('bounce');
  expect(at(1.8 * fall).ball.position[1]).toBeCloseTo(0.64, 8);
  expect(at(5).ball.velocity[0]).toBeCloseTo(0.3, 9);
  expect(machine.drainEvents().at(-1).at).toBeCloseTo(rest(0.8), 3);
});

test('dome: the puck takes off at two thirds of the height', () => {
  const { machine } = run('dome');
  const read = machine.watch(['touch.gap', 'puck.position.1']);
  // The gap opens with the cube of the time, so it shows a little late.
  while (read()[0] < 1e-8) machine.step(1e-3);
  expect(read()[1]).toBeCloseTo(2 / 3, 2);
  const thrown = run('dome', { puck: { velocity: [3.2, 0] } }).at(0.2).puck;
  expect(thrown.position[1]).toBeCloseTo(1 - (G * 0.2 ** 2) / 2, 8);
});

test('arm: each joint holds weight times lever', () => {
  const folded = G * (4 * 0.25 + (1.5 + 2) * 0.5);
  const elbow = G * (1.5 * 0.2 + 2 * 0.4);
  says('arm', folded.toFixed(1), (folded + elbow).toFixed(1), elbow.toFixed(1));
  const { at } = run('arm');
  const near = (torques) => torques.map((torque) => expect.closeTo(torque, 7));
  expect(at(0.5).arm.torques).toEqual(near([0, folded, 0]));
  expect(at(6).arm.torques).toEqual(near([0, folded + elbow, elbow]));
});

test('gyroscope: steady precession, nodding, and a fall without spin', () => {
  const precession = (2 * G * 0.25) / (0.01 * 300);
  says('gyroscope', precession.toFixed(3));
  expect(run('gyroscope').at(4).stand.angles).toEqual([expect.closeTo(4 * precession, 6), expect.closeTo(0, 6)]);
  const lowest = (changes) => Math.min(...run('gyroscope', changes).samples('stand.angles.1', 0, 0.5));
  // A fast top nods by 2·I·Ω/(J·ω), with I its inertia about the post.
  const nod = (2 * (2 * 0.25 ** 2 + 0.0051 + 0.001) * precession) / 3;
  expect(lowest({ stand: { speeds: [0, 0] } })).toBeCloseTo(-nod, 2);
  expect(lowest({ stand: { speeds: [0, 0] }, bearing: { initial_velocity: 0 } })).toBeLessThan(-1.5);
});

test('slider-crank: the piston turns round with r·ω²·(1 ± r/l), and a turn takes no work', () => {
  const [outer, inner] = [1, -1].map((sign) => 0.1 * (60 * RPM) ** 2 * (1 + (sign * 0.1) / 0.25));
  says('slider-crank', `${outer.toFixed(2)} m/s²`, `${inner.toFixed(2)} m/s²`);
  const { at } = run('slider-crank');
  const accelerationAt = (time) => (-at(time - 1e-5).bore.speed + at(time + 1e-5).bore.speed) / 2e-5;
  expect([accelerationAt(0.5), accelerationAt(1)]).toEqual([expect.closeTo(inner, 4), expect.closeTo(-outer, 4)]);
  expect(at(2).motor.work).toBeCloseTo(0, 6);
});

test('Cardan shaft: the speed swings between cos β and 1/cos β', () => {
  const cosine = Math.cos(30 * DEGREE);
  const slight = Math.cos(10 * DEGREE);
  says('cardan', (30 * cosine).toFixed(1), (30 / cosine).toFixed(1), `${(100 * (1 / slight - slight)).toFixed(0)} %`);
  const { at } = run('cardan');
  const speeds = [0.5, 1, 1.5, 2].map((time) => at(time).flywheel.speed / RPM);
  expect(speeds).toEqual([cosine, 1 / cosine, cosine, 1 / cosine].map((share) => expect.closeTo(30 * share, 7)));
});
