import type { MachineDocument } from 'wheelwork';
import andrews from './andrews.json';
import cam from './cam.json';
import cradle from './cradle.json';
import crankRocker from './crank-rocker.json';
import dominoes from './dominoes.json';
import doublePendulum from './double-pendulum.json';
import engine from './engine.json';
import geneva from './geneva.json';
import jansen from './jansen.json';
import peaucellier from './peaucellier.json';
import quickReturn from './quick-return.json';
import race from './race.json';
import ratchet from './ratchet.json';
import scotchYoke from './scotch-yoke.json';
import toggleClamp from './toggle-clamp.json';
import trebuchet from './trebuchet.json';
import walker from './walker.json';
import woodpecker from './woodpecker.json';

export interface Example {
  id: string;
  /** The document's `name`. */
  title: string;
  /** The document's `about`. */
  lesson: string;
  /** Shared by all who import it, so copy it before a change. */
  document: MachineDocument;
  /** The points whose paths are worth drawing, such as `shin.points.foot`. */
  trace?: string[];
  /** Simulated seconds in a second, where 1 is too quick to follow. */
  pace?: number;
  /** Simulated seconds after which it has shown all that it has to show, and starts again. */
  lasts?: number;
  /** The body that the view travels with, along x or y. */
  follows?: { body: string; axis: 0 | 1 };
}

const UNTITLED: Omit<Example, 'title' | 'lesson'>[] = [
  { id: 'jansen', document: jansen, trace: ['shin.points.foot'] },
  { id: 'crank-rocker', document: crankRocker, trace: ['coupler.points.pen'] },
  { id: 'engine', document: engine, trace: ['con_rod.points.shank'], pace: 0.05 },
  { id: 'quick-return', document: quickReturn, trace: ['ram.points.tool'] },
  { id: 'scotch-yoke', document: scotchYoke, trace: ['yoke.points.end'] },
  { id: 'peaucellier', document: peaucellier, trace: ['upper_outer.points.tip'] },
  { id: 'toggle-clamp', document: toggleClamp, trace: ['handle.points.grip'] },
  { id: 'double-pendulum', document: doublePendulum, trace: ['lower.points.tip'], pace: 0.5 },
  { id: 'trebuchet', document: trebuchet, trace: ['stone.points.centre'], pace: 0.4 },
  { id: 'andrews', document: andrews, trace: ['k3.points.E'], pace: 0.004 },
  { id: 'cradle', document: cradle, pace: 0.5 },
  { id: 'race', document: race, pace: 0.5, lasts: 2.4 },
  { id: 'cam', document: cam, pace: 0.004 },
  { id: 'geneva', document: geneva },
  { id: 'ratchet', document: ratchet },
  { id: 'dominoes', document: dominoes, pace: 0.2, lasts: 1.3 },
  { id: 'woodpecker', document: woodpecker, pace: 0.1, lasts: 12, follows: { body: 'sleeve', axis: 1 } },
  { id: 'walker', document: walker, lasts: 110, follows: { body: 'frame', axis: 0 } },
];

/** The page opens on the first. */
export const EXAMPLES: Example[] = UNTITLED.map((example) => ({
  ...example,
  title: example.document.name ?? example.id,
  lesson: example.document.about ?? '',
}));
