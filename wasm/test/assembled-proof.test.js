import { readFileSync } from 'node:fs';
import { NodeIO } from '@gltf-transform/core';
import { expect, test } from 'vitest';
import { builtIn, exportModel } from 'wheelwork';
import { readAssembly } from '../../tools/proof/assembly.ts';
import { checkLite } from '../../tools/proof/checks.ts';
import { prove } from '../../tools/proof/prove.ts';
import { randomMachine } from '../../tools/proof/random/machines.ts';
import { root } from './support.js';

const example = (path) => JSON.parse(readFileSync(`${root}/site/${path}.json`, 'utf8'));

async function faultsOf(document, glb) {
  const faults = {};
  for await (const finding of prove(document, { assembled: true, quick: true, glb })) {
    faults[finding.check] = finding.faults;
  }
  return faults;
}

/** Holds the model of `drawn`, as `spoil` leaves it, against the document. A path is "NODE" or "NODE/SOLID". */
async function faultsOfSpoilt(document, drawn, spoil = () => {}) {
  const io = new NodeIO();
  const file = await io.readBinary(exportModel(drawn, { assembled: true }));
  const named = (nodes, name) => nodes.find((node) => node.getName() === name);
  spoil((path) => {
    const [node, solid] = path.split('/');
    const groups = file
      .getRoot()
      .listNodes()
      .filter((one) => !one.getMesh());
    return solid ? named(named(groups, node).listChildren(), solid) : named(groups, node);
  });
  return faultsOf(document, await io.writeBinary(file));
}

const shift = (node, by) => node.setTranslation(node.getTranslation().map((at, axis) => at + by[axis]));
const turn = (node, angle) => node.setRotation([0, 0, Math.sin(angle / 2), Math.cos(angle / 2)]);
const like = (...patterns) => expect.arrayContaining(patterns.map((pattern) => expect.stringMatching(pattern)));

/** Pairs that share no shaft, so that each can be spoilt alone. */
function pairs(meshes, make) {
  const elements = Object.entries(meshes).flatMap(([name, mesh]) => [
    [`${name}_a`, { kind: 'shaft', inertia: 1, speed: 1 }],
    [`${name}_b`, { kind: 'shaft', inertia: 1 }],
    [
      name,
      {
        kind: 'mesh',
        a: `${name}_a`,
        b: `${name}_b`,
        module: '2 mm',
        ...(mesh.ratio ? {} : { teeth: [17, 25] }),
        ...mesh,
      },
    ],
  ]);
  return { format: 1, ...(make && { make }), elements: Object.fromEntries(elements) };
}

test.each([
  ['the clock', builtIn('printed-clock'), 'hour_mesh'],
  ['a helical pair under load', builtIn('gears'), 'pair'],
  ['a planetary', example('workbench/gallery/planetary-shift'), 'overlap'],
  ['a differential', example('workbench/gallery/limited-slip'), 'overlap'],
  ["Jansen's leg", example('linkages/examples/jansen'), 'pins'],
  ['a Geneva drive', example('linkages/examples/geneva'), 'pins'],
  ...[1, 2, 3, 4, 5].map(randomMachine).map((document) => [document.name, document, 'overlap']),
])('%s is proved as it is assembled', async (_, document, check) => {
  const faults = await faultsOf(document);
  expect(Object.values(faults).flat()).toEqual([]);
  expect(faults).toHaveProperty(check);
});

test('wheels that are not cut as the document asks are found', async () => {
  const asked = { count: {}, loose: {}, tight: { backlash: '0.3 mm' }, shifted: { shift: [0.3, 0.2] } };
  const drawn = { count: { teeth: [17, 26] }, loose: { backlash: '0.15 mm' }, tight: {}, shifted: { shift: [0, 0] } };
  Object.assign(asked, { sized: {}, staged: { ratio: -2 }, ring: { internal: true, teeth: [17, 45] } });
  Object.assign(drawn, { sized: { module: '2.5 mm' }, staged: { ratio: -3 }, ring: { ...asked.ring, backlash: 2e-4 } });
  const make = { backlash: '0.1 mm' };
  const faults = await faultsOfSpoilt(pairs(asked, make), pairs(drawn, make));
  expect(faults.count).toEqual(like(/the simulation does not turn them as 17:26/, /the document has 17:25 teeth/));
  expect(faults.loose).toEqual([expect.stringMatching(/the backlash is too large: 0\.15.* for 0\.1000 mm/)]);
  expect(faults.tight).toEqual([expect.stringMatching(/the backlash is too small/)]);
  expect(faults.shifted).toEqual([expect.stringMatching(/they are 42\.0000 mm apart, for 42\.9\d+ mm/)]);
  expect(faults.sized).toEqual(['the document has a module of 2 mm']);
  expect(faults.staged).toEqual(like(/the teeth give the ratio -3, and the document has -2/));
  expect(faults.ring).toEqual([expect.stringMatching(/the backlash is too large/)]);
});

