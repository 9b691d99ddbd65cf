import { serveJob } from '../../shell/job';
import { type Answer, TASKS, type TaskName } from './tasks';

serveJob<{ name: TaskName; given: never }, Answer<TaskName>>((core, { name, given }, answer) =>
  answer({ found: TASKS[name](core, given, (share) => answer({ share })) }),
);
