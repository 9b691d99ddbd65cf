import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import validator from 'gltf-validator';
import { expect, test } from 'vitest';
import { builtIn, exportModel, InputError, Machine, modelOf } from 'wheelwork';
import { pathsOf } from './made.js';
import { wheelwork } from './support.js';

const car = (spec) => ({ format: 1, elements: { car: { kind: 'transaxle', spec } } });
const sixSpeed = car({ gears: { 6: { teeth: [48, 31], module: '1.7 mm', width: '15 mm' } } });

const pair = (mesh, name = 'mesh') => ({
  format: 1,
  elements: {
    a: { kind: 'shaft', inertia: 1, bore: '8 mm' },
    b: { kind: 'shaft', inertia: 1 },
    [name]: { kind: 'mesh', a: 'a', b: 'b', teeth: [20, 31], module: '2 mm', width: '5 mm', ...mesh },
  },
});

function facetsOf(stl) {
  const view = new DataView(stl.buffer);
  expect(stl.length).toBe(84 + 50 * view.getUint32(80, true));
  const pointAt = (offset) => [0, 4, 8].map((step) => view.getFloat32(offset + step, true));
  return Array.from({ length: view.getUint32(80, true) }, (_, index) =>
    [12, 24, 36].map((offset) => pointAt(84 + 50 * index + offset)),
  );
}

const outlinesOf = (svg) => pathsOf(new TextDecoder().decode(svg));

test('the drawn model has a node for every angle and travel of the simulation', () => {
  const state = new Machine(sixSpeed).state();
  const { node_angles, node_travels } = state.elements.car;
  const nodes = modelOf(sixSpeed, { lite: true });
  const still = nodes.filter(({ name, replaces }) => !(replaces || name in node_angles || name in node_travels));
  expect(still.map(({ name }) => name)).toEqual(['Bearings', 'Housing', 'Oil']);
  expect(nodes.map(({ name }) => name)).toEqual(
    expect.arrayContaining(Object.keys({ ...node_angles, ...node_travels })),
  );
  expect(new Set(nodes.flatMap((node) => node.sleeve ?? []))).toEqual(
    new Set(Object.keys(state.models.gearbox.sleeves)),
  );
  const outputSide = nodes.filter(({ name, axis }) => axis[0] === -1 && !/Broken|Cage/.test(name));
  expect(outputSide.map(({ name }) => name).join(' ')).toBe(
    'Shaft_Out Gear_1 Gear_2 Gear_3 Gear_4 Gear_5 Gear_6 Gear_R Idler_R Sleeve_12 Sleeve_34 Sleeve_56 Sleeve_R',
  );
});

test('a changed tooth count reaches the solids, the inertias and the simulation', () => {
  const document = car({ gears: { 3: { teeth: [25, 39] } } });
  const [before, after] = ['gearbox', document].map((source) => new Machine(source).report().elements);
  expect(modelOf(document, { part: 'Gear_3/gear' })[0].solids[0].figures.teeth).toBe(39);
  expect(after.gearbox.ratios[3]).toBe(39 / 25);
  expect(after.car.inertias.Gear_3).toBeGreaterThan(1.15 * before.car.inertias.Gear_3);
});

test('the GLB holds the very meshes that a page draws', async () => {
  const file = await new NodeIO().readBinary(exportModel('gearbox', { lite: true }));
  const groups = file
    .getRoot()
    .listNodes()
    .filter((node) => !node.getMesh());
  const nodes = modelOf('gearbox', { lite: true });
  expect(groups.map((group) => group.getName())).toEqual(nodes.map(({ name }) => name));
  for (const [index, node] of nodes.entries()) {
    expect(groups[index].getTranslation()).toEqual(node.origin);
    expect(groups[index].getParentNode()?.getName()).toBe(node.parent);
    expect(groups[index].getExtras()).toMatchObject({ axis: node.axis, explode: node.explode });
    const meshes = groups[index].listChildren().flatMap((child) => child.getMesh()?.listPrimitives() ?? []);
    const bytesOf = (numbers) => Buffer.from(numbers.buffer, numbers.byteOffset, numbers.byteLength).toString('base64');
    expect(meshes.map((mesh) => bytesOf(mesh.getAttribute('POSITION').getArray()))).toEqual(
      node.solids.map(({ positions }) => bytesOf(positions)),
    );
  }
});

test('the command line writes the same bytes as the package', () => {
  const folder = mkdtempSync(join(tmpdir(), 'wheelwork-'));
  for (const [machine, file, options] of [
    ['gearbox', 'full.glb', {}],
    ['gearbox', 'lite.GLB', { lite: true }],
    ['gearbox', 'third.stl', { format: 'stl', part: 'Gear_3' }],
    ['clock', 'wheels.svg', { format: 'svg' }],
  ]) {
    const flags = [...(options.lite ? ['--lite'] : []), ...(options.part ? ['--part', options.part] : [])];
    expect(wheelwork(['export', machine, '-o', join(folder, file), ...flags]).status).toBe(0);
    expect(readFileSync(join(folder, file)).equals(exportModel(machine, options)), file).toBe(true);
  }
});

