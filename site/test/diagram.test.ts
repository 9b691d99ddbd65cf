import { describe, expect, test } from 'vitest';
import { builtIn, Machine } from 'wheelwork';
import schema from '../../schema/machine.schema.json';
import { lengthOf, minus, plus, turned } from '../shell/plane.ts';
import { watchPowers } from '../shell/ports.ts';
import { withBoxes } from '../workbench/diagram/assemblies.ts';
import { limbsOf } from '../workbench/diagram/figures/arm.tsx';
import { FIGURES, STRAIGHT_FIGURES, shapeOf } from '../workbench/diagram/figures/catalogue.ts';
import { planetarySet } from '../workbench/diagram/figures/gearing.tsx';
import { Instant, sharpness } from '../workbench/diagram/instant.ts';
import { disc, overlaps } from '../workbench/diagram/layout/boxes.ts';
import { contentsOf, sheetOf } from '../workbench/diagram/layout/sheet.ts';
import { spinsOf } from '../workbench/diagram/network-view.tsx';
import { BLOCKS, excerpt, PLANAR, partsOf } from '../workbench/diagram/parts.ts';
import { follow } from '../workbench/diagram/scenes/camera.ts';
import { flatten } from '../workbench/diagram/scenes/outline.ts';
import { toothOutline } from '../workbench/diagram/teeth.ts';
import { EXAMPLES } from '../workbench/gallery/index.ts';
import { AUTOMATIC, documentOf, LINKED, NESTED, STRAIGHT, shaft } from './diagram-machines.ts';

const DESK = [760, 440];
const PHONE = [344, 360];

const ODDITIES = documentOf({
  motor: { kind: 'torque', on: 'a', torque: { sine: { amplitude: 5, frequency: 0.4, offset: 1 } } },
  ...Object.fromEntries([...'abcdef'].map((name) => [name, shaft()])),
  arm: shaft(2, 1),
  ring: { kind: 'mesh', a: 'a', b: 'b', teeth: [14, 50], internal: true, efficiency: '90 %', back_efficiency: 0.6 },
  idler: { kind: 'mesh', a: 'c', b: 'b', teeth: [30, 16] },
  beyond: { kind: 'mesh', a: 'c', b: 'd', teeth: [30, 9], efficiency: 0.8 },
  carried: { kind: 'mesh', a: 'c', b: 'e', teeth: [24, 14], housing: 'arm', efficiency: 0.7 },
  loop: { kind: 'spring', a: 'd', b: 'b', stiffness: 0.3, damping: 0.1 },
  belt: { kind: 'mesh', a: 'e', b: 'f', ratio: 3 },
  fan: { kind: 'drag', on: 'f', viscous: 4 },
});

const MACHINES = [
  ...EXAMPLES.map(({ id, text }) => [id, JSON.parse(text)]),
  ...['gearbox', 'clock', 'printed-clock', 'gears', 'jack', 'motor'].map((name) => [name, builtIn(name)]),
  ['oddities', ODDITIES],
  ['straight', STRAIGHT],
  ['automatic', AUTOMATIC],
  ['nested', NESTED],
  ['linked', LINKED],
].map(([name, document]) => {
  const machine = new Machine(document);
  const parts = partsOf(document, machine.report());
  const powers = watchPowers(machine, machine.report());
  const instants = [0.43, 1.45, 2.47, 3.6, 4.49].map((time) => {
    // The gear pair is slow to run, and the car's cycle starts with a wait.
    machine.advanceTo(time * ({ gears: 1 / 50, 'electric-car': 6 }[name] ?? 1));
    return new Instant(machine.state(), powers());
  });
  machine.dispose();
  return { name, parts, instants };
});
const named = (name) => MACHINES.find((machine) => machine.name === name);

/** A document's parts without the core, for networks that need not be able to run. */
function partsWithoutCore(elements) {
  const facts = Object.entries(elements).map(([name, { kind, ...settings }]) => {
    const ports = Object.entries(settings).filter(([, value]) => typeof value === 'string');
    return [name, { kind, settings, ports: Object.fromEntries(ports), ratio: -2 }];
  });
  return partsOf(documentOf(elements), { elements: Object.fromEntries(facts), warnings: [] });
}

