import { contactEntrants, contactJob, motionsOf } from '../contact-race.ts';
import { BALL, FRAME, balls as sceneOf } from '../contact-scenes.ts';
import { nativeSeconds, race } from '../race.ts';
import { GRAVITY, type Motion, type Run } from '../scenes.ts';
import { figure, Standings } from '../standings.ts';

const COUNTS = [100, 1000];
const SECONDS = 4;
const STEPS = Math.round(SECONDS / FRAME);
const MOST_GROWTH = 15;
const BOX2D_SCALE = 10;

const peakOf = ({ y, vy }: Motion): number => y - BALL.radius + (vy * vy) / (2 * GRAVITY);

// After n bounces a ball rises to e²ⁿ of its first height. Counting its peaks keeps a late bounce from being an error.
function errorsOf(run: Run): number[] {
  const flights = motionsOf(run).map((ball) => ({ first: peakOf(ball), peaks: 0, rising: false }));
  let worst = 0;
  let deepest = 0;
  for (let step = 0; step < STEPS; step++) {
    run.advance();
    const now = motionsOf(run);
    for (const [i, flight] of flights.entries()) {
      const ball = now[i] as Motion;
      if (flight.rising && ball.vy <= 0) {
        flight.peaks++;
        worst = Math.max(worst, Math.abs(peakOf(ball) / flight.first - BALL.restitution ** (2 * flight.peaks)));
      }
      flight.rising = ball.vy > 0;
      deepest = Math.max(deepest, BALL.radius - ball.y);
    }
  }
  return [flights.reduce((sum, { peaks }) => sum + peaks, 0), worst, 1e3 * deepest];
}

export function balls(): Standings {
  const sizes = COUNTS.map((count) => {
    const scene = sceneOf(count);
    const job = contactJob(scene, SECONDS);
    return { name: `${count} balls`, job, entrants: contactEntrants(scene, job, BOX2D_SCALE) };
  });
  // Both sizes are in one race, since the target is the ratio of their times.
  const entries = race(
    sizes.flatMap(({ entrants }) => entrants),
    STEPS,
    errorsOf,
  );
  const standings = new Standings('ms', 'peaks', "a peak's error", 'overlap, mm');
  const [few, many] = sizes.map(({ name, job, entrants }) => {
    const own = entries.splice(0, entrants.length);
    standings.add(`${name}, ${SECONDS} s`, own, nativeSeconds(job), 1e3);
    standings.wantBelow(`the error of ${name}`, own[0]?.errors[1], 1e-6);
    return own[0]?.seconds;
  });
  const growth = Number(many) / Number(few);
  if (growth > MOST_GROWTH)
    standings.shortfalls.push(`balls: the time grows ${figure(growth)} times, for ${MOST_GROWTH}`);
  return standings;
}
