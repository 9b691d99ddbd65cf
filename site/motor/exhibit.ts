import { modelOf } from 'wheelwork';
import type { Exhibit } from '../shell/exhibit';
import type { Point } from '../shell/geometry';
import { Sheet } from '../shell/sheet';
import { animated } from '../shell/viewer/moves';
import { documentOf } from './document';
import { drawArrows, drawFrames } from './marks';
import type { Rig } from './rig';

export interface Marks {
  arrows: boolean;
  frames: boolean;
}

// Where the flywheel and its arrow get to in a swing.
const REACH: Point[] = [
  [0.72, 0.4, -0.3],
  [0.3, 0.4, 0.66],
  [0.5, 0.1, 0.2],
];

export function motorExhibit(rig: Rig, marks: Marks): Exhibit {
  return {
    description:
      'A six-jointed robot arm holds a flywheel on its wrist. Up and Down set its speed, Space swings the arm, and L lets the wrist go limp.',
    viewFrom: [0.75, 0.3, 1],
    nodes: (lite) => modelOf(documentOf(rig.setup), { lite }),
    get edition() {
      return Number(rig.setup.rotor === 'bar');
    },
    reach: REACH,
    labels: () => [{ text: 'Puma 560', at: [-0.05, 0.34, 0.06], side: 'left', leader: true }],
    labelsApply: () => true,
    animate: animated,
    attach(viewport) {
      const sheet = new Sheet(viewport, 'before');
      // The sheet is painted in the theme's colours, and a paused picture would keep the old ones.
      matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => rig.simulation.changed());
      return () => {
        sheet.clear();
        if (marks.frames) drawFrames(sheet, rig.elements);
        if (marks.arrows) drawArrows(sheet, rig.elements);
      };
    },
  };
}