test('each way of spoiling a train is found by its own check', async () => {
  const document = pairs({ sound: {}, phase: {}, apart: {}, beside: {}, fast: {}, lost: {}, cracked: {} });
  const faults = await faultsOfSpoilt(document, document, (at) => {
    turn(at('phase_b/wheel'), 0.005);
    at('apart_b/wheel').setScale([0.8, 0.8, 1]);
    shift(at('beside_b/wheel'), [0, 0, 0.011]);
    shift(at('beside_a/arbor'), [1e-4, 0, 0]);
    at('fast_b').getExtras().moves[0].turn = 1.001;
    at('lost_a').setName('found');
    const indices = at('cracked_a/arbor').getMesh().listPrimitives()[0].getIndices();
    indices.setArray(indices.getArray().slice(3));
  });
  expect(faults.sound).toEqual([]);
  expect(faults.closed).toEqual(['cracked_a/arbor is not a closed mesh']);
  expect(faults.nodes).toEqual([
    "beside_a/arbor is centred 0.100 mm off its node's axis",
    expect.stringMatching(/^fast_b is not where the simulation has it/),
    'lost_a is missing',
  ]);
  expect(faults.apart).toEqual(like(/their teeth can slip past each other/));
  expect(faults.beside).toEqual(like(/they are not in one plane/));
  expect(faults.fast).toEqual(like(/the simulation does not turn them as 17:25/));
  expect(faults.lost).toEqual(like(/one is missing or not closed/));
  expect(faults.overlap).toEqual(like(/^phase_a\/wheel and phase_b\/wheel/, /back_plate and beside_a\/arbor/));
  expect(faults.overlap.filter((fault) => fault.includes('sound'))).toEqual([]);
});

test('a planetary with other wheels, and a shaft away from its place, are found', async () => {
  const gear = (teeth, planets, place) => ({
    format: 1,
    elements: {
      sun: { kind: 'shaft', inertia: 1, speed: 1, place },
      carrier: { kind: 'shaft', inertia: 1 },
      gear: { kind: 'planetary', sun: 'sun', ring: 'ground', carrier: 'carrier', teeth, planets, module: '1 mm' },
    },
  });
  const faults = await faultsOfSpoilt(gear([20, 52], 2, [0, 0]), gear([18, 54], 2, [0.01, 0]));
  expect(faults.gear).toEqual(like(/the document has 20:52 teeth/, /the simulation does not turn them/));
  expect(faults.gear.filter((fault) => /apart|backlash|slip/.test(fault))).toEqual([]);
  expect(faults.nodes).toEqual(['sun stands at 10.000, 0.000 mm, which is not its place']);
});

test('each way of spoiling a linkage is found by its own check', async () => {
  const document = example('linkages/examples/crank-rocker');
  const faults = await faultsOfSpoilt(document, document, (at) => {
    shift(at('axle/pin'), [0, 0, 1]);
    shift(at('crank_pin/pin'), [0.001, 0, 0]);
    at('pivot/pin').setScale([0.9, 0.9, 1]);
    at('rocker').getExtras().moves[0].turn = 1.02;
  });
  expect(faults.nodes).toEqual([expect.stringMatching(/^rocker is not where the simulation has it/)]);
  expect(faults.pins).toEqual([
    'the pin of axle is in no hole of crank at 0 s',
    'crank_pin has no pin at its point of coupler at 0 s',
    'the pin of pivot is in no hole of rocker at 0 s',
    expect.stringMatching(/^the pin of rocker_pin is in no hole of rocker at 0\.\d+ s/),
  ]);
  expect(faults.overlap).toEqual(like(/^crank\/bar and crank_pin\/pin/));
});

test('bodies in contact may sink by the bound of the solver, and no further', async () => {
  const floor = {
    kind: 'body',
    fixed: true,
    outline: [
      [-0.1, -0.02],
      [0.1, -0.02],
      [0.1, 0],
      [-0.1, 0],
      [-0.1, -0.02],
    ],
  };
  const disc = { kind: 'body', mass: 1, position: [0, 0.05], outline: { circle: 0.05 } };
  const document = { format: 1, elements: { floor, disc, touch: { kind: 'contact', between: ['floor', 'disc'] } } };
  const sunkBy = async (depth) =>
    (await faultsOfSpoilt(document, document, (at) => shift(at('disc'), [0, -depth, 0]))).overlap;
  expect(await sunkBy(0.2e-3)).toEqual([]);
  expect(await sunkBy(0.5e-3)).toEqual(like(/^floor\/outline and disc\/outline overlap by 0\.[345]/));
});

test('a lite model with other nodes, or with too many triangles, is found', async () => {
  const [one, other] = await Promise.all(
    [pairs({ one: {} }), pairs({ other: {} })].map((document) =>
      readAssembly(exportModel(document, { assembled: true })),
    ),
  );
  expect(checkLite(one, other, true).faults).toEqual(like(/more than a third/, /its nodes are .*other_a/));
});

test('a move by an output that the machine lacks is a fault', async () => {
  const document = pairs({ only: {} });
  const faults = await faultsOfSpoilt(document, document, (at) => {
    at('only_a').getExtras().moves[0].output = 'nothing.angle';
  });
  expect(faults.nodes).toEqual(like(/nothing/));
});
