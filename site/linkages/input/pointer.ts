import { minus, plus, times, type Vector } from '../../shell/plane';
import { distance } from '../model/sketch';
import type { Aim, Gesture } from './aim';
import type { Gestures } from './gestures';

// In pixels: how near a joint must be, and how far a press may stray and still be a tap.
const MOUSE = { reach: 14, slack: 4 };
const FINGER = { reach: 22, slack: 8 };

/** Works the board by mouse, pen and finger. Two fingers, or a press on the bare board, move the view. */
export function listenToPointers(stage: HTMLElement, gestures: Gestures, signal: AbortSignal): void {
  const { camera, board } = gestures;
  const pointers = new Map<number, Vector>();
  let press: { from: Vector; moved: boolean; gesture?: Gesture } | undefined;
  let waiting: Aim | undefined;

  const kindOf = (event: PointerEvent) => (event.pointerType === 'touch' ? FINGER : MOUSE);
  const placeOf = ({ clientX, clientY }: MouseEvent): Vector => {
    const { left, top } = stage.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const aimOf = (event: PointerEvent): Aim => ({
    at: camera.toWorld(placeOf(event)),
    reach: kindOf(event).reach,
    free: event.altKey,
    over: (event.target as Element).closest('[data-name]')?.getAttribute('data-name') ?? undefined,
  });
  // A move may build a machine, so only the last of each frame is followed.
  const flush = () => {
    if (waiting) press?.gesture?.move(waiting);
    waiting = undefined;
  };
  const cancel = () => {
    press?.gesture?.cancel?.();
    [press, waiting] = [undefined, undefined];
    board.simulation.changed();
  };

  const down = (event: PointerEvent) => {
    if (event.button > 1) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, placeOf(event));
    const aim = aimOf(event);
    stage.setPointerCapture(event.pointerId);
    cancel();
    const isFirst = pointers.size === 1 && event.button === 0;
    press = { from: placeOf(event), moved: !isFirst, gesture: isFirst ? gestures.begin(aim) : undefined };
  };
  const move = (event: PointerEvent) => {
    const [from, to] = [pointers.get(event.pointerId), placeOf(event)];
    if (!from || !press) return event.pointerType === 'touch' || gestures.look(aimOf(event));
    press.moved ||= distance(to, press.from) > kindOf(event).slack;
    if (!press.moved) return;
    pointers.set(event.pointerId, to);
    if (press.gesture) {
      waiting = aimOf(event);
      return;
    }
    const [, other] = [...pointers].find(([id]) => id !== event.pointerId) ?? [];
    camera.pan(times(minus(to, from), other ? 0.5 : 1));
    if (other) camera.zoomBy(distance(to, other) / (distance(from, other) || 1), times(plus(to, other), 0.5));
    board.simulation.changed();
  };
  const up = (event: PointerEvent) => {
    if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
    if (event.type === 'pointercancel') return cancel();
    flush();
    if (press?.gesture) press.gesture.end();
    else if (press && !press.moved) board.select(undefined);
    press = undefined;
    gestures.look(undefined);
  };
  const wheel = (event: WheelEvent) => {
    // A plain wheel scrolls the page. A pinch on a touchpad comes as a wheel with Ctrl.
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    camera.zoomBy(Math.exp(-0.01 * Math.min(25, Math.max(-25, event.deltaY))), placeOf(event));
    board.simulation.changed();
  };
  // A finger that works a tool must not scroll the page. On the bare board it may.
  const claim = (event: TouchEvent) =>
    (press?.gesture || pointers.size > 1) && event.cancelable && event.preventDefault();

  const offFrame = board.simulation.on('frame', () => {
    if (!waiting) return;
    flush();
    board.simulation.changed();
  });
  signal.addEventListener('abort', offFrame);
  stage.addEventListener('pointerdown', down, { signal });
  stage.addEventListener('pointermove', move, { signal });
  stage.addEventListener('pointerup', up, { signal });
  stage.addEventListener('pointercancel', up, { signal });
  stage.addEventListener('pointerleave', () => press || gestures.look(undefined), { signal });
  stage.addEventListener('wheel', wheel, { signal, passive: false });
  stage.addEventListener('touchstart', claim, { signal, passive: false });
  addEventListener('keydown', ({ key }) => key === 'Escape' && press && cancel(), { signal });
}
