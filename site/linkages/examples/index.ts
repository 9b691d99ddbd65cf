import type { MachineDocument } from 'wheelwork';
import andrews from './andrews.json';
import crankRocker from './crank-rocker.json';
import doublePendulum from './double-pendulum.json';
import engine from './engine.json';
import jansen from './jansen.json';
import peaucellier from './peaucellier.json';
import quickReturn from './quick-return.json';
import scotchYoke from './scotch-yoke.json';
import toggleClamp from './toggle-clamp.json';
import trebuchet from './trebuchet.json';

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
];

/** The page opens on the first. */
export const EXAMPLES: Example[] = UNTITLED.map((example) => ({
  ...example,
  title: example.document.name ?? example.id,
  lesson: example.document.about ?? '',
}));
