import type { Fit } from 'wheelwork';
import { csvOf } from '../../shell/csv';

/** A fit's task. The measurements are in SI, and all have the same times. */
export interface Problem {
  text: string;
  free: string[];
  traces: { path: string; times: Float64Array; values: Float64Array }[];
}

/** Where a fit stands, in SI. Only one that has ended has errors and warnings. */
export interface Standing {
  runs: number;
  values: number[];
  rms: Fit['rms'];
  errors?: (number | null)[];
  warnings?: string[];
}

/** The core is given the very numbers that are plotted, whatever units and start were chosen for the file. */
export function solve(core: typeof import('wheelwork'), problem: Problem, tell: (standing: Standing) => void): void {
  const { text, free, traces } = problem;
  const columns = Object.fromEntries(traces.map(({ path }, index) => [`channel ${index}`, path]));
  const rows = Array.from(traces[0]?.times ?? [], (time, row) => [time, ...traces.map(({ values }) => values[row])]);
  let runs = 0;
  const { fitted, rms, warnings } = core.fit(text, csvOf([['time', ...Object.keys(columns)], ...rows]), {
    free,
    columns,
    progress(step) {
      runs = step.runs;
      tell(step);
    },
  });
  tell({ runs, values: fitted.map(({ value }) => value), rms, errors: fitted.map(({ error }) => error), warnings });
}
