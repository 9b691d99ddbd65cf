import { type Design, elementsOf } from './design.ts';
import type { Moment } from './moves.ts';

const COUNT = 50;
/** The hour hand goes round once while a wheel of a minute does this. */
const ESCAPE_TURNS = 720;

/**
 * Half a day of a clock is too long to run. Its train is linear, so the simulated motion is carried on in proportion,
 * by whole teeth of the escape wheel and with the pendulum as it starts.
 */
export function laterHoursOf(design: Design, cycle: Moment[]): Moment[] {
  const [escapement, ...others] = elementsOf(design, 'escapement');
  const [start, end] = [cycle[0], cycle.at(-1)];
  const isLinear = elementsOf(design, 'cardan', 'body', 'mass', 'stop', 'transaxle').length === 0;
  if (!escapement || !start || !end || others.length > 0 || !isLinear) return [];
  const { wheel, pendulum } = escapement.settings;
  const teeth = Number(escapement.settings.teeth);
  const passed = (Math.abs(end.read(`${wheel}.angle`) - start.read(`${wheel}.angle`)) * teeth) / (2 * Math.PI);
  if (!(passed > 1)) return [];
  return Array.from({ length: COUNT }, (_, index) => {
    // The root spaces them unevenly, so that no wheel keeps step with them.
    const later = Math.round(ESCAPE_TURNS * teeth * Math.sqrt((index + 1) / COUNT));
    const gainOf = (output: string): number => (output === `${pendulum}.angle` ? 0 : later / passed);
    return {
      name: `after ${later} teeth of the escape wheel`,
      read: (output) => start.read(output) + gainOf(output) * (end.read(output) - start.read(output)),
    };
  });
}
