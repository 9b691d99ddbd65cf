import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { parseArgs } from 'node:util';
import { InputError, Machine, type MachineDocument } from 'wheelwork';
import { decodeText } from '../../site/shell/text.ts';
import { exampleFiles } from './examples.ts';
import type { Finding } from './finding.ts';
import type { ProofOptions } from './options.ts';
import { prove } from './prove.ts';
import { randomMachine } from './random/machines.ts';

const USAGE = `usage: tools/dev proof [MACHINE...] [OPTIONS]
Checks machines' exported models with the Khronos validator and manifold-3d.
  MACHINE       a document, a gearbox's spec, or a built-in name; gearbox if nothing else is asked for
  --examples    every built-in machine and every example of the pages, assembled
  --random N    N random trains, planetaries and clocks; those that are refused are only counted
  --seed S      the first of their seeds; 1 if left out
  --show        prints the random documents, and proves nothing
  --assembled   the assembled model, also of a gearbox or of the built-in clock
  --until T     the seconds for which an assembled model's machine runs
  --quick       fewer poses
  --file GLB    checks this file against the machine, in place of a fresh export
Exit status: 0 proved, 1 a check failed, 2 input refused.`;

const MOST_FAULTS_SHOWN = 40;

function read(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new InputError(`${path}: it cannot be read. ${(error as Error).message}`);
  }
}

function sourceOf(name: string): string | Uint8Array {
  if (!existsSync(name) && !/[./\\]/.test(name)) return name;
  const bytes = read(name);
  const text = decodeText(bytes);
  return text.includes('"elements"')
    ? bytes
    : `{"format": 1, "elements": {"car": {"kind": "transaxle", "spec": ${text}\n}}}`;
}

function documentOf(name: string): MachineDocument {
  const machine = new Machine(sourceOf(name));
  const document = machine.document();
  machine.dispose();
  return document;
}

function showProgress(done: number): void {
  if (process.stderr.isTTY) process.stderr.write(`overlap: ${Math.round(100 * done)} %\r`);
}

function numberOf(flag: string, text: string | undefined, isWhole: boolean): number | undefined {
  if (text === undefined) return undefined;
  const value = Number(text);
  if (value > 0 && (isWhole ? Number.isSafeInteger(value) : Number.isFinite(value))) return value;
  throw new InputError(`--${flag}: "${text}" is not a ${isWhole ? 'whole ' : ''}number above 0.`);
}

function show({ check, measured, faults }: Finding): void {
  console.log(`${faults.length > 0 ? 'FAIL' : 'ok  '} ${check.padEnd(12)} ${measured}`);
  for (const fault of faults.slice(0, MOST_FAULTS_SHOWN)) console.log(`       ${fault}`);
  if (faults.length > MOST_FAULTS_SHOWN) console.log(`       and ${faults.length - MOST_FAULTS_SHOWN} more`);
}

async function proveOne(document: MachineDocument, options: ProofOptions): Promise<number> {
  let failed = 0;
  for await (const finding of prove(document, options)) {
    show(finding);
    if (finding.faults.length > 0) failed++;
  }
  console.log(failed > 0 ? `${failed} of the checks failed.` : 'The model is proved.');
  return failed > 0 ? 1 : 0;
}

interface Candidate {
  name: string;
  document: MachineDocument;
  mayBeRefused?: boolean;
}

/** Prints a line for each machine, and under it only the checks that fail. */
async function proveMany(candidates: Candidate[], options: ProofOptions): Promise<number> {
  const counts = { proved: 0, failed: 0, refused: 0 };
  for (const { name, document, mayBeRefused } of candidates) {
    const failures: Finding[] = [];
    try {
      for await (const finding of prove(document, options)) if (finding.faults.length > 0) failures.push(finding);
    } catch (error) {
      if (error instanceof InputError && mayBeRefused) {
        console.log(`${name} is refused. ${error.message}`);
        counts.refused++;
        continue;
      }
      failures.push({ check: 'export', measured: 'no model', faults: [String(error)] });
    }
    console.log(`${name} ${failures.length > 0 ? 'fails:' : 'is proved.'}`);
    failures.forEach(show);
    counts[failures.length > 0 ? 'failed' : 'proved']++;
  }
  console.log(`${counts.proved} proved, ${counts.failed} failed, ${counts.refused} refused.`);
  return counts.failed > 0 ? 1 : 0;
}

async function main(): Promise<number> {
  const [flag, text] = [{ type: 'boolean' }, { type: 'string' }] as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      ...{ examples: flag, show: flag, assembled: flag, quick: flag, help: { ...flag, short: 'h' } },
      ...{ random: text, seed: text, until: text, file: text },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const firstSeed = numberOf('seed', values.seed, true) ?? 1;
  const random = Array.from({ length: numberOf('random', values.random, true) ?? 0 }, (_, index) =>
    randomMachine(firstSeed + index),
  );
  if (values.show) {
    if (random.length === 0) throw new InputError('--show: it prints random documents, so give --random too.');
    for (const document of random) console.log(JSON.stringify(document));
    return 0;
  }
  const options: ProofOptions = {
    quick: values.quick,
    assembled: values.assembled || values.examples,
    until: numberOf('until', values.until, false),
    progress: showProgress,
  };
  const names = [...positionals, ...(values.examples ? exampleFiles().map((file) => relative('.', file)) : [])];
  if (names.length <= 1 && random.length === 0) {
    return proveOne(documentOf(names[0] ?? 'gearbox'), {
      ...options,
      glb: values.file ? read(values.file) : undefined,
    });
  }
  if (values.file) throw new InputError('--file: a file is checked against one machine.');
  const candidates = [
    ...names.map((name) => ({ name, document: documentOf(name) })),
    ...random.map((document) => ({ name: String(document.name), document, mayBeRefused: true })),
  ];
  return proveMany(candidates, options);
}

process.exitCode = await main().catch((error: Error & { code?: string }) => {
  console.error(error.message);
  return error instanceof InputError || error.code?.startsWith('ERR_PARSE_ARGS') ? 2 : 1;
});
