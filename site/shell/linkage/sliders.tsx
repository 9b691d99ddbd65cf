import { dot, minus, turned, type Vector } from '../plane';
import { line, moveTo, rectangle, rotation } from '../svg-paths';
import { Strip } from './bodies';
import { hatching, PinHead } from './joints';
import { angleOf, inWorld, type Joint, type Poses } from './linkage';
import { onPage, type Pen } from './pen';

/** Half a block's length and half its height, in gauges. */
export const BLOCK: Vector = [2.8, 1.7];

/** The way that a slider's line runs, in the world. */
export const lineOf = ({ b, direction = [1, 0] }: Joint, poses: Poses): Vector =>
  turned(direction, angleOf(poses, b.body));

/** How far along its line a slider stands. */
export const travelOf = (slider: Joint, poses: Poses): number =>
  dot(minus(inWorld(poses, slider.a), inWorld(poses, slider.b)), lineOf(slider, poses));

/** Puts the origin at one of a slider's two points, and x along its line. */
export function alongLine(slider: Joint, side: 'a' | 'b', pen: Pen): string {
  const [x, y] = lineOf(slider, pen.poses);
  return `${moveTo(onPage(pen, slider[side]))} ${rotation(Math.atan2(y, x))}`;
}

/** Rails on the ground, or a slot in a body. `stretch` is in metres from b's point. */
export function Guide({ slider, stretch, pen }: { slider: Joint; stretch: Vector; pen: Pen }) {
  const { gauge, scale } = pen;
  const [from, to] = [stretch[0] * scale, stretch[1] * scale];
  const transform = alongLine(slider, 'b', pen);
  if (slider.b.body) {
    const d = `M${from} 0H${to + 0.01}`;
    return (
      <g transform={transform}>
        <Strip d={d} width={3.2 * gauge} />
        <path class="strip-edge" d={d} stroke-width={1.5 * gauge + 2} />
        <path class="slot" d={d} stroke-width={1.5 * gauge} />
      </g>
    );
  }
  const margin = (BLOCK[0] + 1) * gauge;
  const side = (slider.turns ? 0.9 : BLOCK[1]) * gauge + 1.5;
  const wall = hatching(from - margin, to + margin, side, 0.8 * gauge);
  return (
    <g {...pen.tag(slider.name)} transform={transform}>
      <rect class="channel" x={from - margin} y={-side} width={to - from + 2 * margin} height={2 * side} />
      <path class="earth" d={wall} />
      <path class="earth" d={wall} transform="scale(1 -1)" />
    </g>
  );
}

/** What runs in the guide: a block, or a pin if it may turn. */
export function Runner({ joint: slider, pen }: { joint: Joint; pen: Pen }) {
  const { gauge, poses, scale } = pen;
  const [x, y] = lineOf(slider, poses);
  const off = dot(minus(inWorld(poses, slider.a), inWorld(poses, slider.b)), [-y, x]) * scale;
  const [length, height] = [BLOCK[0] * gauge, BLOCK[1] * gauge];
  const grooves = [-0.72, 0.72].map((share) => `M${share * length} ${-height}v${2 * height}`);
  return (
    <g {...pen.tag(slider.name, 'driven')} transform={alongLine(slider, 'a', pen)}>
      {Math.abs(off) > 1.5 && (
        <path
          class="gap"
          d={line([
            [0, 0],
            [0, off],
          ])}
        />
      )}
      {slider.turns ? (
        <PinHead at={[0, 0]} radius={0.85 * gauge} />
      ) : (
        <>
          <rect class="solid" {...rectangle({ at: [0, 0], half: [length, height] }, 0.35 * gauge)} />
          <path class="turned" d={grooves.join('')} />
        </>
      )}
    </g>
  );
}
