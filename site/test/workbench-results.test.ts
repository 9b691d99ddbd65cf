import { describe, expect, test } from 'vitest';
import { builtIn, Machine } from 'wheelwork';
import { withBoxes } from '../workbench/diagram/assemblies.ts';
import { overlaps } from '../workbench/diagram/layout/boxes.ts';
import { fitted } from '../workbench/diagram/layout/fitting.ts';
import { sheetOf } from '../workbench/diagram/layout/sheet.ts';
import { partsOf } from '../workbench/diagram/parts.ts';
import { EXAMPLES } from '../workbench/gallery/index.ts';
import { EnergyZero } from '../workbench/run/energy-zero.ts';
import { Runner } from '../workbench/run/runner.ts';
import { openableText } from '../workbench/storage/files.ts';
import { example } from './workbench-texts.ts';

const G = 9.81;

describe('the energy bar shows', () => {
  function storedShown(document, times) {
    const machine = new Machine(document);
    const zero = new EnergyZero(machine.report());
    for (const time of times) {
      machine.advanceTo(time);
      zero.see(machine.state());
    }
    return machine.state().energy.stored - zero.joules;
  }

  test('m g L (1 − cos θ) for pendulums, from the first moment', () => {
    const swing = G * (1 - Math.cos(Math.PI / 18)) + G;
    for (const times of [[0], [0, 3]]) expect(storedShown(example('pendulums'), times)).toBeCloseTo(swing, 6);
  });

  test('the same for a hinged body, in any gravity', () => {
    const bob = { kind: 'body', mass: '500 g', inertia: 0.01, position: [0, -3], pivot: [0, 2], angle: '60 deg' };
    expect(storedShown({ format: 1, gravity: 1.6, elements: { bob } }, [0])).toBeCloseTo(0.5 * 1.6 * 2 * 0.5, 9);
  });

  test('m g L for a link that has swung down from level', () => {
    const links = [
      { alpha: '90 deg', armature: 1 },
      { a: 1, mass: 2, inertia: [0.01, 0.01, 0.01] },
    ];
    const times = Array.from({ length: 200 }, (_, step) => step / 200);
    const document = { format: 1, elements: { arm: { kind: 'arm', rung: 'dynamic', links } } };
    expect(storedShown(document, times)).toBeCloseTo(2 * G, 2);
  });

  test('m g h for a ball that is still to fall below height 0, once it has', () => {
    const ball = { kind: 'body', mass: 2, inertia: 1 };
    expect(storedShown({ format: 1, elements: { ball } }, [0, 1])).toBeCloseTo((2 * G * G) / 2, 6);
  });
});

test('a recording is saved without spaces if it must be, and refused if it could not be opened again', () => {
  const command = { at: 1, element: 'w', command: { impulse: 1 } };
  const documentOf = (spare) => ({ about: 'x'.repeat(64 * 2 ** 20 - spare), script: Array(100).fill(command) });
  const bytes = JSON.stringify(documentOf(64 * 2 ** 20)).length;
  expect(openableText(documentOf(bytes + 10))).toHaveLength(64 * 2 ** 20 - 10);
  expect(() => openableText(documentOf(bytes - 10))).toThrow('Shorten its script');
});

test('a command still reaches the page when the snapshot after it is refused', () => {
  class Overfull extends Machine {
    snapshot() {
      if (this.document().script) throw new Error('snapshot: it is too large.');
      return super.snapshot();
    }
  }
  const runner = new Runner({ Machine: Overfull }, () => {});
  runner.open({ text: JSON.stringify({ format: 1, elements: { w: { kind: 'shaft', inertia: 2 } } }) });
  const { state, failure } = runner.command({ element: 'w', command: { impulse: 4 } }, []);
  expect([state.elements.w.speed, failure]).toEqual([2, 'snapshot: it is too large.']);
});

test.for([...EXAMPLES.map(({ id }) => id), 'gearbox', 'clock', 'jack', 'motor'])(
  'the diagram of %s fits with letters of full size, and no name lies on another',
  (id) => {
    const isExample = EXAMPLES.some((one) => one.id === id);
    const document = isExample ? example(id) : builtIn(id);
    const parts = withBoxes(partsOf(document, new Machine(document).report()), new Set());
    const screens = [
      [840, 650],
      [1280, 1000],
      [374, 660],
      ...(isExample
        ? [
            [344, 640],
            [304, 568],
          ]
        : []),
    ];
    for (const [width, screenHeight] of screens) {
      const { contents, height } = fitted(parts, width, screenHeight);
      for (const room of [height, height + 150]) {
        const { size, lettering, plans } = sheetOf(contents, [width, room]);
        expect
          .soft(lettering * Math.min(width / size[0], room / size[1]), `${width} px`)
          .toBeGreaterThanOrEqual(1 - 1e-9);
        for (const { labels } of plans) {
          const boxes = labels.map(({ box }) => box);
          expect(boxes.filter((box) => boxes.some((other) => other !== box && overlaps(box, other)))).toEqual([]);
        }
      }
    }
  },
);
