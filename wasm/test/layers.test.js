import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pages } from './examples.js';
import { root } from './support.js';

// The rule is the table in docs/architecture.md, so the page cannot fall behind the code.
const rows = [...pages.get('docs/architecture.md').matchAll(/^\| `core\/src\/(\w+)` \|.*\|(.*)\|$/gm)];
const below = new Map();
for (const [, layer, cell] of rows) {
  const named = cell.match(/\w+/g) ?? [];
  // A row can name only rows above it, which rules out a cycle.
  below.set(layer, new Set([layer, ...named.flatMap((name) => [...below.get(name)])]));
}

const HEADERS_WITHOUT_JSON = ['wheelwork/error.hpp', 'wheelwork/gear_relation.hpp', 'wheelwork/solid.hpp'];

function includesIn(folder) {
  const files = readdirSync(`${root}/${folder}`, { recursive: true }).filter((file) => /\.([ch]pp|inc)$/.test(file));
  return files.flatMap((file) =>
    [...readFileSync(`${root}/${folder}/${file}`, 'utf8').matchAll(/^#include ["<](.*)[">]/gm)].map(([, header]) => ({
      file,
      header,
    })),
  );
}

function isAllowed({ file, header }) {
  const [layer] = file.split('/');
  const [folder] = header.split('/');
  if (/^(emscripten|iostream|fstream|filesystem|\.\.)/.test(header)) return false;
  if (below.has(folder)) return below.get(layer).has(folder);
  const bringsJson = folder === 'nlohmann' || (folder === 'wheelwork' && !HEADERS_WITHOUT_JSON.includes(header));
  // A GLB file has JSON inside it.
  return !bringsJson || below.get(layer).has('format') || file === 'solids/files/glb_file.cpp';
}

test("the core's includes point one way, the physics reads no JSON, and nothing does I/O", () => {
  expect([...below.keys()].sort()).toEqual(readdirSync(`${root}/core/src`).sort());
  expect(includesIn('core/src').filter((include) => !isAllowed(include))).toEqual([]);
});

test("what serves every machine's solids includes nothing of one machine", () => {
  const shared = /^solids\/(meshing|layout|parts|files)\//;
  const ofOneMachine = ({ header }) => /^(solids|gearbox|clock)\//.test(header) && !shared.test(header);
  const includes = includesIn('core/src').filter(({ file }) => shared.test(file));
  expect(includes.length).toBeGreaterThan(20);
  expect(includes.filter(ofOneMachine)).toEqual([]);
});

test('the public headers include only each other, nlohmann_json and the standard library', () => {
  expect(includesIn('core/include').filter(({ header }) => !/^(wheelwork\/|nlohmann\/|\w+$)/.test(header))).toEqual([]);
});