test('a refused export names the cause and leaves an older file as it was', () => {
  const file = join(mkdtempSync(join(tmpdir(), 'wheelwork-')), 'part.stl');
  writeFileSync(file, 'kept');
  const shapeless = { format: 1, elements: { one: { kind: 'signal', value: 1 } } };
  for (const [args, message] of [
    [['gearbox', '-o', file, '--part', 'Gear3'], /part: the model has no node "Gear3".*Gear_3/],
    [['gearbox', '-o', file, '--part', 'Gear_3/teeth'], /Gear_3 has no solid "teeth".*dog ring/],
    [
      ['gearbox', '-o', file, '--set', 'car.spec.gears.1.shift=1', '--set', 'car.spec.gears.1.teeth=[8,57]'],
      /gears\.1: .*point/,
    ],
    [['-', '-o', file], /nothing here has a shape/],
    [['gearbox', '-o', `${file}.obj`], /does not end in \.glb, \.stl, \.3mf, \.svg, \.dxf or \.csv/],
  ]) {
    const { status, stderr } = wheelwork(['export', ...args], JSON.stringify(shapeless));
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  }
  expect(readFileSync(file, 'utf8')).toBe('kept');
  expect(() => exportModel('gearbox', { format: 'obj' })).toThrow(InputError);
  expect(() => modelOf(pair({ internal: true, teeth: [20, 22] }))).toThrow(/elements\.mesh\.teeth/);
  expect(() => modelOf({ elements: 3 })).toThrow(InputError);
});

test.each([
  ['gears', 'a b'],
  ['printed-clock', 'barrel centre third escape escape_wheel minute_wheel hour_wheel pendulum frame dial weight line'],
  ['motor', 'ground arm.link_1 arm.link_2 arm.link_3 arm.link_4 arm.link_5 arm.link_6 motor.base motor.rotor'],
])('%s keeps the nodes of its own model', (machine, names) => {
  expect(modelOf(machine, { lite: true }).map(({ name }) => name)).toEqual(names.split(' '));
});

test('what has no model of its own gets the assembled one', () => {
  const namesOf = (document) => modelOf(document, { lite: true }).map(({ name }) => name);
  expect(namesOf(pair())).toEqual(['a', 'b']);
  expect(namesOf(pair({ internal: true }))).toEqual(expect.arrayContaining(['frame', 'a', 'b']));
  expect(namesOf('jack')).toEqual(expect.arrayContaining(['box', 'jack']));
});

test('an STL is in millimetres, and a gear has the volume of its pitch cylinder', () => {
  const facets = facetsOf(exportModel(pair(), { format: 'stl', part: 'a' }));
  const radii = facets.flat().map(([x, y]) => Math.hypot(x, y));
  expect(Math.max(...radii)).toBeCloseTo(22, 3);
  expect(Math.min(...radii) - 4).toSatisfy((play) => play > 0 && play < 0.06);
  const sixfold = ([a, b, c]) =>
    a[0] * (b[1] * c[2] - b[2] * c[1]) + a[1] * (b[2] * c[0] - b[0] * c[2]) + a[2] * (b[0] * c[1] - b[1] * c[0]);
  const volume = facets.reduce((sum, facet) => sum + sixfold(facet) / 6, 0);
  expect(volume / (Math.PI * (20 ** 2 - 4 ** 2) * 5)).toBeCloseTo(0.98, 1);
});

test("a clock's wheels and its anchor come out as closed outlines at full size", () => {
  const outlines = outlinesOf(exportModel('clock', { format: 'svg' }));
  expect(Object.keys(outlines)).toHaveLength(12);
  expect(outlines['pendulum/anchor']).toHaveLength(2);
  const widths = outlines['escape_wheel/wheel'].map((loop) => {
    const heights = loop.map(([, y]) => y);
    return Math.max(...heights) - Math.min(...heights);
  });
  // The teeth, four openings and the bore.
  expect(widths).toHaveLength(6);
  expect(Math.max(...widths)).toBeCloseTo(44, 2);
  expect(Math.min(...widths)).toBeCloseTo(2, 1);
});

test("several things in one machine are drawn apart, and a user's names stay text", async () => {
  const document = pair({}, '<b>&"');
  const { escapement, pendulum } = builtIn('clock').elements;
  Object.assign(document.elements, { pendulum, anchor: { ...escapement, wheel: 'b' } });
  expect(modelOf(document).map(({ name }) => name)).toEqual(['<b>&".a', '<b>&".b', 'anchor.wheel', 'anchor.pendulum']);
  expect(modelOf(document)[2].origin[1]).toBeLessThan(-0.055);
  expect(Object.keys(outlinesOf(exportModel(document, { format: 'svg' })))[0]).toBe('<b>&".a/wheel');
  expect((await validator.validateBytes(exportModel(document))).issues.numErrors).toBe(0);
});

test('a box without oil still makes a valid file', async () => {
  const glb = exportModel(car({ oil_level_z: 0 }), { part: 'Oil' });
  expect((await validator.validateBytes(glb)).issues.numErrors).toBe(0);
});

test('a clock is drawn beside the other machines of its document, whose names stay text', async () => {
  const name = '</title><script>"&\uFFFF';
  const { elements } = builtIn('clock');
  const document = { format: 1, elements: { ...elements, ...pair({}, name).elements } };
  const alone = modelOf('clock', { lite: true }).map((node) => `clock.${node.name}`);
  const names = modelOf(document, { lite: true }).map((node) => node.name);
  expect(names.slice(0, alone.length)).toEqual(alone);
  expect(names.slice(alone.length).map((node) => node.split('.')[0])).toEqual([name, name]);

  const file = await new NodeIO().readBinary(exportModel(document, { lite: true }));
  const inFile = file.getRoot().listNodes();
  expect(inFile.map((node) => node.getName())).toEqual(expect.arrayContaining(names));
  const svg = new TextDecoder().decode(exportModel(document, { format: 'svg', lite: true }));
  expect(svg).toContain('<title>&#60;/title&#62;&#60;script&#62;&#34;&#38; .');
});
