import { expect, test } from 'vitest';
import { InputError, Machine } from 'wheelwork';

const elements = {
  wheel: { kind: 'shaft', inertia: 2 },
  push: { kind: 'torque', on: 'wheel', torque: 0 },
  hold: { kind: 'brake', on: 'wheel', capacity: 10, engagement: 0 },
};

function replayedHash(machine) {
  const replay = new Machine(JSON.stringify(machine.document()));
  replay.advanceTo(machine.time);
  return replay.state().hash;
}

test('a write is one set for each value that changed, and replays to the same bits', () => {
  const controlled = new Machine({ format: 1, elements });
  const commanded = new Machine({ format: 1, elements });
  const write = controlled.control(['push.torque', 'hold.engagement']);
  for (let i = 0; i < 100; i++) {
    const torque = i === 70 ? -0 : 20 * Math.cos(i / 7);
    write(Float64Array.of(torque, i < 50 ? 0 : 0.5));
    commanded.set({ element: 'push', command: { torque } });
    if (i === 50) commanded.set({ element: 'hold', command: { engagement: 0.5 } });
    for (const machine of [controlled, commanded]) machine.step(1 / 60);
  }
  expect(controlled.document()).toEqual(commanded.document());
  expect(controlled.state().hash).toBe(commanded.state().hash);
  expect(replayedHash(controlled)).toBe(controlled.state().hash);
});

test('one joint of an arm takes its torque, and the others keep their signals', () => {
  const link = { a: 0.5, mass: 2, centre: [-0.25, 0, 0], inertia: [0.01, 0.05, 0.05] };
  const sine = { sine: { amplitude: 1, frequency: 1 } };
  const arm = { kind: 'arm', rung: 'dynamic', links: [link, link], torques: [sine, 0] };
  const machine = new Machine({ format: 1, elements: { arm } });
  machine.control(['arm.torques.1'])([0.3]);
  machine.step(0.25);
  const [first, second] = machine.watch(['arm.torques.0', 'arm.torques.1'])();
  expect(first).toBeCloseTo(1, 12);
  expect(second).toBeCloseTo(0.3, 12);
  expect(replayedHash(machine)).toBe(machine.state().hash);
});

test.each([
  [undefined, 'one number for each'],
  [5, 'one number for each'],
  [[5], 'one number for each'],
  [[5, 0, 0], 'one number for each'],
  [[5, '1'], 'hold.engagement: give a number in SI'],
  [[5, null], 'hold.engagement: give a number in SI'],
  [[5, Number.NaN], 'hold.engagement: a number must be finite'],
  [[5, 1e30], 'hold.engagement: 1e+30 is too large'],
])('writing %j is refused, and changes nothing', (values, message) => {
  const machine = new Machine({ format: 1, elements });
  const write = machine.control(['push.torque', 'hold.engagement']);
  expect(() => write(values)).toThrow(InputError);
  expect(() => write(values)).toThrow(message);
  machine.step(1);
  expect(machine.state().elements.wheel.speed).toBe(0);
  expect(machine.document().script).toBeUndefined();
});

test('a control needs paths of signals, and a machine that is still there', () => {
  const machine = new Machine({ format: 1, elements });
  expect(() => machine.control('push.torque')).toThrow('control: give a list of paths');
  expect(() => machine.control(['push.torqe'])).toThrow('Did you mean "torque"');
  const write = machine.control(['push.torque']);
  machine.dispose();
  expect(() => write([1])).toThrow('disposed of');
});

test('a control goes on working after the memory has grown', () => {
  const machine = new Machine({ format: 1, elements });
  const write = machine.control(['push.torque']);
  new Machine({ format: 1, about: 'x'.repeat(30e6), elements }).dispose();
  write([6]);
  machine.step(1);
  expect(machine.state().elements.wheel.speed).toBeCloseTo(3, 12);
});

test('a set that is given again with another number is checked as the first was', () => {
  const refusalOf = (machine, command) => {
    try {
      machine.set(command);
    } catch (error) {
      return error.message;
    }
    return 'nothing was refused';
  };
  const [fresh, used] = [new Machine('gearbox'), new Machine('gearbox')];
  used.set({ element: 'throttle', command: { value: 0.5 } });
  for (const command of [
    { element: 'throttle', command: { value: 2 } },
    { element: 'throttle', command: { value: Number.NaN } },
    { element: 'throttle', command: { value: 0.5, valve: 1 } },
    { element: 'throttle', command: { value: 0.5 }, at: 3 },
  ]) {
    expect(refusalOf(fresh, command)).not.toBe('nothing was refused');
    expect(refusalOf(used, command)).toBe(refusalOf(fresh, command));
  }
});
