import type { KeyMap } from '../../shell/keys';
import { plus, times, type Vector } from '../../shell/plane';
import { removeChosen } from '../actions';
import { inMillimetres } from '../millimetres';
import { middleOf, partsOf, samePart, titleOf } from '../model/parts';
import { LINKAGE_TOOLS, SHAPE_TOOLS, type Tool } from '../tools';
import type { Aim, Gesture } from './aim';
import type { Gestures } from './gestures';

export const ZOOM_STEP = 1.4;
const STRIDE = 5;
// Less than a step of the grid, so that the cursor can stand beside a joint.
const REACH_PX = 7;
const WAYS: Record<string, Vector> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** A pointer that the keys move: Enter taps, and Space presses and lets go. */
export class Cursor {
  /** Nothing until a key has been used, and again when a pointer is. */
  at?: Vector;
  held?: Gesture;

  constructor(private readonly gestures: Gestures) {}

  /** For a screen reader. */
  get description(): string {
    const { gestures, at } = this;
    if (!at) return '';
    const part = gestures.hover?.part ?? (gestures.hover?.spot && gestures.partAt(this.aim));
    const over = part ? `${titleOf(gestures.board.design.sketch, part)}, ` : '';
    return `${this.held ? 'Holding, ' : ''}${over}x ${inMillimetres(at[0])}, y ${inMillimetres(at[1])}`;
  }

  /** Those that act while the stage has the focus. */
  get keys(): KeyMap {
    const arrows = Object.entries(WAYS).flatMap(([key, way]) => [
      [key, { press: () => this.step(way), repeats: true }],
      [`Shift+${key}`, { press: () => this.step(times(way, STRIDE)), repeats: true }],
    ]);
    return {
      ...Object.fromEntries(arrows),
      Enter: { press: () => this.press(true) },
      ' ': { press: () => this.press(false) },
      '[': { press: () => this.visit(-1) },
      ']': { press: () => this.visit(1) },
    };
  }

  hide(): void {
    this.drop();
    this.at = undefined;
  }

  /** Gives up what is held. Answers whether anything was. */
  drop(): boolean {
    const { held } = this;
    this.held = undefined;
    held?.cancel?.();
    return held !== undefined;
  }

  private get aim(): Aim {
    const { camera, board } = this.gestures;
    const chosen = board.selection && middleOf(board.design.sketch, board.runner.poses, board.selection);
    this.at ??= chosen ?? camera.snapped(camera.toWorld(times(camera.size, 0.5)));
    return { at: this.at, reach: REACH_PX };
  }

  private step(way: Vector): void {
    const { camera, board } = this.gestures;
    const next = plus(this.aim.at, times(way, camera.step));
    this.goTo(board.options.snaps ? camera.snapped(next) : next);
  }

  private goTo(at: Vector): void {
    this.at = at;
    this.gestures.camera.reveal(at);
    this.held?.move(this.aim);
    this.gestures.look(this.aim);
  }

  /** Goes to the next part, and holds the machine there for it. */
  private visit(way: number): void {
    const { board } = this.gestures;
    if (!this.held) board.runner.holdStill();
    const parts = partsOf(board.design.sketch);
    const place = parts.findIndex((part) => samePart(part, board.selection));
    const part = parts.at(place < 0 && way < 0 ? -1 : (place + way) % parts.length);
    if (!part) return;
    board.select(part);
    this.goTo(middleOf(board.design.sketch, board.runner.poses, part));
  }

  private press(taps: boolean): void {
    const { gestures, held } = this;
    const gesture = held ?? gestures.begin(this.aim);
    this.held = held || taps ? undefined : gesture;
    if (!gesture) gestures.board.select(undefined);
    else if (!this.held) gesture.end();
    gestures.look(this.aim);
  }
}

/** Those that act wherever the focus is. */
export function boardKeys(gestures: Gestures, cursor: Cursor, typeValue: () => void): KeyMap {
  const { board, camera } = gestures;
  const then = (act: () => unknown, repeats = false) => ({
    repeats,
    press() {
      act();
      board.simulation.changed();
    },
  });
  // These would pull the linkage from under a drag.
  const afresh = (act: () => unknown) =>
    then(() => {
      cursor.drop();
      if (!gestures.isBusy) act();
    });
  const tools = (Object.keys(LINKAGE_TOOLS) as Tool[]).map((tool, place) => [
    place + 1,
    afresh(() => board.setTool(tool)),
  ]);
  const shapes = Object.keys(SHAPE_TOOLS) as Tool[];
  const nextShape = () => board.setTool(shapes[(shapes.indexOf(board.tool) + 1) % shapes.length] as Tool);
  const remove = () => (gestures.shaper.isDrafting ? gestures.undo() : removeChosen(board));
  const backOut = () => {
    if (cursor.drop() || gestures.isBusy) return;
    if (gestures.corners.length > 0) gestures.corners = [];
    else if (board.tool !== 'move') board.setTool('move');
    else board.select(undefined);
  };
  return {
    ...Object.fromEntries(tools),
    0: afresh(nextShape),
    Escape: then(backOut),
    Delete: afresh(remove),
    Backspace: afresh(remove),
    l: then(typeValue),
    f: then(() => board.setOptions({ forces: !board.options.forces })),
    c: then(() => board.setOptions({ contacts: !board.options.contacts })),
    g: then(() => board.setOptions({ snaps: !board.options.snaps })),
    v: then(() => gestures.showAll()),
    '+': then(() => camera.zoomBy(ZOOM_STEP), true),
    '=': then(() => camera.zoomBy(ZOOM_STEP), true),
    '-': then(() => camera.zoomBy(1 / ZOOM_STEP), true),
  };
}

/** Ctrl and Z, with Shift or as Ctrl and Y to redo. A field keeps its own. */
export function listenForUndo(gestures: Gestures, cursor: Cursor, signal: AbortSignal): void {
  const { board } = gestures;
  const press = (event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    if ((event.target as Element).closest('input, textarea, dialog')) return;
    event.preventDefault();
    if (cursor.drop() || gestures.dragged) board.simulation.changed();
    else if (key === 'y' || event.shiftKey) board.redo();
    else gestures.undo();
  };
  addEventListener('keydown', press, { signal });
}
