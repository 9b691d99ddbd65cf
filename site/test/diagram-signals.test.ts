import { describe, expect, test } from 'vitest';
import { Machine } from 'wheelwork';
import { minus, plus } from '../shell/plane.ts';
import { watchPowers } from '../shell/ports.ts';
import { withBoxes } from '../workbench/diagram/assemblies.ts';
import { Instant } from '../workbench/diagram/instant.ts';
import { contains, overlaps } from '../workbench/diagram/layout/boxes.ts';
import { fitted } from '../workbench/diagram/layout/fitting.ts';
import { Route } from '../workbench/diagram/layout/route.ts';
import { sheetOf } from '../workbench/diagram/layout/sheet.ts';
import { MOST_WIRES, wiresOf } from '../workbench/diagram/layout/wiring.ts';
import { ownersOf, partsOf } from '../workbench/diagram/parts.ts';
import { AUTOMATIC, documentOf, NESTED } from './diagram-machines.ts';

const WIDTHS = [840, 344];
const partsIn = (document) => partsOf(document, new Machine(document).report());
const names = (parts) => parts.map(({ name }) => name);

function sheetFor(parts, width) {
  const { contents, height } = fitted(parts, width, 700);
  return sheetOf(contents, [width, height]);
}

describe('signals', () => {
  const parts = partsIn(AUTOMATIC);
  const nameOf = ({ kind, name }) => (kind === 'rule' ? kind : name);
  const joined = (wires) => wires.map(({ parts }) => parts.slice(0, 2).map(nameOf).join(' ')).sort();

  test.each(WIDTHS)(
    'at %i px, six rules have one line to each thing that they command, and none crosses a name',
    (width) => {
      const sheet = sheetFor(parts, width);
      const { wires } = wiresOf(sheet);
      expect(joined(wires)).toEqual([
        'driver pedal',
        'gear rule',
        'pedal engine',
        ...['direct', 'gear', 'low', 'second'].map((name) => `rule ${name}`),
        'wanted driver',
      ]);
      const [{ labels, at }] = sheet.plans;
      for (const { points } of wires) {
        const route = new Route(points.map((point) => minus(point, at)));
        expect(route.length).toBeGreaterThan(8);
        const along = Array.from({ length: 200 }, (_, step) => route.at((route.length * step) / 200).point);
        const crossed = labels.filter(({ box }) => along.some((point) => contains(box, point, -3)));
        expect(names(crossed.map(({ part }) => part))).toEqual([]);
      }
    },
  );

  test('what is read from the machine shows while either end is selected, and moves no other line', () => {
    const sheet = sheetFor(parts, 840);
    const standing = wiresOf(sheet).wires;
    const added = (selected) => joined(wiresOf(sheet, selected).wires.slice(standing.length));
    expect([added('driver'), added('engine'), added('crank')]).toEqual([['car driver'], ['engine fuel'], []]);
    expect(wiresOf(sheet, 'car').wires.slice(0, standing.length)).toEqual(standing);
  });

  test('a rule that sets a parameter drives the formulas that use it, and not a unit of that name', () => {
    const elements = {
      rule: { kind: 'rule', when: '=time > 1', commands: [{ parameters: { m: 2 } }] },
      user: { kind: 'signal', value: '=3 * m' },
      other: { kind: 'signal', value: '=time * 3 m' },
    };
    const sheet = sheetFor(partsIn({ ...documentOf(elements), parameters: { m: 1 } }), 840);
    expect(joined(wiresOf(sheet).wires)).toEqual(['rule user']);
  });

  test('blocks with no machine are drawn, and of too many lines only those of the selected one', () => {
    const elements = { b0: { kind: 'signal', value: '=time' } };
    for (let index = 1; index <= MOST_WIRES + 1; index++) {
      elements[`b${index}`] = { kind: 'signal', value: `=b${index - 1}.value` };
    }
    const sheet = sheetFor(partsIn(documentOf(elements)), 840);
    expect(sheet.plans[0].labels).toHaveLength(MOST_WIRES + 2);
    expect(joined(wiresOf(sheet, 'b7').wires)).toEqual(['b6 b7', 'b7 b8']);
  });
});

describe('assemblies', () => {
  const machine = new Machine(NESTED);
  const all = partsOf(NESTED, machine.report());
  const seen = (...open) => withBoxes(all, new Set(open));

  test('a closed one stands for its elements, and an open one shows those directly in it', () => {
    expect(names(seen())).toEqual(Object.keys(NESTED.elements));
    expect(names(seen('second.one'))).toEqual(Object.keys(NESTED.elements));
    expect(
      names(seen('second'))
        .filter((name) => name.includes('.'))
        .sort(),
    ).toEqual(['second.one', 'second.seal', 'second.two']);
    const [motor, , , , , governor] = seen();
    expect([motor.inputs, governor.inputs]).toMatchObject([
      [{ from: { name: 'governor' }, sensed: false }],
      [{ from: { name: 'rotor' }, sensed: true }],
    ]);
  });

  test('what flows into a closed one is what its shafts gain and its seal loses', () => {
    const powers = watchPowers(machine, machine.report());
    machine.advanceTo(1);
    const now = new Instant(machine.state(), powers());
    const [, , , second, load] = seen();
    expect([second, load].map(({ ends }) => names(ends.map(({ shaft }) => shaft)))).toEqual([['first'], ['second']]);
    const { speed, acceleration } = now.state.elements.rotor;
    const gain = 0.5 * speed * acceleration * (1 / 4 ** 2 + 1 / 8 ** 2);
    expect(gain).toBeGreaterThan(0.1);
    expect(now.powerInto(load.ends[0]) - now.powerInto(second.ends[0])).toBeCloseTo(gain + 0.1 * (speed / 2) ** 2, 8);
  });

  test.each(WIDTHS)('at %i px, the frames of an open one hold its elements, and no others', (width) => {
    const open = ['first', 'second', 'second.one', 'governor'];
    const [{ frames, labels }] = sheetFor(seen(...open), width).plans;
    expect(new Set(names(frames.map(({ assembly }) => assembly)))).toEqual(new Set(open));
    for (const { part, box } of labels.filter(({ part }) => !part.open)) {
      const inner = { ...box, half: plus(box.half, [-1, -1]) };
      const around = frames
        .filter(({ pieces, bridges }) => [...pieces, ...bridges].some((box) => overlaps(inner, box)))
        .map(({ assembly }) => assembly);
      expect(new Set(names(around)), part.name).toEqual(new Set(names(ownersOf(part))));
    }
  });
});
