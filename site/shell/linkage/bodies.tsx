import { useMemo } from 'preact/hooks';
import { lengthOf, minus, type Vector } from '../plane';
import { circle, line, loop, moveTo, polar, rotation } from '../svg-paths';
import { angleOf } from './linkage';
import { onPage, type Pen, toPixels } from './pen';
import type { Shape } from './shapes';

const SPOKES = 6;

/** A path drawn as a flat strip of metal with round ends: its edge, a bright bevel, and its face. */
export function Strip({ d, width }: { d: string; width: number }) {
  return (
    <>
      <path class="strip-edge" d={d} stroke-width={width + 2} />
      <path class="strip-bevel" d={d} stroke-width={width} />
      <path class="strip-face" d={d} stroke-width={Math.max(width - 2.4, width / 2)} />
    </>
  );
}

function Wheel({ radius, gauge }: { radius: number; gauge: number }) {
  const rim = Math.min(Math.max(1.6 * gauge, 0.15 * radius), 0.4 * radius);
  const spokes = Array.from({ length: SPOKES }, (_, index) =>
    line([[0, 0], polar(radius - rim / 2, (2 * Math.PI * (index + 0.5)) / SPOKES)]),
  );
  return (
    <g class="cast">
      <Strip d={spokes.join('') + circle(rim / 2)} width={0.6 * rim} />
      <Strip d={circle(radius - rim / 2)} width={rim} />
    </g>
  );
}

function Outline({ shape: { body, hull, wheel, bob }, scale, gauge }: { shape: Shape; scale: number; gauge: number }) {
  const corners = hull.map((point) => toPixels(point, scale));
  const centre = moveTo(toPixels(body.centre, scale));
  const d = corners.length > 2 ? loop(corners) : line(corners);
  const weight = Math.max(1.7 * gauge, (bob ?? 0) * scale);
  return (
    <>
      {wheel && (
        <g transform={centre}>
          <Wheel radius={wheel * scale} gauge={gauge} />
        </g>
      )}
      {corners.length > 2 && <path class="web" d={d} />}
      {corners.length > 1 && <Strip d={d} width={2 * gauge} />}
      {bob !== undefined && (
        <g class="cast" transform={centre}>
          <circle class="solid" r={weight} />
          <circle class="turned" r={0.78 * weight} />
        </g>
      )}
    </>
  );
}

/** Only its transform changes from frame to frame. */
export function BodyShape({ shape, pen }: { shape: Shape; pen: Pen }) {
  const { scale, gauge, poses } = pen;
  const { name, fixed } = shape.body;
  const outline = useMemo(() => <Outline shape={shape} scale={scale} gauge={gauge} />, [shape, scale, gauge]);
  return (
    <g
      {...pen.tag(name, fixed ? 'cast' : shape.driven ? 'driven' : '')}
      transform={`${moveTo(onPage(pen, { body: name, at: [0, 0] }))} ${rotation(angleOf(poses, name))}`}
    >
      {outline}
    </g>
  );
}

/** A body's named points, but for those that a pin covers. */
export function NamedPoints({ shape: { body }, pins, pen }: { shape: Shape; pins: Vector[]; pen: Pen }) {
  const places = Object.values(body.points)
    .map((at) => onPage(pen, { body: body.name, at }))
    .filter((place) => !pins.some((pin) => lengthOf(minus(pin, place)) < 1));
  if (places.length === 0) return null;
  return (
    <g {...pen.tag(body.name)}>
      {places.map(([x, y], index) => (
        <circle key={index} class="named-point" cx={x} cy={y} r={0.45 * pen.gauge} />
      ))}
    </g>
  );
}
