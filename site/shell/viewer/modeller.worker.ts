import { serveJob } from '../job';
import { TASKS, type Task } from './tasks';

serveJob<Task, unknown>((core, { name, given }, answer) =>
  answer(Reflect.apply(TASKS[name], undefined, [core, ...given])),
);
