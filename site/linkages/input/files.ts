import { boundsOf } from '../../shell/linkage/shapes';
import { plus, times, type Vector } from '../../shell/plane';
import { addFile } from '../shape-actions';
import type { Gestures } from './gestures';

// The room between what is on the board and a drawing that is set above it, as a share of the drawing's height.
const CLEARANCE = 0.2;

/** Each file lands at `at`, or above all that is on the board. The view then shows it all, whatever its size. */
export async function addFiles(gestures: Gestures, files: File[], at?: Vector): Promise<void> {
  const { board, camera } = gestures;
  const above = ([, height]: Vector): Vector => {
    const [least, most] = boundsOf(board.design.linkage, board.design.start);
    return camera.snapped([times(plus(least, most), 0.5)[0], most[1] + (0.5 + CLEARANCE) * height + camera.step]);
  };
  for (const [index, file] of files.entries()) {
    if (!(await addFile(board, file, (size) => (at && index === 0 ? camera.snapped(at) : above(size))))) return;
    gestures.showAll();
    board.simulation.changed();
  }
}

/** A file may be dropped anywhere on the page, since the browser would otherwise leave the page to show it. */
export function listenForDrops(stage: HTMLElement, gestures: Gestures, signal: AbortSignal): void {
  const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') === true;
  const over = (event: DragEvent) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    stage.toggleAttribute('data-dropping', event.type === 'dragover');
  };
  const drop = (event: DragEvent) => {
    if (!holdsFiles(event)) return;
    over(event);
    const { left, top } = stage.getBoundingClientRect();
    const isOnStage = stage.contains(event.target as Node);
    const at = isOnStage ? gestures.camera.toWorld([event.clientX - left, event.clientY - top]) : undefined;
    if (!isOnStage) stage.scrollIntoView({ block: 'nearest' });
    void addFiles(gestures, [...(event.dataTransfer?.files ?? [])], at);
  };
  addEventListener('dragover', over, { signal });
  addEventListener('dragleave', over, { signal });
  addEventListener('drop', drop, { signal });
}
