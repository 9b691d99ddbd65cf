import { expect, test } from 'vitest';
import { EXAMPLES } from '../workbench/gallery/index.ts';
import { DEGREE, documentOf, G, RPM, run, says } from './gallery-runs.ts';

const KMH = 1 / 3.6;

const percent = (share) => `${(100 * share).toFixed(0)} %`;

/** Linear between rows [x, y]. */
function lookUp(rows, x) {
  const next = rows.findIndex(([edge]) => edge > x);
  const [[x0, y0], [x1, y1]] = [rows[next - 1], rows[next]];
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}

/** Every combination of the ends of an example's sliders. */
const cornersOf = (id) =>
  Object.entries(documentOf(id).parameters ?? {})
    .filter(([, { min }]) => min !== undefined)
    .reduce(
      (corners, [name, { min, max }]) => corners.flatMap((one) => [min, max].map((end) => ({ ...one, [name]: end }))),
      [{}],
    );

test.each(EXAMPLES.filter(({ id }) => documentOf(id).parameters))(
  '$id runs at every corner of its sliders',
  ({ id, duration }) => {
    for (const parameters of cornersOf(id)) {
      const { at, machine } = run(id, { parameters });
      const { residual, input, lost } = at(duration).energy;
      const corner = JSON.stringify(parameters);
      expect(machine.report().warnings, corner).toEqual([]);
      expect(Math.abs(residual), corner).toBeLessThan(1e-7 * (1 + Math.abs(input) + lost));
    }
  },
);

test('electric car: it uses what the cycle demands, worked backward from the wheels', () => {
  const cycle = documentOf('electric-car').elements.cycle.value.table.map(([time, speed]) => [
    time,
    Number.parseFloat(speed) * KMH,
  ]);
  const [step, lever] = [0.01, 0.3 / 9];
  let [distance, spent, regained] = [0, 0, 0];
  for (let time = step / 2; time < 195; time += step) {
    const speed = lookUp(cycle, time);
    const acceleration = (lookUp(cycle, time + step / 4) - speed) / (step / 4);
    const force = (1500 + 3 / 0.3 ** 2) * acceleration + 0.01 * 1500 * G + 0.38 * speed ** 2;
    const torque = force * lever * (force > 0 ? 1 / 0.97 : 0.97) + (0.04 * acceleration) / lever;
    const turn = (speed / lever) * step;
    distance += speed * step;
    if (torque > 0) spent += (torque * turn) / 0.9;
    else regained += Math.min(-torque, 100 * Math.min(1, speed / (5 * KMH))) * turn * 0.9;
  }
  // The regulation gives 1.013 km, and lets the driver stray by 2 km/h.
  expect(Math.abs(distance - 1013)).toBeLessThan(2);
  const [thrifty, wasteful, heating] = [spent - regained, spent, 1000 * 195].map((energy) => energy / distance / 36);
  says('electric-car', `${(distance / 1000).toFixed(2)} km`, `adds ${heating.toFixed(1)}`);
  says('electric-car', `uses ${thrifty.toFixed(1)} kWh`, `uses ${wasteful.toFixed(1)}.`);
  const { at } = run('electric-car');
  for (let time = 0; time < 195; time++) {
    expect(Math.abs(at(time).car.speed - lookUp(cycle, time))).toBeLessThan(2 * KMH);
  }
  const uses = (parameters) => run('electric-car', { parameters }).at(195).kWh_100km.value;
  expect(uses({})).toBeCloseTo(thrifty, 1);
  expect(uses({ regeneration: 0 })).toBeCloseTo(wasteful, 1);
  expect(uses({ heating: '1 kW' }) - uses({})).toBeCloseTo(heating, 2);
});

