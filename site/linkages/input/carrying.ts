// What the Move tool does to a shape while the board is still: it carries the shape, or one corner of it.
import type { MachineDocument } from 'wheelwork';
import { minus, plus, times, type Vector } from '../../shell/plane';
import type { Board } from '../board';
import { Refusal } from '../model/elements';
import { type Handle, handlesOf, withHandleAt } from '../model/outlines';
import { distance, SAME_PLACE, toBody, toWorld } from '../model/sketch';
import { carry, setOutline } from '../model/solids';
import { surfaceOf } from '../model/surfaces';
import type { Aim, Gesture } from './aim';

// In pixels. On a smaller shape, or closer together, handles would leave nothing to carry it by.
const LEAST_BREADTH = 44;
const LEAST_SPACING = 20;

/** Those of the chosen shape. They show only while it is still. `scale` is in pixels to a metre. */
export function handlesOn(
  { selection, design, simulation, tool }: Board,
  scale: number,
): (Handle & { body: string })[] {
  if (selection?.kind !== 'element' || tool !== 'move' || !simulation.paused) return [];
  const handles = handlesOf(design.document, selection.name);
  if (handles.length === 0) return [];
  const [least, most] = surfaceOf(design.document, selection.name).box;
  const [width, height] = times(minus(most, least), scale);
  if (Math.min(width, height) < LEAST_BREADTH || 2 * (width + height) < LEAST_SPACING * handles.length) return [];
  return handles.map((handle) => ({ ...handle, body: selection.name }));
}

/** `reach` is in pixels. */
export function handleNear(board: Board, at: Vector, reach: number, scale: number) {
  const gap = (handle: Handle & { body: string }) => distance(toWorld(board.runner.poses, handle), at);
  return handlesOn(board, scale)
    .filter((handle) => gap(handle) <= reach / scale)
    .sort((a, b) => gap(a) - gap(b))[0];
}

interface Drag {
  board: Board;
  first: Aim;
  snapped(aim: Aim): Vector;
  /** Told whether a changed design is being shown. */
  shows(isChanged: boolean): void;
}

/** Follows the pointer in whole squares of the grid, so that what stood on a floor can be slid along it. */
function dragging({ board, first, snapped, shows }: Drag, edit: (by: Vector) => MachineDocument): Gesture {
  let shown: Vector = [0, 0];
  const finish = (keeps: boolean) => {
    shows(false);
    board.endPreview(keeps);
  };
  return {
    move: (aim) => {
      const by = snapped({ ...aim, at: minus(aim.at, first.at) });
      if (distance(by, shown) < SAME_PLACE) return;
      try {
        const document = edit(by);
        shown = by;
        shows(true);
        board.preview(document, 0);
      } catch (error) {
        // The outline would cross itself, so the corner stays where it last was.
        if (!(error instanceof Refusal)) throw error;
      }
    },
    end: () => finish(true),
    cancel: () => finish(false),
  };
}

export function carrying(drag: Drag, body: string): Gesture {
  const sketch = drag.board.runner.present;
  const origin = toWorld(sketch.poses, { body, at: [0, 0] });
  return dragging(drag, (by) => carry(sketch, body, { position: plus(origin, by) }));
}

export function draggingHandle(drag: Drag, handle: Handle & { body: string }): Gesture {
  const sketch = drag.board.runner.present;
  const { body } = handle;
  return dragging(drag, (by) => {
    const at = toBody(sketch.poses, body, plus(toWorld(sketch.poses, handle), by));
    return setOutline(sketch, body, withHandleAt(sketch.document, body, handle, at));
  });
}
