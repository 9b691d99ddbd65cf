import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { root } from './support.js';

const read = (file) => readFileSync(`${root}/${file}`, 'utf8');

const LINKED = ['Eigen', 'nlohmann_json', 'fast_float', 'fmt', 'utfcpp', 'xtl', 'Boost', 'Emscripten'];

test.each(LINKED)('the notice of %s is that of the version in the core', (name) => {
  const [, version] = read('environment.yml').match(new RegExp(`- (?:lib)?${name}(?:-headers)?=(.*)`, 'i'));
  expect(read('wasm/core-licenses.txt')).toContain(`\n${name} ${version}`);
});
