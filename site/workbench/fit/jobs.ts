import { type Listeners, startJob } from '../../shell/job';
import type { CsvFile } from '../document/tables';
import type { Column, Log, Rows } from './log';
import type { Problem, Standing } from './solving';

export type Task = { file: CsvFile; paths: string[] } | { log: Log } | { problem: Problem };

const newWorker = () => new Worker(new URL('./fit.worker.ts', import.meta.url), { type: 'module' });

function ask<Answer>(task: Task, signal: AbortSignal): Promise<Answer> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const end = startJob<Task, Answer>(newWorker(), task, {
      onAnswer(answer) {
        end();
        resolve(answer);
      },
      onFailure: (cause) => reject(new Error(cause)),
    });
    signal.addEventListener('abort', () => {
      end();
      reject(signal.reason);
    });
  });
}

export const readColumns = (file: CsvFile, paths: string[], signal: AbortSignal) =>
  ask<Column[]>({ file, paths }, signal);

export const readRows = (log: Log, signal: AbortSignal) => ask<Rows>({ log }, signal);

/** Returns the function that ends it. */
export const startFit = (problem: Problem, listeners: Listeners<Standing>) =>
  startJob<Task, Standing>(newWorker(), { problem }, listeners);
