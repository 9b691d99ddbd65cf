import type { Pointing } from '../exhibit';
import type { KeyMap } from '../keys';

// A press that moves further than this, in pixels, turns the view.
const TAP_SLACK = 6;

export interface Sight {
  /** The "Node/solid" at a point of the canvas, given in shares from its top left. */
  at(across: number, down: number): string | undefined;
  all(): string[];
}

/** Names the solid under the mouse, the one that was tapped, or the next one in sight. Returns its keys. */
export function listenForPointing(canvas: HTMLCanvasElement, sight: Sight, pointing: Pointing): KeyMap {
  const under = ({ offsetX, offsetY }: PointerEvent) =>
    sight.at(offsetX / canvas.clientWidth, offsetY / canvas.clientHeight);
  const hovers = ({ pointerType }: PointerEvent) => pointerType !== 'touch' && !pointing.byClick;
  let press: PointerEvent | undefined;
  canvas.addEventListener('pointerdown', (event) => {
    press = event;
  });
  canvas.addEventListener('pointerup', (event) => {
    const moved = press ? Math.hypot(event.x - press.x, event.y - press.y) : Infinity;
    if (moved < TAP_SLACK) pointing.choose(under(event));
  });
  canvas.addEventListener('pointermove', (event) => {
    if (hovers(event) && event.buttons === 0) pointing.choose(under(event));
  });
  canvas.addEventListener('pointerleave', (event) => {
    if (hovers(event)) pointing.choose(undefined);
  });

  // Past either end, nothing is chosen.
  const step = (by: 1 | -1) => {
    const paths = [undefined, ...sight.all()];
    pointing.choose(paths.at((Math.max(paths.indexOf(pointing.chosen), 0) + by) % paths.length));
  };
  return { ']': { press: () => step(1), repeats: true }, '[': { press: () => step(-1), repeats: true } };
}
