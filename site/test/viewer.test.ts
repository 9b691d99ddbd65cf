import { describe, expect, test, vi } from 'vitest';
import * as core from 'wheelwork';
import { builtIn, Machine, modelOf } from 'wheelwork';
import { EXAMPLES as LINKAGES } from '../linkages/examples/index.ts';
import { portsOf, watchPowers } from '../shell/ports.ts';
import { Model } from '../shell/scene/model.ts';
import { solidsAtRest } from '../shell/viewer/at-rest.ts';
import { centreOf, holds, shiftedBack, sidesOf, union, widened } from '../shell/viewer/boxes.ts';
import { Frame } from '../shell/viewer/frame.ts';
import { MachineExhibit } from '../shell/viewer/machine-exhibit.ts';
import { animated, moverOf, outputsOf } from '../shell/viewer/moves.ts';
import { PowerPath, throughputs } from '../shell/viewer/power-path.ts';
import { TASKS } from '../shell/viewer/tasks.ts';
import { Tracker } from '../shell/viewer/tracker.ts';
import { clearestViewpoint, frontalViewpoint } from '../shell/viewer/viewpoint.ts';
import { pixelsInSight } from '../shell/viewer/visibility.ts';
import { EXAMPLES } from '../workbench/gallery/index.ts';
import { runningOf } from '../workbench/run/model-source.ts';

/** A block between two corners. Only its vertices matter here. */
function block(low, high) {
  const corners = [low, high].flatMap(([x]) =>
    [low, high].flatMap(([, y]) => [low, high].flatMap(([, , z]) => [x, y, z])),
  );
  const positions = new Float32Array(corners);
  return { name: 'block', material: 'steel', figures: {}, positions, normals: positions, indices: new Uint32Array() };
}
const UNIT = block([0, 0, 0], [1, 1, 1]);
const node = (name, more = {}) => ({
  name,
  origin: [0, 0, 0],
  axis: [0, 0, 1],
  explode: [0, 0, 0],
  solids: [UNIT],
  ...more,
});
const sliding = (name, slide, more) => node(name, { moves: [{ output: name, from: 0, slide }], ...more });
const rounded = (box) => box.map((corner) => corner.map((value) => Math.round(1000 * value) / 1000 + 0));
const steps = (valuesAt) => Array.from({ length: 40 }, (_, step) => valuesAt((step + 1) / 40));

describe('moves', () => {
  function posed(nodes, values) {
    const model = new Model(nodes);
    moverOf(model)(values);
    return rounded(model.posedBoxes(nodes.at(-1).name)[0]).flat();
  }

  test('turns add up, each counted from its own start', () => {
    const moves = [
      { output: 'a', from: 1, turn: Math.PI },
      { output: 'b', from: 0, turn: -Math.PI / 4 },
    ];
    expect(posed([node('wheel', { moves })], [1, 0])).toEqual([0, 0, 0, 1, 1, 1]);
    expect(posed([node('wheel', { moves })], [2, 2])).toEqual([-1, 0, 0, 0, 1, 1]);
  });

  test('a slide is in the parent’s frame, and a stretch along the node’s own axes', () => {
    const arm = node('arm', { solids: [], moves: [{ output: 'a', from: 0, turn: Math.PI / 2 }] });
    const moves = [{ output: 'b', from: 0, slide: [5, 0, 0], stretch: [0, 2, 0] }];
    expect(posed([arm, node('rider', { parent: 'arm', moves })], [1, 1])).toEqual([-3, 5, 0, 0, 6, 1]);
  });

  test('a period brings a node back by whole periods', () => {
    const moves = [{ output: 'a', from: 0, slide: [1, 0, 0], period: 4 }];
    expect([9, 11].map((value) => posed([node('road', { moves })], [value])[0])).toEqual([1, -1]);
  });

  const DOCUMENTS = [
    ...EXAMPLES.map(({ id, text }) => [id, JSON.parse(text)]),
    ...LINKAGES.map(({ id, document }) => [id, document]),
    ...['gearbox', 'clock', 'gears', 'jack', 'motor'].map((name) => [name, builtIn(name)]),
  ];
  test.for(DOCUMENTS)('%s: its state has what moves its model, and each part has a name of its own', ([, document]) => {
    const nodes = modelOf(document, { assembled: true, lite: true });
    const outputs = outputsOf(nodes);
    const machine = new Machine(document);
    machine.advanceTo(0.02);
    expect(outputs).not.toEqual([]);
    expect(runningOf({ state: machine.state() }).watch(outputs)()).toEqual(
      [...machine.watch(outputs)()].map((value) => expect.closeTo(value, 12)),
    );
    const paths = nodes.flatMap(({ name, solids }) => solids.map((solid) => `${name}/${solid.name}`));
    expect(paths).toEqual([...new Set(paths)]);
    machine.dispose();
  });
});

