import { describe, expect, test } from 'vitest';
import * as core from 'wheelwork';
import { Entries, withUnit } from '../workbench/analyses/entries.ts';
import { motionOf, watchedPath } from '../workbench/analyses/motion.ts';
import { inputsOf, posingSignals, shaftsOf } from '../workbench/analyses/paths.ts';
import { bandsAbove, extremesOf } from '../workbench/analyses/response.ts';
import { lineOf, nodesOf } from '../workbench/analyses/shape.ts';
import { TASKS } from '../workbench/analyses/tasks.ts';
import { stabilityOf } from '../workbench/analyses/verdict.ts';
import { loadCore } from '../workbench/core.ts';
import { EXAMPLES } from '../workbench/gallery/index.ts';
import { readView } from '../workbench/view.ts';
import { documentOf, RPM, run, says } from './gallery-runs.ts';
import { barredRange, forcedTorque, holzerMode } from './shaft-line.ts';

await loadCore();

const TURN = 2 * Math.PI;
const quiet = () => {};
const machineOf = (elements) => ({ format: 1, elements });

function built(document) {
  const machine = new core.Machine(document);
  const facts = { document, first: machine.state(), report: machine.report() };
  machine.dispose();
  return facts;
}

/** A unit inertia on a spring, with a torque on it. */
const oscillator = (hertz, ratio) =>
  machineOf({
    wheel: { kind: 'shaft', inertia: 1 },
    mount: {
      kind: 'spring',
      a: 'wheel',
      b: 'ground',
      stiffness: (TURN * hertz) ** 2,
      damping: 2 * ratio * TURN * hertz,
    },
    hand: { kind: 'torque', on: 'wheel', torque: 0 },
  });

const bode = (document, input, output, range = {}) =>
  TASKS.bode(core, { document, at: 0, input, output, ...range }, quiet);

function swingOf(document, index = 0) {
  const facts = built(document);
  const signals = posingSignals(facts);
  const found = TASKS.modes(core, { document, at: 0, watch: signals.map(watchedPath) }, quiet);
  const mode = found.modes[index];
  const motion = mode && motionOf(mode, index, found.rest, facts.report, signals);
  const states = motion ? Array.from({ length: 200 }, (_, step) => motion.stateAfter(step / 50).elements) : [];
  return { found, motion, states, facts };
}

describe('the Bode plot', () => {
  test.for([0.05, 1e-3, 1e-5])('has the whole height of a peak with a damping ratio of %d', (ratio) => {
    const { points } = bode(oscillator(7.3, ratio), 'hand.torque', 'wheel.angle');
    const [peak, ...others] = extremesOf(points);
    expect([peak.isPeak, peak.isUnbounded, others]).toEqual([true, false, []]);
    expect(points[peak.index].gain * (TURN * 7.3) ** 2 * 2 * ratio * Math.sqrt(1 - ratio ** 2)).toBeCloseTo(1, 2);
  });

  test('calls a peak with no damping unbounded, also when the range ends on it', () => {
    const { points } = bode(oscillator(10, 0), 'hand.torque', 'wheel.angle');
    expect(extremesOf(points)).toMatchObject([{ isPeak: true, isUnbounded: true }]);
    expect(points.at(-1).phase).toBeCloseTo(-Math.PI, 6);
    expect(bode(oscillator(10, 0), 'hand.torque', 'wheel.angle', { highest: 10 }).points.at(-1).frequency).toBeCloseTo(
      10,
      3,
    );
  });

  test('lags by half a turn for each mode, and leads by as much at a notch', () => {
    const absorber = documentOf('absorber');
    absorber.elements.mount.damping = 0;
    const halfTurnsAt = (output) => {
      const { points } = bode(absorber, 'shaker.torque', output);
      return [0.5, 0.9, 1.1, 2].map(
        (hertz) => Math.round(points.find(({ frequency }) => frequency > hertz).phase / Math.PI) + 0,
      );
    };
    expect(halfTurnsAt('rotor.angle')).toEqual([0, -1, 0, -1]);
    expect(halfTurnsAt('disc.angle')).toEqual([0, -1, -1, -2]);
  });

  test('starts a free shaft behind a lag below half a turn, and not above it', () => {
    const lagging = machineOf({
      wheel: { kind: 'shaft', inertia: 1 },
      valve: { kind: 'lag', input: 0, time: 0.1 },
      hand: { kind: 'torque', on: 'wheel', torque: '=valve.value' },
    });
    for (const { frequency, phase } of bode(lagging, 'valve.input', 'wheel.angle').points)
      expect(phase).toBeCloseTo(-Math.PI - Math.atan(0.1 * TURN * frequency), 6);
  });
});