function tangle(seed) {
  let state = seed * 7919;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const count = 3 + below(9);
  const elements = Object.fromEntries(Array.from({ length: count }, (_, index) => [`s${index}`, shaft()]));
  for (let index = 0; index < 1.5 * count; index++) {
    const first = below(count);
    const [a, b, c] = [0, 1, 2].map((step) => `s${(first + step) % count}`);
    const teeth = [6 + below(30), 6 + below(90)];
    const kinds = [
      ...Array(3).fill({ kind: 'mesh', a, b, teeth }),
      { kind: 'mesh', a, b: c, teeth },
      { kind: 'clutch', a, b: c },
      { kind: 'spring', a, b: 'ground' },
      { kind: 'planetary', sun: a, ring: b, carrier: c, teeth: [20, 60] },
      { kind: 'differential', carrier: a, left: b, right: c },
      ...['drive', 'brake', 'drag', 'weight', 'no_figure'].map((kind) => ({ kind, on: a })),
      { kind: 'no_figure', first: a, second: b, third: c },
    ];
    elements[`e${index}`] = kinds[below(kinds.length)];
  }
  return { name: `tangle ${seed}`, parts: partsWithoutCore(elements) };
}

describe('power', () => {
  test.each(MACHINES.filter(({ parts }) => parts.some(({ kind }) => kind === 'shaft')))(
    'what flows into each shaft of $name is the rate of its kinetic energy',
    ({ name, parts, instants }) => {
      let largest = 0;
      for (const now of instants) {
        for (const shaft of parts.filter(({ kind }) => kind === 'shaft')) {
          const flows = shaft.attached.map((part) => now.powerInto(part.ends.find((end) => end.shaft === shaft)));
          const gain = shaft.facts.inertia * now.number(shaft, 'acceleration') * now.number(shaft, 'speed');
          const size = Math.max(...flows.map(Math.abs));
          // A transaxle's bearings and splash act on its shafts, and have no link of their own.
          const share = name === 'gearbox' ? 5e-3 : 1e-7;
          expect(Math.abs(flows.reduce((sum, flow) => sum + flow) - gain), shaft.name).toBeLessThan(
            share * size + 1e-12,
          );
          largest = Math.max(largest, size);
        }
      }
      expect(largest).toBeGreaterThan(1e-6);
    },
  );

  test('what flows into each mass is the rate of its kinetic and potential energy', () => {
    const { parts, instants } = named('straight');
    let largest = 0;
    for (const now of instants) {
      for (const mass of parts.filter(({ kind }) => kind === 'mass')) {
        const flows = mass.attached.map((part) => now.powerInto(part.ends.find((end) => end.shaft === mass)));
        const pull = now.number(mass, 'acceleration') + 9.81 * Math.sin(mass.settings.slope);
        const gain = mass.settings.mass * pull * now.number(mass, 'speed');
        expect(
          flows.reduce((sum, flow) => sum + flow),
          mass.name,
        ).toBeCloseTo(gain, 7);
        largest = Math.max(largest, gain);
      }
    }
    expect(largest).toBeGreaterThan(0.5);
  });

  test('a slipping clutch takes in more than it gives, by its capacity times its slip', () => {
    const { parts, instants } = named('coupled-clutches');
    const clutch = parts.find(({ name }) => name === 'clutch_1');
    const [a, b] = clutch.ends.map((end) => instants[1].powerInto(end));
    // 0.45 s after it has closed, 2 N·m have changed each speed by 1.8 rad/s.
    expect([a, b]).toEqual([expect.closeTo(-2 * (4 * Math.PI - 1.8), 8), expect.closeTo(2 * 1.8, 8)]);
  });
});

test.for([
  // Up by d, and then out by a in the direction of the joint's angle.
  ['standard', [0, 0, 3], [0, 2, 3]],
  // Out by a along the ground's x, and then by d along the joint's axis, which alpha has turned from z to -y.
  ['modified', [2, 0, 0], [2, -3, 0]],
])('a link in the %s convention is drawn along its two lengths', ([convention, bend, end]) => {
  const links = [{ d: 3, a: 2, alpha: '90 deg' }];
  const document = documentOf({ arm: { kind: 'arm', rung: 'kinematic', convention, links, angles: ['90 deg'] } });
  const machine = new Machine(document);
  const [arm] = partsOf(document, machine.report());
  const [limb] = limbsOf(arm, Object.values(machine.state().elements.arm.frame_poses));
  expect(limb.flat()).toEqual([0, 0, 0, ...bend, ...end].map((value) => expect.closeTo(value, 12)));
});

