import { expect, test } from 'vitest';
import { builtIn, Machine, modelOf } from 'wheelwork';
import { hours } from '../gearbox/life/facts';
import { heatColours, heatScale, OFF_THE_SCALE } from '../gearbox/life/heat';
import { oilSurface } from '../gearbox/life/layers';
import { describeFailure } from '../gearbox/life/sentences';
import { brokenGears } from '../shell/viewer/broken-gears';

const brightness = (colour) => colour.match(/\d+/g).reduce((sum, channel) => sum + Number(channel), 0);

test('the heat view gives a ground cone the brightest colour, on the ring and on both its gears', () => {
  const machine = new Machine({
    format: 1,
    elements: { car: { kind: 'transaxle', gear: 1, speed: '3000 rpm', engine: 'speed' } },
  });
  machine.set({ element: 'gearbox', command: { gear: 2 } });
  machine.step(1.5);
  const box = machine.state().models.gearbox;
  const { coolest, hottest } = heatScale(box);
  expect(hottest).toBeGreaterThanOrEqual(box.cones.Sleeve_12.temperature);
  expect(coolest).toBeLessThan(box.life.housing.temperature);

  const colours = heatColours(box, modelOf('gearbox', { lite: true }));
  const coloured = Object.keys(colours).filter((path) => colours[path] !== OFF_THE_SCALE);
  const hot = coloured.filter((path) => brightness(colours[path]) > brightness(colours.Housing) + 50);
  expect(hot.filter((path) => !path.includes('Broken')).sort()).toEqual([
    'Gear_1/dog ring',
    'Gear_2/dog ring',
    'Shaft_Out/blocker ring 1',
    'Shaft_Out/blocker ring 2',
  ]);
  expect(coloured).toEqual(
    expect.arrayContaining(['Shaft_In/pinion R', 'Idler_R/idler', 'Diff_Carrier/crown wheel', 'Oil/oil']),
  );
  const bearings = Object.keys(colours).filter((path) => /race|rollers/.test(path));
  expect(bearings).toHaveLength(18);
  expect(coloured).toEqual(expect.arrayContaining(bearings));
});

test('a stripped gear is swapped for the broken node that its event names', () => {
  const machine = new Machine({
    format: 1,
    elements: {
      car: { kind: 'transaxle', gear: 3, engine: 'none' },
      motor: { kind: 'torque', on: 'Shaft_In', torque: 600 },
    },
  });
  const nodes = modelOf('gearbox', { lite: true });
  const broken = {};
  const model = {
    nodes,
    setBroken: (name, is) => Object.assign(broken, { [name]: is }),
  };
  const draw = brokenGears(model, machine, () => 'gearbox');
  machine.step(0.1);
  draw();
  const event = machine.drainEvents().find(({ type }) => type === 'machine:break');
  expect(Object.keys(broken).filter((name) => broken[name])).toEqual([event.node]);
  expect(nodes.find(({ name }) => name === event.broken).replaces).toBe('Gear_3');
  expect(Object.keys(broken).sort()).toEqual(nodes.flatMap(({ replaces }) => replaces ?? []).sort());
});

test('the drawn oil stands as deep as the simulated oil, at every level of the slider', () => {
  const machine = new Machine('gearbox');
  let solids = [];
  const model = { has: () => true, replaceSolids: (_, shaped) => (solids = shaped) };
  const draw = oilSurface(() => ({ document: builtIn('gearbox') }))(model, machine);
  for (const oil of [0.05, 0.5, 1, 1.5, 0]) {
    machine.set({ element: 'gearbox', command: { oil } });
    draw();
    const heights = solids.flatMap(({ positions }) => [...positions.filter((_, index) => index % 3 === 1)]);
    expect(Math.max(0, ...heights)).toBeCloseTo(machine.state().models.gearbox.life.oil.depth, 3);
  }
});

test('a failure is told with its part and both numbers', () => {
  const text = (event) => describeFailure(event).text.replaceAll('\u00a0', ' ');
  expect(text({ mode: 'stripped', part: 'final_drive', torque: 770.2, limit: 761 })).toMatch(
    /^The final drive has stripped: 770 N·m, and its teeth carry 761\./,
  );
  expect(text({ mode: 'sheared', part: 'input', torque: 1300, limit: 1240 })).toMatch(/input shaft.*1300 N·m.*1240/);
  expect(text({ mode: 'pitting', part: 'R', torque: 130, limit: 169 })).toMatch(/^Reverse gear.*130 N·m.*169 N·m/);
  expect(text({ mode: 'bearing', part: 'output_rear', load: 11e3, rating: 16.1e3 })).toMatch(
    /output rear bearing.*11\.0 kN.*16\.1 kN/,
  );
});

test('lives are short enough for a table', () => {
  expect([0.26, 42.3, 1234, 56789, 2e9].map((count) => hours(3600 * count))).toEqual([
    '0.3',
    '42',
    '1230',
    '57k',
    '>1M',
  ]);
});
