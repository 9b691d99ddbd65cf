import { contactEntrants, contactJob, piecesOf } from '../contact-race.ts';
import * as scenes from '../contact-scenes.ts';
import { type ContactScene, FRAME, inertiaOf, type Piece } from '../contact-scenes.ts';
import { deepestOverlap } from '../overlap.ts';
import { advanceBy, type Entrant, type Entry, nativeSeconds, race } from '../race.ts';
import { GRAVITY, type Run } from '../scenes.ts';
import { figure, Standings } from '../standings.ts';

interface Collapse {
  name: string;
  scene: ContactScene;
  box2dScale: number;
  /** Whether every piece is to end lying down. */
  topples: boolean;
}

const DOMINOES: Collapse = { name: '50 dominoes', scene: scenes.dominoes(50), box2dScale: 25, topples: true };
const BOXES: Collapse = { name: '30 boxes', scene: scenes.boxes(30), box2dScale: 4, topples: false };
const SECONDS = 5;
const SETTLING_SECONDS = 10;
const RESTING_SECONDS = 60;
const STILL_SPEED = 1e-3;
// These are the bounds that the tests hold for random piles.
const MOST_OVERLAP_MM = 0.3;
const MOST_GAIN = 1e-6;
const MOST_RESTING_SHARE = 1e-3;

const kineticOf = ({ shape, vx, vy, speed }: Piece): number =>
  (vx * vx + vy * vy + inertiaOf(shape) * speed * speed) / 2;
const energyOf = (pieces: Piece[]): number =>
  pieces.reduce((sum, piece) => sum + kineticOf(piece) + GRAVITY * piece.y, 0);

// Contacts only take energy, so any rise above the least so far is an error.
function errorsOf({ scene, topples }: Collapse, run: Run, steps: number): number[] {
  const atStart = energyOf(scene.loose);
  let least = atStart;
  let gain = 0;
  let deepest = 0;
  let stillAfter = 0;
  for (let step = 1; step <= steps; step++) {
    run.advance();
    const pieces = piecesOf(scene, run);
    const energy = energyOf(pieces);
    least = Math.min(least, energy);
    gain = Math.max(gain, energy - least);
    deepest = Math.max(deepest, deepestOverlap(pieces, scene.fixed));
    if (pieces.some((piece) => kineticOf(piece) > STILL_SPEED ** 2 / 2)) stillAfter = step * FRAME;
  }
  const standing = piecesOf(scene, run).filter(({ angle }) => Math.abs(Math.sin(angle)) < Math.SQRT1_2).length;
  const stepped = run.machine?.watch(['touch.stepped'])() ?? [];
  return [stillAfter, 1e3 * deepest, gain / atStart, ...(topples ? [standing] : []), ...stepped];
}

function raceCollapse(collapse: Collapse): Standings {
  const { name, scene, box2dScale, topples } = collapse;
  const job = contactJob(scene, SECONDS);
  const entries = race(contactEntrants(scene, job, box2dScale), job.steps, (run) => errorsOf(collapse, run, job.steps));
  const columns = [
    'still after, s',
    'overlap, mm',
    'energy gained',
    ...(topples ? ['left standing'] : []),
    'stepped, s',
  ];
  const standings = new Standings('ms', ...columns);
  standings.add(`${name}, ${SECONDS} s`, entries, nativeSeconds(job), 1e3);

  const { seconds, errors } = entries[0] as Entry;
  const [stillAfter = 0, overlap, gain, standing] = errors;
  standings.wantBelow(`the time that ${name} move for`, stillAfter, SECONDS - FRAME);
  standings.wantBelow(`the overlap of ${name}`, overlap, MOST_OVERLAP_MM);
  standings.wantBelow(`the energy that ${name} gain`, gain, MOST_GAIN);
  if (topples) standings.wantBelow(`the number of ${name} left standing`, standing, 0);
  // The time at rest would flatter the result, so real time ends with the motion.
  if (seconds > stillAfter)
    standings.shortfalls.push(`${name}: ${figure(seconds)} s for ${figure(stillAfter)} s of motion`);
  return standings;
}

export const dominoes = (): Standings => raceCollapse(DOMINOES);
export const boxes = (): Standings => raceCollapse(BOXES);

export function resting(): Standings {
  const { name, scene, box2dScale } = BOXES;
  const job = contactJob(scene, RESTING_SECONDS);
  // Settling is slow, so each engine settles once and every round goes on from the last.
  const piles = contactEntrants(scene, job, box2dScale).map(({ name, start }) => {
    const run = start(new Float64Array(job.watch.length));
    advanceBy(run, Math.round(SETTLING_SECONDS / FRAME));
    return { name, run };
  });
  const entrants = piles.map(({ name, run }): Entrant => ({ name, start: () => ({ ...run, dispose() {} }) }));
  const entries = race(entrants, job.steps, (run) => {
    const before = piecesOf(scene, run);
    advanceBy(run, job.steps);
    const after = piecesOf(scene, run);
    const drifts = after.map(({ x, y }, i) => Math.hypot(x - Number(before[i]?.x), y - Number(before[i]?.y)));
    return [1e3 * Math.max(...drifts), 1e3 * deepestOverlap(after, scene.fixed)];
  });
  for (const { run } of piles) run.dispose();

  const standings = new Standings('µs a frame', 'drift, mm', 'overlap, mm');
  standings.add(`${name} at rest, ${RESTING_SECONDS} s`, entries, undefined, 1e6 / job.steps);
  standings.wantBelow("the settled pile's drift", entries[0]?.errors[0], 1e-6);
  const share = Number(entries[0]?.seconds) / RESTING_SECONDS;
  if (share > MOST_RESTING_SHARE)
    standings.shortfalls.push(`a settled pile takes ${figure(share)} of real time, for ${figure(MOST_RESTING_SHARE)}`);
  return standings;
}
