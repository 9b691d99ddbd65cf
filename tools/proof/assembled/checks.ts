import { InputError, type MachineDocument } from 'wheelwork';
import type { Group } from '../assembly.ts';
import type { Finding } from '../finding.ts';
import type { ProofOptions } from '../options.ts';
import { checkOverlaps } from '../overlaps.ts';
import { clearanceOf } from './clearance.ts';
import { cycleOf, unlikeMoments } from './cycle.ts';
import { designOf } from './design.ts';
import { laterHoursOf } from './later-hours.ts';
import { checkMeshes } from './meshes.ts';
import { type Moment, movesOf } from './moves.ts';
import { checkNodes, positionOutputsOf } from './nodes.ts';
import { checkPins } from './pins.ts';

const POSES = { quick: 6, whole: 24 };

/** The checks of an assembled model that need its machine. */
export function* checkAssembled(groups: Group[], document: MachineDocument, options: ProofOptions): Generator<Finding> {
  const design = designOf(document);
  const moves = groups.flatMap(movesOf);
  const outputs = new Set([...moves.map(({ output }) => output), ...positionOutputsOf(design)]);
  let cycle: Moment[];
  try {
    cycle = cycleOf(document, design, [...outputs], options.until);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield { check: 'nodes', measured: 'a move names an output that the machine lacks', faults: [error.message] };
    return;
  }
  const poses = unlikeMoments(
    [...cycle, ...laterHoursOf(design, cycle)],
    moves,
    POSES[options.quick ? 'quick' : 'whole'],
  );
  yield checkNodes(groups, design, cycle);
  yield* checkMeshes(groups, design, cycle);
  const pins = checkPins(groups, design, poses);
  if (pins) yield pins;
  yield checkOverlaps(clearanceOf(groups, design, poses), options.progress);
}