describe('a mode’s swing', () => {
  test('keeps the momentum of two masses, and shows no force', () => {
    const { states, found, facts } = swingOf(
      machineOf({
        light: { kind: 'mass', mass: 1, position: 2 },
        heavy: { kind: 'mass', mass: 3, position: 2 },
        coil: { kind: 'spring', a: 'light', b: 'heavy', stiffness: 300 },
        hand: { kind: 'force', on: 'light', force: 5 },
      }),
    );
    expect(Math.max(...states.map(({ light }) => light.position))).toBeGreaterThan(2.04);
    for (const { light, heavy, coil, hand } of states) {
      expect(light.position + 3 * heavy.position).toBeCloseTo(8, 9);
      expect([coil.twist, hand.force]).toEqual([expect.closeTo(light.position - heavy.position, 9), 0]);
    }
    expect(nodesOf(found.modes[0], lineOf(facts, found.modes))).toMatchObject([
      { name: 'coil', share: expect.closeTo(0.75, 9) },
    ]);
  });

  test('follows the free decay of a machine whose parts peak at different times', () => {
    const { found, states } = swingOf(documentOf('absorber'));
    const { frequency, damping_ratio } = found.modes[0];
    // The disc's own equation gives rotor = disc·(1 + λ²·J/k), and the sense of that lead shows in the area of their loop.
    const lead = -2 * damping_ratio * Math.sqrt(1 - damping_ratio ** 2) * frequency ** 2;
    const area = states
      .slice(1)
      .reduce(
        (sum, { rotor, disc }, step) =>
          sum + rotor.angle * states[step].disc.angle - disc.angle * states[step].rotor.angle,
        0,
      );
    const most = Math.max(...states.map(({ disc }) => disc.angle));
    const step = (TURN * 0.6) / 50;
    expect(area / (-199 * most ** 2 * Math.sin(step))).toBeCloseTo(lead, 3);
  });

  test('keeps a bar on its pin, however far away its origin is', () => {
    const { states } = swingOf(
      machineOf({
        bar: { kind: 'body', mass: 1, inertia: 0.02, centre: [30, -0.5], points: { top: [30, 0] } },
        hinge: { kind: 'pin', a: 'bar', b: 'ground', at: [30, 0] },
      }),
    );
    expect(Math.max(...states.map(({ bar }) => bar.angle))).toBeGreaterThan(0.05);
    for (const { bar } of states) {
      const [x, y] = [bar.position[0] + 30 * Math.cos(bar.angle), bar.position[1] + 30 * Math.sin(bar.angle)];
      expect(Math.hypot(x - 30, y)).toBeLessThan(0.011);
    }
  });
});

test.for([...EXAMPLES.map(({ id }) => id), 'gearbox', 'clock', 'jack', 'motor', 'gears'])(
  'the core takes every signal and shaft that is offered for %s, and its first mode moves the picture',
  (id) => {
    const document = EXAMPLES.some((one) => one.id === id) ? documentOf(id) : core.builtIn(id);
    const { motion, facts } = swingOf(document);
    const inputs = inputsOf(facts).flatMap(({ path }) => (path.startsWith('parameters.') ? [] : [path]));
    expect(core.linearise(document, { inputs, outputs: ['energy.stored'] }).D[0]).toHaveLength(inputs.length);
    for (const of of shaftsOf(facts).slice(0, 3)) core.modes(document, { orders: [1], of });
    if (motion) expect(motion.stateAfter(0.3).elements).not.toEqual(motion.stateAfter(0).elements);
  },
);

test('stability is told with the time in which a disturbance doubles', () => {
  const wordsFor = (torque) => {
    const document = oscillator(1, 0);
    document.elements.hand.torque = torque;
    return stabilityOf(core.modes(document));
  };
  expect(wordsFor('=0.2 * wheel.speed')).toBe(`It is unstable: mode 1 doubles every ${(Math.LN2 / 0.1).toFixed(2)} s.`);
  expect(wordsFor(`=${TURN ** 2 + 4} * wheel.angle`)).toContain(
    `disturbance doubles every ${(Math.LN2 / 2).toFixed(3)} s`,
  );
  expect(wordsFor(0)).toContain('nothing damps mode 1');
  expect(wordsFor('=-0.2 * wheel.speed')).toContain('It is stable');
});

