// Runs clang-tidy on every C++ file of the given builds, on all cores: node tools/tidy.ts CACHE BUILD...
// Most of its time goes into the libraries' headers, so it takes a folder at a time, as the compiler does.
// A folder that passed is skipped until its flags, the checks or any file of the project that it includes change.
import { exec, execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';

/** Files that are compiled together, and their flags as a shell reads them. */
interface Unit {
  first: string;
  sources: string[];
  flags: string;
}

const ROOT = resolve(import.meta.dirname, '..');
const CHECKS = join(ROOT, '.clang-tidy');
const INCLUDE_FOLDERS = ['core/src', 'core/include', 'native_tests'].map((folder) => join(ROOT, folder));

const read = (file: string): string => readFileSync(file, 'utf8');
const includesOf = (file: string): string[] => read(file).match(/(?<=^#include ")[^"]+/gm) ?? [];

const isOurSource = (file: string): boolean => file.startsWith(ROOT) && /(\.cpp|_cxx\.cxx)$/.test(file);

/** Without the precompiled header, which would hide a missing include. */
function flagsOf(command: string): string {
  const [, compiler = '', given = ''] = /(\S+\+\+) (.*) -o /.exec(command) ?? [];
  const flags = given.replace(/ -Werror| -Xclang ("[^"]+"|\S+)/g, '');
  return compiler.endsWith('em++') ? `${flags} ${execSync(`${compiler} --cflags`).toString().trim()}` : flags;
}

/** A folder that several builds compile is checked with the flags of the first. */
function unitsOf(builds: string[]): Unit[] {
  const units = new Map<string, Unit>();
  for (const build of builds) {
    const entries: { file: string; command: string }[] = JSON.parse(read(join(build, 'compile_commands.json')));
    for (const { file, command } of entries.filter(({ file }) => isOurSource(file))) {
      const sources = file.endsWith('.cpp') ? [file] : includesOf(file).map((name) => resolve(dirname(file), name));
      const [first = file] = sources;
      if (!units.has(first)) units.set(first, { first, sources, flags: flagsOf(command) });
    }
  }
  return [...units.values()];
}

function digestOf({ sources, flags }: Unit): string {
  const digest = createHash('sha256').update(flags.replaceAll(ROOT, ''));
  const files = new Set([import.meta.filename, CHECKS, ...sources]);
  for (const file of files) {
    digest.update(read(file));
    const folders = [dirname(file), ...INCLUDE_FOLDERS];
    const headers = includesOf(file).flatMap((name) => folders.map((folder) => join(folder, name)));
    for (const header of headers.filter(existsSync)) files.add(header);
  }
  return digest.digest('hex');
}

/** The file and line that a line of the joined sources came from. */
function originOf(line: number, [source = '', ...rest]: string[]): string {
  const length = read(source).split('\n').length;
  return line <= length ? `${source}:${line}` : originOf(line - length, rest);
}

/** The sources are joined and not included, since some checks look only at the main file. */
function passes({ first, sources, flags }: Unit): Promise<boolean> {
  const joined = join(ROOT, 'build/tidy', relative(ROOT, first));
  mkdirSync(dirname(joined), { recursive: true });
  writeFileSync(joined, sources.map(read).join('\n'));
  const command = `clang-tidy --quiet --config-file="${CHECKS}" "${joined}" -- -iquote "${dirname(first)}" ${flags}`;
  return new Promise((done) => {
    exec(command, { maxBuffer: 1 << 26 }, (failure, findings, errors) => {
      const placed = findings.replace(/^.*\/build\/tidy\/.*?\.cpp:(\d+)/gm, (_, line) => originOf(+line, sources));
      if (failure) console.log(placed || errors);
      done(!failure);
    });
  });
}

const [cache = '', ...builds] = process.argv.slice(2);
mkdirSync(cache, { recursive: true });
const units = unitsOf(builds);
const waiting = units.values();
let clean = 0;

async function work(): Promise<void> {
  for (const unit of waiting) {
    const stamp = join(cache, digestOf(unit));
    if (!existsSync(stamp) && !(await passes(unit))) continue;
    writeFileSync(stamp, '');
    clean++;
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
console.log(`clang-tidy: ${clean} of ${units.length} units are clean`);
process.exitCode = clean === units.length ? 0 : 1;
