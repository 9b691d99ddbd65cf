import { prefixed } from '../../shell/format';
import { IconButton } from '../../shell/icon-button';
import { ZoomButtons } from '../../workbench/diagram/zoom-buttons';
import { counted } from '../../workbench/units';
import type { Gestures } from '../input/gestures';
import type { Cursor } from '../input/keyboard';
import { inMillimetres } from '../millimetres';
import { solidsIn } from '../model/elements';
import { TOOLS } from '../tools';

/** What lies over the paper's corners: what the tool does, the history, the cursor's place, and the zoom. */
export function Corners({ gestures, cursor }: { gestures: Gestures; cursor: Cursor }) {
  const { board, camera } = gestures;
  const { pace, speed } = board.simulation;
  const { contacts = [] } = board.design.linkage;
  const paths = board.design.refusal ? [] : contacts.map((name) => `elements.${name}.stepped`);
  const stepped = Math.max(0, ...board.simulation.machine.watch(paths)());
  const carries = board.tool === 'move' && board.simulation.paused && solidsIn(board.design.document).length > 0;
  const zoom = (factor: number) => {
    if (factor === 0) gestures.showAll();
    else camera.zoomBy(factor);
    board.simulation.changed();
  };
  return (
    <div class="corners">
      <p class="tool-hint">
        {carries ? 'While it is paused, drag a shape or a joint to put it elsewhere.' : TOOLS[board.tool].hint}
        {gestures.shaper.isDrafting &&
          ` It has ${counted(gestures.shaper.draft.length, 'corner')}; Undo takes one back.`}
        {cursor.at && <span> Enter taps, and Space starts and ends a drag.</span>}
      </p>
      <div class="history">
        <IconButton
          name="Undo"
          disabled={board.past.length === 0 && !gestures.shaper.isDrafting}
          onClick={() => gestures.undo()}
        />
        <IconButton name="Redo" disabled={board.future.length === 0} onClick={() => board.redo()} />
      </div>
      <p class="whereabouts">
        <span>Grid {inMillimetres(camera.step)}</span>
        {pace < 1 && <span>Slowed {Number((1 / (pace * speed)).toPrecision(4))} times</span>}
        {stepped > 0 && <span>Crowded contacts: {prefixed(stepped, 's')} in time steps, not exact events</span>}
        {board.simulation.paused && <span class="badge">Paused</span>}
        <span role="status">{cursor.description}</span>
      </p>
      <ZoomButtons zoomed onZoom={zoom} />
    </div>
  );
}
