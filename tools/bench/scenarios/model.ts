import { exportModel, type MachineDocument, type ModelNode, modelOf } from 'wheelwork';
import { type Result, secondsFor } from '../result.ts';
import { figure } from '../standings.ts';

const PAIRS = 15;
const RUNS = 5;
const MOST_SECONDS = 1;

// The pairs slow and quicken in turn, and no two wheels are alike, so that none is shared.
function thirtyGears(): MachineDocument {
  const elements: MachineDocument['elements'] = { s0: { kind: 'shaft', inertia: 0.01 } };
  for (let i = 1; i <= PAIRS; i++) {
    const teeth = i % 2 === 1 ? [15 + i, 40 + i] : [40 + i, 15 + i];
    elements[`s${i}`] = { kind: 'shaft', inertia: 0.01 };
    elements[`m${i}`] = { kind: 'mesh', a: `s${i - 1}`, b: `s${i}`, teeth, module: '2 mm' };
  }
  return { format: 1, elements };
}

/** The first time, which a page's user waits for, and the median. */
function timesOf(work: () => void): [number, number] {
  const times = Array.from({ length: RUNS }, () => secondsFor(work));
  return [Number(times[0]), Number(times.toSorted((a, b) => a - b)[RUNS >> 1])];
}

export function model(): Result {
  const head = ['30 gears', 'solids', 'triangles', 'ms, first', 'ms', 'ms, as a GLB'];
  const result: Required<Result> = { head, rows: [], misses: [], shortfalls: [] };
  const document = thirtyGears();
  for (const name of ['full', 'lite']) {
    const options = { assembled: true, lite: name === 'lite' };
    let nodes: ModelNode[] = [];
    const [first, median] = timesOf(() => {
      nodes = modelOf(document, options);
    });
    const [, asFile] = timesOf(() => exportModel(document, options));
    const solids = nodes.flatMap((node) => node.solids);
    const triangles = solids.reduce((sum, { indices }) => sum + indices.length / 3, 0);
    const times = [first, median, asFile].map((seconds) => figure(1e3 * seconds));
    result.rows.push([name, String(solids.length), String(triangles), ...times]);
    if (median > MOST_SECONDS) result.shortfalls.push(`model, ${name}: ${figure(median)} s, for ${MOST_SECONDS}`);
  }
  return result;
}
