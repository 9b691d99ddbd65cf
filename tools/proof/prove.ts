import { exportModel, type MachineDocument, modelOf } from 'wheelwork';
import { checkAssembled } from './assembled/checks.ts';
import { type Group, readAssembly, release } from './assembly.ts';
import { checkClosed, checkFile, checkInertias, checkLite, checkNodes, checkPair } from './checks.ts';
import { clockSubject } from './clock.ts';
import type { Finding } from './finding.ts';
import { gearboxSubject } from './gearbox.ts';
import type { ProofOptions } from './options.ts';
import { checkOverlaps } from './overlaps.ts';
import { clearanceOf, type Subject } from './subject.ts';

function hasOwnClock(document: MachineDocument): boolean {
  if (!('barrel_mesh' in document.elements)) return false;
  const wheel = modelOf(document, { lite: true }).find(({ name }) => name === 'escape_wheel');
  return wheel?.solids.every(({ element }) => !element) ?? false;
}

/** The part of a machine that has a model of its own, as a whole machine. */
function subjectOf(document: MachineDocument, steps: number): [MachineDocument, Subject] | undefined {
  const box = Object.values(document.elements).find(({ kind }) => kind === 'transaxle' || kind === 'gearbox');
  if (box) {
    const spec = (box.spec ?? {}) as object;
    return [{ format: 1, elements: { car: { kind: 'transaxle', spec } } }, gearboxSubject(spec, steps)];
  }
  return hasOwnClock(document) ? [document, clockSubject({ ...document, script: [] }, steps)] : undefined;
}

function* checkSubject(groups: Group[], subject: Subject, { quick, progress }: ProofOptions): Generator<Finding> {
  yield checkNodes(groups, subject);
  if (subject.inertias) yield checkInertias(groups, subject);
  for (const pair of subject.pairs) yield checkPair(groups, pair, subject, quick ? 1 : 7);
  yield checkOverlaps(clearanceOf(groups, subject), progress);
}

/** Gives each finding as soon as it is known. */
export async function* prove(machine: MachineDocument, options: ProofOptions = {}): AsyncGenerator<Finding> {
  const [document, subject] = (options.assembled ? undefined : subjectOf(machine, options.quick ? 1 : 12)) ?? [machine];
  const assembled = !subject;
  const bytes = options.glb ?? exportModel(document, { assembled });
  const validity = await checkFile(bytes, 'file');
  yield validity;
  if (validity.faults.length > 0) return;

  const groups = await readAssembly(bytes);
  try {
    yield checkClosed(groups);
    if (!options.glb) {
      const liteBytes = exportModel(document, { lite: true, assembled });
      yield await checkFile(liteBytes, 'lite file');
      const lite = await readAssembly(liteBytes);
      release(lite);
      yield checkLite(groups, lite, assembled);
    }
    yield* subject ? checkSubject(groups, subject, options) : checkAssembled(groups, document, options);
  } finally {
    release(groups);
  }
}