describe('the frame', () => {
  const floor = node('floor', { solids: [block([-32, -1, 0], [32, 0, 1])] });

  test('holds all of a swing, and only the near part of a long floor', () => {
    const model = new Model([floor, sliding('ram', [1, 0, 0])]);
    const frame = new Frame(
      model,
      steps((share) => [Math.sin(4 * Math.PI * share)]),
    );
    const [low, high] = union(frame.boxes);
    expect(frame.follows).toBe(false);
    expect([low[0], high[0]]).toEqual([expect.closeTo(-1.24, 2), expect.closeTo(2.24, 2)]);
    expect(sidesOf(union(frame.whole))[0]).toBe(64);
  });

  test('goes along with a machine that is on its way', () => {
    const model = new Model([floor, sliding('walker', [1, 0, 0])]);
    const frame = new Frame(
      model,
      steps((share) => [3 * share]),
    );
    moverOf(model)([20]);
    expect([frame.see(), frame.travel]).toEqual([false, [20, 0, 0]]);
    expect(sidesOf(union(frame.boxes))[0]).toBeLessThan(6);
  });

  test('stands still for a part that crosses a floor not much longer than its way', () => {
    const table = node('table', { solids: [block([-1, -1, 0], [5, 0, 1])] });
    const frame = new Frame(
      new Model([table, sliding('ball', [1, 0, 0])]),
      steps((share) => [3 * share]),
    );
    expect([frame.follows, sidesOf(union(frame.boxes))[0]]).toEqual([false, 6]);
  });

  test('follows one that sets off later, until it starts again', () => {
    const model = new Model([sliding('cart', [1, 0, 0])]);
    const frame = new Frame(
      model,
      steps(() => [0]),
    );
    moverOf(model)([5]);
    expect([frame.see(), frame.travel]).toEqual([true, [5, 0, 0]]);
    frame.restart();
    expect(frame.travel).toEqual([0, 0, 0]);
  });

  test('widens for a part that strays, but stays with the machine when that part falls away', () => {
    const drum = node('drum', { moves: [{ output: 'drum', from: 0, turn: 0 }] });
    const model = new Model([drum, sliding('weight', [0, -1, 0])]);
    const frame = new Frame(
      model,
      steps(() => [0, 0]),
    );
    const lowestAfter = (fall) => {
      moverOf(model)([0, fall]);
      frame.see();
      return union(frame.boxes)[0][1];
    };
    expect(lowestAfter(0.5)).toBeLessThanOrEqual(-0.5);
    expect(lowestAfter(1000)).toBeGreaterThan(-1.5);
    expect([frame.see(), frame.follows]).toEqual([false, false]);
    expect(Math.abs(centreOf(union(frame.boxes))[0] - 0.5)).toBeLessThan(0.1);
  });

  test.for([
    ['walker', 30, true],
    ['woodpecker', 3, true],
    ['dominoes', 1.3, false],
    ['race', 2, false],
    ['double-pendulum', 3, false],
  ])('%s is still in view after %s s', ([id, time, isFollowed]) => {
    const { document, pace = 1 } = LINKAGES.find((example) => example.id === id);
    const built = TASKS.build(core, document, true, 4 * pace);
    const model = new Model(built.nodes);
    const tracker = new Tracker(model, built);
    const machine = new Machine(document);
    machine.advanceTo(time);
    animated(model, machine)();
    tracker.watch(time, 0);
    const view = union(tracker.framed(false, false).map((point) => [point, point]));
    const moving = built.nodes.filter(({ moves }) => moves?.length).flatMap(({ name }) => model.posedBoxes(name));
    expect(tracker.carried.some(Boolean)).toBe(isFollowed);
    expect(holds(widened(view, 0.05 * tracker.size), shiftedBack(union(moving), tracker.carried))).toBe(true);
    machine.dispose();
  });

  test('of a clock it holds the wheels, and leaves the pendulum to the whole', () => {
    const wheel = sliding('wheel', [0, 0, 0], { solids: [{ ...UNIT, figures: { teeth: 30 } }] });
    const pendulum = sliding('pendulum', [0, 0, 0], { solids: [block([0, -9, 0], [1, 1, 1])] });
    const frame = new Frame(new Model([wheel, pendulum]), [], { isClock: true });
    expect([frame.boxes, frame.whole].map((boxes) => sidesOf(union(boxes))[1])).toEqual([1, 10]);
  });
});

