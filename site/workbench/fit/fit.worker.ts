import { serveJob } from '../../shell/job';
import type { Task } from './jobs';
import { columnsOf, rowsOf } from './reading';
import { solve } from './solving';

serveJob<Task, unknown>((core, task, answer) => {
  if ('problem' in task) solve(core, task.problem, answer);
  else answer('log' in task ? rowsOf(core, task.log) : columnsOf(core, task.file, task.paths));
});
