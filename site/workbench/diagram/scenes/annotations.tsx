import { lengthOf, plus, times, type Vector } from '../../../shell/plane';
import { chevron, line } from '../drawing';
import { shortName } from '../layout/boxes';
import type { Part } from '../parts';

export function Tag({ part, at }: { part: Part; at: Vector }) {
  return (
    <text class="tag" x={at[0]} y={at[1]}>
      {shortName(part.name)}
    </text>
  );
}

/** A force by its direction on the page. Its size is in the key. */
export function Arrow({ part, from, toward }: { part: Part; from: Vector; toward: Vector }) {
  if (!(lengthOf(toward) > 0)) return null;
  const along = times(toward, 1 / lengthOf(toward));
  const to = plus(from, times(along, 46));
  return (
    <>
      <path class="effort" d={line([from, to]) + chevron(to, along, 5)} />
      <Tag part={part} at={plus(to, [along[0] * 24, along[1] * 11])} />
    </>
  );
}

export function ScaleBar({ metres, scale, window }: { metres: number; scale: number; window: Vector }) {
  const [x, y] = [12, window[1] - 10];
  return (
    <>
      <path class="ground" d={`M${x} ${y - 4}v4h${metres * scale}v-4`} />
      <text class="note" x={x + (metres * scale) / 2} y={y - 10}>
        {Number(metres.toPrecision(1))} m
      </text>
    </>
  );
}
