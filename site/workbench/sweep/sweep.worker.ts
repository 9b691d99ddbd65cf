import { serveJob } from '../../shell/job';
import { type Outcome, outcomeOf, type Trial } from './trial';

serveJob<Trial, Outcome>((core, trial, answer) => answer(outcomeOf(core, trial)));
