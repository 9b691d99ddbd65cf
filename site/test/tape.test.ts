import { expect, test } from 'vitest';
import { Machine } from 'wheelwork';
import { Tape } from '../shell/tape';

const push = (at: number, torque: number) => ({ at, element: 'push', command: { torque } });
const wheel = (script) => ({
  format: 1,
  elements: { wheel: { kind: 'shaft', inertia: 2 }, push: { kind: 'torque', on: 'wheel', torque: 0 } },
  script,
});

test('a tape stops at its end with the script’s own bits, and leaves later commands to the machine', () => {
  const document = wheel([push(0, 4), push(0.25, 1), push(1, 6), push(2, 0)]);
  const tape = new Tape(document, 1);
  const [machine, scripted] = [new Machine(tape.start), new Machine(document)];
  while (!tape.isOver(machine)) tape.advance(machine, 0.07);
  scripted.advanceTo(1);
  expect(machine.state().hash).toBe(scripted.state().hash);
  expect(tape.standing.push).toEqual({ kind: 'torque', on: 'wheel', torque: 6 });
  machine.advanceTo(3);
  expect(machine.state().elements.wheel.speed).toBeCloseTo((4 * 0.25 + 0.75 + 6) / 2, 12);
});

test('a crowd of commands at one instant is given over several calls, and a script out of order is refused', () => {
  const tape = new Tape(wheel(Array.from({ length: 200 }, (_, count) => push(0, count))), 0);
  const machine = new Machine(tape.start);
  tape.advance(machine, 1);
  expect(tape.isOver(machine)).toBe(false);
  while (tape.advance(machine, 1));
  expect([tape.isOver(machine), machine.state().elements.push.torque]).toEqual([true, 199]);
  expect(() => new Tape(wheel([push(1, 0), push(0.5, 0)]), 2)).toThrow('not in order');
});