test('orders are read as people write them, and a wrong entry is named', () => {
  const read = (orders) => {
    const entries = new Entries({ orders });
    const list = entries.orders('1');
    return entries.faults.get('orders') ?? list;
  };
  for (const text of ['3, 6, 4.5', '3 6 4.5', '3;6;4.5;', '3,6,4.5', '3, 6, 4.5, 6,'])
    expect(read(text)).toEqual([3, 4.5, 6]);
  expect(read('3, 4,5')).toBe('Orders: “4,5” may be one order or two. Write “4.5” or “4, 5”.');
  expect(read('3, six')).toContain('Orders: “six” is not a number');
  expect(read('0')).toContain('Orders: 0 is out of range');

  const rpm = { unit: 'rpm', factor: RPM };
  const entries = new Entries({ slowest: withUnit('45,5', 'rpm'), fastest: '2 rad/s', at: '3 kg' });
  expect(entries.range('slowest', 'fastest', 'rad/s', rpm, 0)).toEqual([expect.closeTo(45.5 * RPM, 12), 2]);
  entries.moment();
  expect([...entries.faults.values()]).toEqual([
    'To speed: 2 rad/s must be above From speed, which is 45,5 rpm.',
    'Operating point: “3 kg” is not a number in s, or in a unit like it.',
  ]);
});

test('a stored view keeps its choices, and an older one gains none', () => {
  const older = { plots: ['a.speed'], units: { rad: 'deg' }, duration: 5, speed: 2 };
  expect(JSON.parse(JSON.stringify(readView(older)))).toEqual(older);
  expect(readView({ tab: 'Bode', choices: { orders: '3', input: 7, other: 'x' } })).toMatchObject({ tab: 'Bode' });
  expect(readView({ choices: { orders: '3', input: 7, other: 'x' } }).choices).toEqual({ orders: '3' });
});

test('a barred range may reach either end of the speeds', () => {
  const points = [3, 1, 1, 5].map((gain, frequency) => ({ frequency, gain, phase: 0 }));
  expect(bandsAbove(points, 2)).toEqual([
    [0, 0.5],
    [2.25, 3],
  ]);
});

test('absorber: its two modes are the roots of its quartic', () => {
  // With s in units of 2π rad/s, and the disc a quarter of the rotor: (s² + s/π + 1.25)(s² + 1) = 0.25.
  const sizeAt = (re, im) => {
    const [x, y] = [re * re - im * im, 2 * re * im];
    const [a, b] = [x + re / Math.PI + 1.25, y + im / Math.PI];
    return Math.hypot(a * (x + 1) - b * y - 0.25, a * y + b * (x + 1));
  };
  const { modes } = core.modes(documentOf('absorber'));
  for (const { frequency, damping_ratio: ratio } of modes)
    expect(sizeAt(-ratio * frequency, frequency * Math.sqrt(1 - ratio ** 2))).toBeLessThan(1e-4);
  says('absorber', `${modes[0].frequency.toFixed(2)} and ${modes[1].frequency.toFixed(2)} Hz`);
  expect(modes.map(({ shape }) => Math.sign(shape.rotor * shape.disc))).toEqual([1, -1]);
});

describe('shaft line', () => {
  const first = holzerMode(1, 15);

  test('its explanation has the figures of Holzer’s table and of the forced response', () => {
    const [from, to] = barredRange();
    const power = documentOf('shaft-line').elements.water.quadratic * (120 * RPM) ** 3;
    says(
      'shaft-line',
      `${first.frequency.toFixed(1)} Hz`,
      `at ${(10 * first.frequency).toFixed(0)} rpm`,
      `from ${from.toFixed(0)} to ${to.toFixed(0)} rpm`,
      `${(power / 1e6).toFixed(0)} MW`,
    );
    expect(barredRange(undefined, { flywheel: 20000 })[1]).toBeLessThan(to - 2);
  });

  test('its modes have Holzer’s shapes, in the order of the line', () => {
    const { found, facts } = swingOf(documentOf('shaft-line'));
    const line = lineOf(facts, found.modes);
    expect(line.keys).toEqual(Object.keys(first.shape));
    for (const [index, { frequency, shape }] of [first, holzerMode(15, 40)].entries()) {
      expect(found.modes[index].frequency / frequency).toBeCloseTo(1, 3);
      for (const key of line.keys) expect(found.modes[index].shape[key]).toBeCloseTo(shape[key], 2);
      expect(nodesOf(found.modes[index], line)).toHaveLength(index + 1);
    }
  });

  test('in the run-up its torque swells nearly to the steady peak, at the critical speed', () => {
    const { samples, at } = run('shaft-line');
    const swings = Array.from({ length: 60 }, (_, second) => {
      const start = at(second).propeller.angle;
      const torques = samples('intermediate.torque', second, second + 1, 200);
      return {
        size: (Math.max(...torques) - Math.min(...torques)) / 2,
        rpm: (at(second + 1).propeller.angle - start) / RPM,
      };
    });
    const peak = swings.reduce((most, swing) => (swing.size > most.size ? swing : most));
    expect(peak.size / forcedTorque(10 * first.frequency)).toBeCloseTo(1, 1);
    expect(Math.abs(peak.rpm - 10 * first.frequency)).toBeLessThan(1.5);
    expect(swings.at(-1).size / forcedTorque(swings.at(-1).rpm)).toBeCloseTo(1, 1);
  });
});