describe('the first view', () => {
  const azimuthOf = ({ from: [x, , z] }) => Math.atan2(x, z);
  const clearestOf = (id) => {
    const { text } = EXAMPLES.find((example) => example.id === id);
    return azimuthOf(clearestViewpoint(modelOf(text, { assembled: true, lite: true })));
  };

  test('a flat machine is seen from near its front, and a deep one from its side', () => {
    const [flat, deep] = [0.1, 4].map((depth) =>
      azimuthOf(
        frontalViewpoint([
          [0, 0, 0],
          [1, 1, depth],
        ]),
      ),
    );
    expect(flat).toBeLessThan(0.5);
    expect(deep).toBeGreaterThan(1);
  });

  test('a train is seen by its faces, and a row of clutches from its side', () => {
    expect(Math.sin(clearestOf('eight-gears'))).toBeLessThan(Math.sin(clearestOf('coupled-clutches')));
  });

  test('solids at rest stand where the scene has them', () => {
    const orientation = [0.5, 0.1, -0.7, 0.5];
    const nodes = [
      node('arm', { origin: [1, 2, 3], orientation }),
      node('hand', { parent: 'arm', origin: [4, 0, 1], orientation }),
    ];
    const { positions } = solidsAtRest(nodes)[1];
    const points = Array.from({ length: 8 }, (_, corner) => [...positions.subarray(3 * corner, 3 * corner + 3)]);
    expect(rounded(points)).toEqual(rounded(new Model(nodes).outline(/^hand/)));
  });

  test('a square that stands before a larger one hides its own share of it', () => {
    const square = (side, z) => ({
      positions: new Float32Array([0, 0, z, side, 0, z, side, side, z, 0, side, z]),
      indices: new Uint32Array([0, 1, 2, 0, 2, 3]),
    });
    const [behind, before] = pixelsInSight([square(2, 0), square(1, 1)], [0, 0, 1]);
    expect(before / (before + behind)).toBeCloseTo(1 / 4, 1);
    expect(pixelsInSight([square(1, 0), square(2, 1)], [0, 0, 1])[0]).toBe(0);
  });
});

describe('the path of power', () => {
  const shaft = { kind: 'shaft', inertia: 1 };
  const machine = new Machine({
    format: 1,
    elements: {
      a: { ...shaft, speed: 10 },
      b: { ...shaft, speed: -5 },
      idle: shaft,
      motor: { kind: 'drive', on: 'a', speed: 10 },
      gears: { kind: 'mesh', a: 'a', b: 'b', teeth: [20, 40] },
      open: { kind: 'clutch', a: 'b', b: 'idle', capacity: 1, engagement: 0 },
      load: { kind: 'drag', on: 'b', viscous: 3 },
      fan: { kind: 'drag', on: 'a', viscous: 0.25 },
    },
  });
  machine.advanceTo(0.1);
  const ports = portsOf(machine.report());
  const powers = watchPowers(machine, machine.report())();

  test('each element has the watts that pass through it', () => {
    const watts = [...throughputs(ports, powers)].map(([name, power]) => [name, Math.round(power)]);
    expect(Object.fromEntries(watts)).toEqual({
      motor: 100,
      a: 100,
      fan: 25,
      gears: 75,
      b: 75,
      load: 75,
      open: 0,
      idle: 0,
    });
  });

  test('the light is fullest at the peak, and fades once the power has gone', () => {
    const path = new PowerPath(ports);
    const shares = path.shares(powers, 0);
    expect(['motor', 'fan', 'idle'].map((name) => shares.get(name))).toEqual(
      [1, 0.5, 0].map((share) => expect.closeTo(share, 6)),
    );
    expect(
      path
        .shares(
          powers.map(() => 0),
          2,
        )
        .get('motor'),
    ).toBeLessThan(0.01);
  });
});

test('a transaxle shows the gear that has stripped, whatever its name and prefix', () => {
  const document = {
    format: 1,
    elements: {
      abused: { kind: 'transaxle', gear: 3, engine: 'none', prefix: 'b_' },
      motor: { kind: 'torque', on: 'b_Shaft_In', torque: 600 },
    },
  };
  const machine = new Machine(document);
  machine.step(0.1);
  const built = TASKS.build(core, document, true, 0.01);
  const model = new Model(built.nodes);
  const setBroken = vi.spyOn(model, 'setBroken');
  const exhibit = new MachineExhibit(vi.fn(), vi.fn());
  exhibit.show(built, '');
  exhibit.animate(model, runningOf({ document, report: machine.report(), state: machine.state(), powers: [] }))();
  expect(setBroken.mock.calls.filter(([, isBroken]) => isBroken)).toEqual([['Gear_3', true]]);
});