describe('layout', () => {
  test('every figure is that of a kind', () => {
    const kinds = Object.keys(schema.$defs.kinds.$defs);
    expect(kinds).toEqual(
      expect.arrayContaining([...Object.keys({ ...FIGURES, ...STRAIGHT_FIGURES }), ...PLANAR, ...BLOCKS]),
    );
  });

  test.each([...MACHINES, ...Array.from({ length: 25 }, (_, seed) => tangle(seed + 1))])(
    '$name: all is named and linked, on the sheet, and no name lies on anything',
    ({ parts: all }) => {
      const [closed, open] = [[], all.map(({ name }) => name)].map((names) => withBoxes(all, new Set(names)));
      const sheets = [...new Set([closed, open])].flatMap((parts) => {
        const contents = contentsOf(parts);
        return [DESK, PHONE].map((room) => ({ parts, ...sheetOf(contents, room) }));
      });
      for (const { parts, size, scenes, plans } of sheets) {
        const labels = [...scenes, ...plans].flatMap(({ at, labels }) =>
          labels.map(({ part, box }) => ({ part, at: plus(at, box.at), half: minus(box.half, [0.01, 0.01]) })),
        );
        expect(new Set(labels.map(({ part }) => part))).toEqual(new Set(parts));
        const gears = plans.flatMap(({ at, gears }) =>
          gears.map(({ axle, radius }) => disc(plus(at, axle.at), radius)),
        );
        const hubs = plans.flatMap(({ at, figures }) => figures.map((figure) => disc(plus(at, figure.at), 3)));
        const faults = labels.filter(
          (label) =>
            [...labels, ...gears, ...hubs].some((other) => other !== label && overlaps(label, other)) ||
            [0, 1].some((axis) => !(Math.abs(label.at[axis] - size[axis] / 2) + label.half[axis] <= size[axis] / 2)),
        );
        expect(faults.map(({ part }) => part.name)).toEqual([]);

        for (const { links, figures, gears } of plans) {
          const placeOf = (shaft) =>
            (figures.find(({ part }) => part === shaft) ?? gears.find(({ axle }) => axle.shaft === shaft).axle).at;
          for (const { end, route } of links) {
            expect(lengthOf(minus(route.points.at(-1), placeOf(end.shaft)))).toBeLessThan(
              shapeOf(end.shaft).half[0] + 0.01,
            );
          }
          // What rides on an axle needs no link to it.
          for (const { part } of figures.filter(({ part }) => !['weight', 'escapement'].includes(part.kind))) {
            expect(links.filter((link) => link.part === part).length).toBe(part.ends.length);
          }
        }
      }
    },
  );

  test('a line folds into rows on a phone, and a clock is one train', () => {
    const sizeOf = (name, room) => sheetOf(contentsOf(named(name).parts), room).size;
    expect(sizeOf('freewheel', [1000, 200])[0]).toBeGreaterThan(600);
    expect(sizeOf('freewheel', PHONE)[0]).toBeLessThan(420);
    expect(sheetOf(contentsOf(named('clock').parts), DESK).plans[0].gears).toHaveLength(10);
  });

  test('of 20,000 elements it keeps the neighbours of the one selected, each with all its shafts', () => {
    const elements = { s0: shaft() };
    for (let index = 1; index < 10_000; index++) {
      elements[`s${index}`] = shaft();
      elements[`k${index}`] = { kind: 'spring', a: `s${index - 1}`, b: `s${index}` };
    }
    const shown = excerpt(partsWithoutCore(elements), 100, 's5000');
    expect(shown.length).toBeLessThanOrEqual(102);
    expect(shown.map(({ name }) => name)).toEqual(expect.arrayContaining(['s4980', 's5000', 's5020']));
    expect(shown.flatMap(({ ends }) => ends).every(({ shaft }) => shown.includes(shaft))).toBe(true);
    expect(sheetOf(contentsOf(shown), DESK).plans).toHaveLength(1);
  });
});

