import type { MachineDocument } from 'wheelwork';
import { EXAMPLES as LINKAGES } from '../linkages/examples';
import { EXAMPLES as GALLERY } from '../workbench/gallery';

/** A document, and how it is best seen. */
export interface Source {
  document: MachineDocument | string | Uint8Array;
  /** Simulated seconds in a second. */
  speed?: number;
  /** Playing pauses at this time. */
  duration?: number;
  /** At its `duration` it starts again. */
  repeats?: boolean;
  /** The unit in which to plot an SI unit. */
  units?: Record<string, string>;
}

/** The workbench's and the drawing board's, by the ids that their addresses have. */
export const EXAMPLES = new Map<string, Source>([
  ...GALLERY.map(({ id, text, speed, duration, units }) => [id, { document: text, speed, duration, units }] as const),
  ...LINKAGES.map(
    ({ id, document, pace, lasts }) => [id, { document, speed: pace, duration: lasts, repeats: true }] as const,
  ),
]);