test('automatic: the launch, the ratios, the shift speeds and a kickdown', () => {
  const stage = (36 + 60) / 60;
  const [first, radius] = [stage ** 2, 0.3 / 3.75];
  const curve = [0.5, 0.68, 0.84, 0.94].map((share, index) => [1000 * index * RPM, share]);
  const { table } = documentOf('automatic').elements.converter;
  const column = (index) => table.map((row) => [row[0], row[index]]);
  // In first gear both suns stand still, and all from the turbine on moves as one.
  const inertia = 0.05 + 0.02 / stage ** 2 + (0.02 + 2.5 / 3.75 ** 2 + 1400 * radius ** 2) / first ** 2;
  const step = 1e-4;
  let [time, crank, turbine] = [0, 800 * RPM, 0];
  for (; (turbine * radius) / first < 35 * KMH; time += step) {
    const full = 200 * lookUp([...curve, [4200 * RPM, 1]], crank);
    const braking = 0.2 * 200 * (0.35 + (0.65 * crank) / (6500 * RPM));
    const ratio = turbine / crank;
    const fade = Math.min(1, (1 - ratio) / 0.05);
    const [factor, gain] = [1, 2].map((index) => lookUp(column(index), Math.min(ratio, 0.95 - 1e-12)));
    const pump = fade * (crank / factor) ** 2;
    const road = 0.01 * 1400 * G + 0.4 * ((turbine * radius) / first) ** 2;
    crank += (step * (0.5 * full - 0.5 * braking - pump)) / 0.2;
    turbine += (step * (gain * pump - (road * radius) / first)) / inertia;
  }
  says('automatic', `${first.toFixed(2)}, ${stage} and 1`, `35 km/h after ${time.toFixed(1)} s`, 'third at 65 km/h');
  says('automatic', `below ${0.85 * 100} km/h`, 'up to 100 km/h');

  const { at, machine } = run('automatic');
  const ratioAt = (when) => at(when).turbine.speed / at(when).output.speed;
  expect(at(0).converter.torque).toBeCloseTo(2 * at(0).converter.pump_torque, 9);
  expect([5, 12, 20].map(ratioAt)).toEqual([first, stage, 1].map((ratio) => expect.closeTo(ratio, 9)));
  expect(at(20).car.speed).toBeLessThan(85 * KMH);
  machine.set({ parameters: { pedal: 1 } });
  expect([22, 30].map(ratioAt)).toEqual([stage, 1].map((ratio) => expect.closeTo(ratio, 9)));

  const shifts = machine.drainEvents().filter(({ element, at }) => element.endsWith('.up') && at > 0);
  expect(shifts[0].at).toBeCloseTo(time, 2);
  const again = run('automatic', {}, [{ at: 20, parameters: { pedal: 1 } }]);
  expect(shifts.map((shift) => again.at(shift.at).car.speed / KMH)).toEqual(
    [35, 65, 100].map((speed) => expect.closeTo(speed, 5)),
  );
});

test('shuffle: a step into two inertias on a spring, with and without the added damping', () => {
  const car = 2 + 1400 * 0.3 ** 2;
  const modeOf = (ratio, gain) => {
    const engine = 0.2 * ratio ** 2;
    const reduced = (engine * car) / (engine + car);
    const natural = Math.sqrt(6000 / reduced);
    const decay = 40 / (2 * reduced) + gain / (2 * 0.2);
    const ringing = Math.sqrt(natural ** 2 - decay ** 2);
    const steady = (80 * ratio * 0.3) / (engine + car);
    // The car feels both the spring and the damper.
    const response = (time) => {
      const lead = (decay - 40 / reduced) / ringing;
      return steady * (1 - Math.exp(-decay * time) * (Math.cos(ringing * time) + lead * Math.sin(ringing * time)));
    };
    const peak = Math.max(...Array.from({ length: 500 }, (_, index) => response(index / 1000)));
    const hertz = `${(natural / (2 * Math.PI)).toFixed(1)} Hz`;
    return { response, peak, hertz, damping: (decay / natural).toFixed(2), overshoot: percent(peak / steady - 1) };
  };
  const [off, on, low] = [modeOf(8, 0), modeOf(8, 6), modeOf(14, 0)];
  says('shuffle', off.hertz, low.hertz, `${off.damping} to ${on.damping}`, `by ${off.overshoot}`, `by ${on.overshoot}`);
  for (const [{ response }, parameters] of [
    [off, {}],
    [on, { anti_jerk: 1 }],
    [low, { ratio: 14 }],
  ]) {
    const { at } = run('shuffle', { parameters });
    for (const time of [0.05, 0.14, 0.3, 1]) expect(at(0.5 + time).car.acceleration).toBeCloseTo(response(time), 6);
  }
  expect(Math.max(...run('shuffle').samples('car.acceleration', 4.5, 5))).toBeCloseTo(on.peak, 3);
});

