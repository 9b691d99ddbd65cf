import { EXAMPLES } from '../workbench/gallery/index.ts';

const RPM = Math.PI / 30;
const { elements } = JSON.parse(EXAMPLES.find(({ id }) => id === 'shaft-line').text);
const DISCS = ['throws_12', 'throws_34', 'throws_56', 'flywheel', 'flange', 'propeller'];
const SPRINGS = ['crank_a', 'crank_b', 'thrust', 'intermediate', 'tail_shaft'].map((name) => elements[name]);
const INTERMEDIATE = 3;
export const [FIRING, LIMIT] = [120e3, 400e3];

const plus = ([a, b], [c, d]) => [a + c, b + d];
const times = ([a, b], [c, d]) => [a * c - b * d, a * d + b * c];
const over = (top, [c, d]) => times(top, [c / (c * c + d * d), -d / (c * c + d * d)]);

/** Holzer's table from the engine's free end, which swings by `start`: the angles, the torques, and what is left over. */
function holzer(omega, { start = [1, 0], firing = 0, water = 0, damped = false, flywheel = 8000 }) {
  let [angle, torque] = [start, [0, 0]];
  const [angles, torques] = [[], []];
  for (const [index, name] of DISCS.entries()) {
    const inertia = name === 'flywheel' ? flywheel : elements[name].inertia;
    const own = times([inertia * omega ** 2, name === 'propeller' ? -water * omega : 0], angle);
    torque = plus(plus(torque, own), [name.startsWith('throws') ? firing / 3 : 0, 0]);
    angles.push(angle[0]);
    torques.push(torque);
    const spring = SPRINGS[index];
    if (spring) angle = plus(angle, over(torque, [-spring.stiffness, damped ? -spring.damping * omega : 0]));
  }
  return { angles, torques, rest: torque };
}

function root(valueAt, from, to) {
  let [low, high] = [from, to];
  for (let round = 0; round < 60; round++) {
    const middle = (low + high) / 2;
    if (valueAt(middle) > 0 === valueAt(from) > 0) low = middle;
    else high = middle;
  }
  return low;
}

/** The undamped mode between two frequencies in Hz. */
export function holzerMode(from, to, changes = {}) {
  const frequency = root((hertz) => holzer(2 * Math.PI * hertz, changes).rest[0], from, to);
  const { angles } = holzer(2 * Math.PI * frequency, changes);
  const largest = angles.reduce((most, angle) => (Math.abs(angle) > Math.abs(most) ? angle : most));
  return { frequency, shape: Object.fromEntries(DISCS.map((name, index) => [name, angles[index] / largest])) };
}

/** The steady amplitude of the intermediate shaft's torque under the sixth order, with the water's damping at `dampedAt` rpm. */
export function forcedTorque(rpm, dampedAt = rpm, changes = {}) {
  const options = { ...changes, damped: true, water: 2 * elements.water.quadratic * dampedAt * RPM };
  const omega = 6 * rpm * RPM;
  const [free, forced] = [holzer(omega, options), holzer(omega, { ...options, start: [0, 0], firing: FIRING })];
  const start = over(times([-1, 0], forced.rest), free.rest);
  return Math.hypot(...holzer(omega, { ...options, start, firing: FIRING }).torques[INTERMEDIATE]);
}

/** In rpm. */
export function barredRange(dampedAt = undefined, changes = {}) {
  const critical = 10 * holzerMode(1, 15, changes).frequency;
  const excess = (rpm) => forcedTorque(rpm, dampedAt, changes) - LIMIT;
  return [root(excess, 30, critical), root(excess, critical, 120)];
}
