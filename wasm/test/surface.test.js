import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as api from 'wheelwork';
import { pages } from './examples.js';
import { root, wheelwork } from './support.js';

// promised.txt has a line for each name that users may rely on. Add to it, and never take from it.
const promised = readFileSync(new URL('promised.txt', import.meta.url), 'utf8').split('\n');
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1).find(Boolean));

function javaScriptNames() {
  const exported = found(readFileSync(`${root}/wasm/dist/index.d.ts`, 'utf8'), /(\w+)(?=,| })/g);
  const membersOf = (name, owner) =>
    Object.getOwnPropertyNames(owner ?? {})
      .filter((member) => !['constructor', 'length', 'name', 'prototype'].includes(member))
      .map((member) => `${name}.${member}`);
  const car = api.buildTransaxle(new api.Drivetrain());
  return [
    ...exported,
    ...Object.entries(api).flatMap(([name, value]) => [
      name,
      ...membersOf(name, value),
      ...membersOf(name, value.prototype),
    ]),
    ...[car, car.engine, car.gearbox, car.gearbox.life].flatMap((part) => membersOf('Transaxle', part)),
  ];
}

function cppNames() {
  const folder = `${root}/core/include/wheelwork`;
  return readdirSync(folder).flatMap((header) => {
    const code = readFileSync(`${folder}/${header}`, 'utf8').replace(/\/\/.*/g, '');
    const declared = /^ *(?:class|struct) (\w+) [{:]|^ *using (\w+) =|^ *\w[^(=\n]* (?!operator)(\w+)\(/gm;
    return [header, ...found(code, declared).map((name) => `${header}.${name}`)];
  });
}

function commandLineNames() {
  const verbs = found(wheelwork(['--help']).stdout.split(/subcommands:/i)[1], /^ {2}(\w+)/gm);
  return verbs.flatMap((verb) => {
    const flags = found(wheelwork([verb, '--help']).stdout, /^ {2,12}(?:-\w, *)?(--[\w-]+)/gm);
    return [verb, ...flags.filter((flag) => flag !== '--help').map((flag) => `${verb}.${flag}`)];
  });
}

test.each([
  ['js', javaScriptNames, 'docs/api.md'],
  ['cpp', cppNames, 'docs/api.md'],
  ['cli', commandLineNames, 'docs/command-line.md'],
])('the %s names are those promised, and each is in the manual', (side, namesOf, page) => {
  const names = [...new Set(namesOf())].sort();
  expect(names.map((name) => `${side} ${name}`)).toEqual(promised.filter((line) => line.startsWith(`${side} `)));

  const [javaScript, cpp] = pages.get(page).split('\n## C++');
  const inCode = found((side === 'cpp' ? cpp : javaScript).replace(/```.*?```/gs, ''), /`([^`]+)`/g).join(' ');
  const words = new Set(inCode.match(/[\w-]+/g));
  expect(names.filter((name) => !name.split('.').every((word) => words.has(word)))).toEqual([]);
});