describe('teeth', () => {
  const outlineAt = (centre, radius, teeth, angle, ring = false) =>
    toothOutline(teeth, ring).map(([x, y]) =>
      plus(centre, turned([(2 * radius * x) / teeth, (2 * radius * y) / teeth], angle)),
    );

  function inside([x, y], outline) {
    const crosses = ([x1, y1], [x2, y2]) => y1 > y !== y2 > y && x < x1 + ((x2 - x1) * (y - y1)) / (y2 - y1);
    return outline.filter((point, index) => crosses(point, outline.at(index - 1))).length % 2 === 1;
  }

  test.each(['eight-gears', 'hoist', 'gearbox', 'gears', 'oddities'])(
    "%s: they clear each other, and keep to their shafts' angles",
    (name) => {
      const { parts, instants } = named(name);
      for (const room of [DESK, PHONE]) {
        const { gears } = sheetOf(contentsOf(parts), room).plans[0];
        const frames = instants.map((now) => ({ now, spins: spinsOf(gears, now) }));
        for (const gear of gears.filter(({ mate }) => mate)) {
          const { gear: mate } = gear.mate;
          expect(lengthOf(minus(gear.axle.at, mate.axle.at))).toBeCloseTo(gear.radius + mate.radius, 9);
          const leads = frames.map(({ now, spins }) => spins.get(gear).angle - now.spin(gear.axle.shaft).angle);
          // A gear pair's teeth bend a little.
          expect(Math.max(...leads) - Math.min(...leads)).toBeLessThan(name === 'gears' ? 1e-3 : 1e-8);
          for (const { spins } of frames) {
            const [a, b] = [gear, mate].map((each) =>
              outlineAt([each.axle.at[0], -each.axle.at[1]], each.radius, each.teeth, spins.get(each).angle),
            );
            // Under 12 teeth, a real pinion would be undercut.
            if (Math.min(gear.teeth, mate.teeth) >= 12) expect(a.filter((point) => inside(point, b))).toEqual([]);
          }
        }
      }
    },
  );

  test.each([[[18, 54]], [[23, 61]]])(
    "planets fit both the sun and the ring of %j, which turns by Willis's equation",
    (teeth) => {
      const setAt = (sun, carrier) => planetarySet(teeth, { angle: sun, sweep: 0 }, { angle: carrier, sweep: 0 });
      const { sunRadius, planetRadius, planetTeeth, planets, ring } = setAt(2.1, 0.7);
      expect(ring.angle - setAt(0, 0).ring.angle).toBeCloseTo(
        ((teeth[0] + teeth[1]) * 0.7 - teeth[0] * 2.1) / teeth[1],
        9,
      );
      const sun = outlineAt([0, 0], sunRadius, teeth[0], 2.1);
      const hole = outlineAt([0, 0], sunRadius + 2 * planetRadius, teeth[1], ring.angle, true);
      expect(planets).toHaveLength(3);
      for (const { place, spin } of planets) {
        const planet = outlineAt(
          turned([sunRadius + planetRadius, 0], place.angle),
          planetRadius,
          planetTeeth,
          spin.angle,
        );
        expect(planet.filter((point) => inside(point, sun) || !inside(point, hole))).toEqual([]);
      }
    },
  );

  test('they are sharp while slow, and gone before they could seem to run backward', () => {
    const [{ parts }, pitch] = [named('eight-gears'), (2 * Math.PI) / 12];
    const at = (time, angle) => ({ time, elements: { [parts[1].name]: { angle } } });
    const shown = (step) => sharpness(new Instant(at(1, step), [], at(0.99, 0), 0.01).spin(parts[1]), 12);
    expect([0.1, -0.25, 0.5, -0.5, 1, 7.02].map((share) => shown(share * pitch))).toEqual([1, 1, 0, 0, 0, 0]);
  });
});

describe('bodies', () => {
  test('a joint is also an axis of a network only if it has more than fittings on it', () => {
    const { scenes, plans } = sheetOf(contentsOf(named('linked').parts), DESK);
    const namesIn = (panels) => panels.flatMap(({ labels }) => labels.map(({ part }) => part.name));
    expect(namesIn(plans).sort()).toEqual(['axle', 'gears', 'motor', 'pad', 'pinion', 'rack', 'rotor', 'way']);
    expect(namesIn(scenes)).toEqual(expect.arrayContaining(['axle', 'way', 'elbow', 'rub', 'cord', 'wind']));
    expect(contentsOf(named('slider-crank').parts).networks).toEqual([]);
  });

  test('an arc runs on its circle, the way that its middle point gives', () => {
    for (const side of [1, -1]) {
      const points = flatten([[3, 1], { through: [1, 1 + 2 * side], to: [1, 1 - 2 * side] }]);
      for (const point of points) expect(lengthOf(minus(point, [1, 1]))).toBeCloseTo(2, 12);
      expect(points.at(-1)).toEqual([expect.closeTo(1, 12), expect.closeTo(1 - 2 * side, 12)]);
      expect(Math.min(...points.map(([x]) => x))).toBeCloseTo(-1, 2);
    }
  });

  test('the view stands still while its subject is in it, and follows one that leaves', () => {
    const first = follow(undefined, disc([0, 0], 2), [400, 300]);
    expect(follow(first, disc([0.5, 0.5], 1), [400, 300])).toEqual(first);
    const { centre, scale } = follow(first, disc([0, -500], 2), [400, 300]);
    expect((Math.abs(centre[1] + 500) + 2) * scale).toBeLessThan(150);
  });
});
