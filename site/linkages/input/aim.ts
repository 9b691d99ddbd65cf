import type { Vector } from '../../shell/plane';

/** Where a press or a move is. */
export interface Aim {
  at: Vector;
  /** How near a joint must be, in pixels. */
  reach: number;
  /** Leaves the grid aside. */
  free?: boolean;
  /** The element that is drawn there, if the browser knows of one. */
  over?: string;
}

/** What one press does. It is a tap if `move` is never called. */
export interface Gesture {
  move(aim: Aim): void;
  end(): void;
  cancel?(): void;
}
