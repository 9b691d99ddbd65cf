// What the shape tools lay over the drawing, in the stage's pixels.
import { sidesOfLoop } from '../../shell/linkage/sides';
import { sidesPath } from '../../shell/linkage/solid';
import { plus, turned, type Vector } from '../../shell/plane';
import { handlesOn } from '../input/carrying';
import type { Gestures } from '../input/gestures';
import { inMillimetres } from '../millimetres';
import { type Chain, endOfStep, sidesOfChain, sizeOfBlock } from '../model/outlines';
import { type Poses, toWorld } from '../model/sketch';

const HANDLE_PX = 4;

function Preview({ gestures: { shaper, camera } }: { gestures: Gestures }) {
  if (!shaper.preview) return null;
  const { outline, position, angle = 0 } = shaper.preview;
  const radius = 'circle' in outline ? outline.circle : 0;
  const sides = radius
    ? sidesOfLoop([0, 1, 2, 3].map((quarter) => [...turned([radius, 0], (quarter * Math.PI) / 2), 1 / radius]))
    : sidesOfChain(outline as Chain);
  const size = radius
    ? `⌀ ${inMillimetres(2 * radius)}`
    : sizeOfBlock(outline as Chain)
        ?.map(inMillimetres)
        .join(' × ');
  const [x, y] = camera.toPage(position);
  return (
    <g>
      <path class="stroke plate" d={sidesPath(sides, (at) => camera.toPage(plus(position, turned(at, angle))))} />
      <text class="words measure" x={x} y={y - 4 * HANDLE_PX}>
        {size}
      </text>
    </g>
  );
}

const Handle = ({ at: [x, y], isRound }: { at: Vector; isRound?: boolean }) => (
  <rect
    class="handle"
    x={x - HANDLE_PX}
    y={y - HANDLE_PX}
    width={2 * HANDLE_PX}
    height={2 * HANDLE_PX}
    rx={isRound ? HANDLE_PX : 1}
  />
);

function Draft({ gestures: { shaper, camera, hover } }: { gestures: Gestures }) {
  const [first] = shaper.draft;
  if (!shaper.isDrafting || !first) return null;
  const next = shaper.bending ?? hover?.spot?.at;
  const sides = sidesOfChain(next ? [...shaper.draft, next] : shaper.draft);
  const [x, y] = camera.toPage(endOfStep(first));
  return (
    <g>
      <path class="stroke plate" d={sidesPath(sides, (at) => camera.toPage(at))} />
      <circle class="ring chosen" cx={x} cy={y} r={3 * HANDLE_PX} />
      {shaper.draft.map((step, index) => (
        <Handle key={index} at={camera.toPage(endOfStep(step))} />
      ))}
    </g>
  );
}

export function Shaping({ gestures, poses }: { gestures: Gestures; poses: Poses }) {
  return (
    <g>
      <Preview gestures={gestures} />
      <Draft gestures={gestures} />
      {handlesOn(gestures.board, gestures.camera.scale).map((handle, index) => (
        <Handle key={index} at={gestures.camera.toPage(toWorld(poses, handle))} isRound={handle.isBend} />
      ))}
    </g>
  );
}