test('anti-lock: the stop lies between those at the peak of grip and with a locked wheel', () => {
  const friction = (slip) => 0.3 * Math.sin(2 * Math.atan(Math.atan(5 * slip)));
  const best = Math.tan(1) / 5;
  const distance = (slip) => (50 * KMH) ** 2 / (2 * G * friction(slip));
  says('anti-lock', `${percent(best)} of slip`, `${distance(best).toFixed(1)} m`, percent(friction(1) / 0.3));
  const { at, samples } = run('anti-lock');
  for (const slip of samples('tyre.slip', 0.5, 2.5)) expect(Math.abs(-slip - best)).toBeLessThan(0.1);
  expect(Math.min(...samples('wheel.speed', 2.5, 4.1))).toBeGreaterThan(1);
  const stopped = at(8).car;
  expect(stopped.speed).toBeCloseTo(0, 6);
  expect(stopped.position).toBeGreaterThan(distance(best));
  expect(stopped.position).toBeLessThan(distance(best) + 1);
  const locked = run('anti-lock', { parameters: { anti_lock: 0 } });
  expect(locked.at(0.4).brake.locked).toBe(true);
  expect(locked.at(2).car.acceleration).toBeCloseTo(-G * friction(1), 5);
  expect(locked.at(8).car.position).toBeCloseTo(distance(1), 0);
});

test('servo: the error at rest with either sensor, and the gain at which it hunts', () => {
  const torquePerVolt = (0.03 * 100) / 2;
  const droop = 0.2 / (60 * torquePerVolt);
  const short = 2 * DEGREE + 0.2 / 200 + droop;
  says('servo', `${(short / DEGREE).toFixed(1)}° short`, `${(droop / DEGREE).toFixed(2)}°`);
  for (const [sensor, error] of [
    [0, short],
    [1, droop],
  ]) {
    const { at } = run('servo', { parameters: { sensor } });
    expect(at(2).error.value).toBeCloseTo(error, 6);
    expect(at(4).error.value).toBeCloseTo(-error, 6);
  }
  const swing = (parameters) => {
    const errors = run('servo', { parameters, target: { value: '15 deg' } }).samples('error.value', 5, 6);
    return Math.max(...errors) - Math.min(...errors);
  };
  expect(swing({ sensor: 1, gain: 300 })).toBeGreaterThan(4 * DEGREE);
  expect(swing({ sensor: 0, gain: 300 })).toBeLessThan(1e-6);
});

test("Atwood's machine: the acceleration, the two tensions and the time of the fall", () => {
  const acceleration = (G * 0.1) / (2.1 + 0.4 / 2);
  const fall = Math.sqrt(2 / acceleration);
  const [left, right, even] = [1.1 * (G - acceleration), G + acceleration, (2 * 1.1 * G) / 2.1];
  says('atwood', `${acceleration.toFixed(3)} m/s²`, `${fall.toFixed(2)} s`);
  says('atwood', ...[left, right, even].map((tension) => `${tension.toFixed(2)} N`));
  const tensions = ({ left_cord, right_cord }) => [left_cord.force, right_cord.force];
  const near = (...forces) => forces.map((force) => expect.closeTo(force, 9));
  const { at, machine } = run('atwood');
  expect(tensions(at(1))).toEqual(near(left, right));
  expect(at(3).right.position).toBeCloseTo(2, 9);
  expect(machine.drainEvents()[0].at).toBeCloseTo(fall, 8);
  expect(tensions(run('atwood', { parameters: { pulley_mass: 0 } }).at(1))).toEqual(near(even, even));
});

test('screw jack: the torque of a square thread, and the lead up to which it locks', () => {
  const round = Math.PI * 0.014;
  // The thread is a wedge: Shigley's Mechanical Engineering Design, "The Mechanics of Power Screws".
  const torque = (lead) => (500 * G * 0.007 * (lead + 0.15 * round)) / (round - 0.15 * lead);
  const efficiency = (lead) => (500 * G * lead) / (2 * Math.PI * torque(lead));
  const locking = 0.15 * round;
  says('screw-jack', `${torque(0.004).toFixed(1)} N·m`, `${(1000 * locking).toFixed(1)} mm`);
  says('screw-jack', percent(efficiency(0.004)), percent(efficiency(0.01)));
  const withLead = (lead) => run('screw-jack', { parameters: { lead } }).at;
  for (const lead of [0.004, 0.01]) expect(withLead(lead)(4).hand.torque).toBeCloseTo(torque(lead), 7);
  const held = run('screw-jack').at(8);
  expect((500 * G * held.load.position) / held.hand.work).toBeCloseTo(efficiency(0.004), 2);
  expect(withLead(locking - 1e-5)(6).load.speed).toBeCloseTo(0, 12);
  expect(withLead(locking + 1e-5)(6).load.speed).toBeLessThan(-1e-5);
  expect(withLead(0.01)(8).load.position).toBeCloseTo(0, 9);
});
