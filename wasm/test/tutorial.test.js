import { expect, test } from 'vitest';
import { Machine } from 'wheelwork';
import { examples, pages } from './examples.js';

const PAGE = 'docs/tutorial.md';
const RPM = Math.PI / 30;
const steps = pages.get(PAGE).split(/^## /m);
const documents = examples('json').filter(({ page }) => page === PAGE);

/** The machine of a step, after any change that its text suggests. */
function machineOf(step, change = () => {}) {
  const document = JSON.parse(documents[step - 1].code);
  change(document.elements);
  return new Machine(document);
}

function valueAt(machine, time, path) {
  machine.advanceTo(time);
  return machine.watch([path])()[0];
}

/** The machine gives the closed form, and the step's text quotes that to the given decimals. */
function expectQuoted(step, found, closedForm, unit, decimals = 0) {
  expect(found / closedForm).toBeCloseTo(1, 5);
  expect(steps[step].replaceAll('\n', ' ')).toContain(` ${closedForm.toFixed(decimals)} ${unit}`);
}

test('a torque speeds the flywheel up evenly, in any unit of torque', () => {
  const machine = machineOf(1);
  expectQuoted(1, valueAt(machine, 1, 'wheel.speed'), 1 / 0.5, 'rad/s');
  expectQuoted(1, valueAt(machine, 5, 'wheel.speed'), 5 / 0.5, 'rad/s');
  expectQuoted(1, valueAt(machine, 5, 'wheel.speed') / RPM, 5 / 0.5 / RPM, 'rpm', 1);
  const withTorque = (torque) => machineOf(1, ({ motor }) => Object.assign(motor, { torque }));
  expect(valueAt(withTorque('2 lbf*ft'), 1, 'wheel.speed')).toBeCloseTo((2 * 0.45359237 * 9.80665 * 0.3048) / 0.5, 9);
  expect(() => withTorque('2 kg')).toThrow(/torque/);
});

test('viscous friction gives an exponential approach, and dry friction holds', () => {
  const machine = machineOf(2);
  expectQuoted(2, valueAt(machine, 2, 'wheel.speed') / RPM, (1 - Math.exp(-1)) / 0.25 / RPM, 'rpm', 1);
  expectQuoted(2, valueAt(machine, 60, 'wheel.speed'), 1 / 0.25, 'rad/s');
  expectQuoted(2, valueAt(machine, 60, 'wheel.speed') / RPM, 1 / 0.25 / RPM, 'rpm', 1);
  const held = machineOf(2, ({ load }) => Object.assign(load, { coulomb: '1.1 N*m' }));
  expect(valueAt(held, 60, 'wheel.angle')).toBe(0);
});

test('the slider and the falling torque move the steady speed', () => {
  const machine = machineOf(3);
  machine.set({ parameters: { effort: 3 } });
  expectQuoted(3, valueAt(machine, 60, 'wheel.speed') / RPM, 3 / 0.25 / RPM, 'rpm', 1);
  const [, torque] = /`"(=effort .*?)"`/.exec(steps[3]);
  const falling = machineOf(3, ({ motor }) => Object.assign(motor, { torque }));
  expectQuoted(3, valueAt(falling, 60, 'wheel.speed') / RPM, 1 / (0.25 + 1 / 6) / RPM, 'rpm', 1);
});

test('the geared wheel’s speed and energy balance', () => {
  const speed = (3 * 0.9) / 0.25;
  const power = (path, machine = machineOf(4)) => -valueAt(machine, 59, path) + valueAt(machine, 60, path);
  const machine = machineOf(4);
  expectQuoted(4, -valueAt(machine, 60, 'wheel.speed') / RPM, speed / RPM, 'rpm', 1);
  expectQuoted(4, valueAt(machine, 60, 'energy.stored'), ((0.5 + 9 * 0.01) * speed ** 2) / 2, 'J', 1);
  expectQuoted(4, power('energy.input'), 3 * speed, 'W', 1);
  expectQuoted(4, power('gears.lost'), 0.1 * 3 * speed, 'W', 2);
  expectQuoted(4, power('load.lost'), 0.25 * speed ** 2, 'W', 2);
  const { residual, input } = machine.state().energy;
  expect(Math.abs(residual)).toBeLessThan(1e-6 * input);
});

test('the slider-crank’s stroke, and its rod’s tension at the outer dead centre', () => {
  const machine = machineOf(5);
  const inner = valueAt(machine, 0.5, 'guide.position');
  expectQuoted(5, 1000 * (valueAt(machine, 1, 'guide.position') - inner), 2 * 100, 'mm');
  const peak = 2 * 0.1 * (2 * Math.PI) ** 2 * (1 + 0.1 / 0.4);
  expectQuoted(5, valueAt(machine, 1, 'link.tension'), peak, 'N', 2);
  machine.set({ parameters: { speed: '360 rpm' } });
  expect(valueAt(machine, 2, 'link.tension') / peak).toBeCloseTo(4, 5);
  expect(machine.report().parameters.r.live).toBe(false);
});
