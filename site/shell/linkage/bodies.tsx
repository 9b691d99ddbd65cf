import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { circle, line, loop, moveTo, polar, rotation } from '../svg-paths';
import { angleOf } from './linkage';
import { onPage, type Pen, toPixels } from './pen';
import type { Shape } from './shapes';
import { outlinePath, Solid } from './solid';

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

function hullPath({ hull }: Shape, scale: number): string {
  const corners = hull.map((point) => toPixels(point, scale));
  return corners.length > 2 ? loop(corners) : line(corners);
}

function Outline({ shape, scale, gauge }: { shape: Shape; scale: number; gauge: number }) {
  const { body, hull, wheel, bob } = shape;
  const centre = moveTo(toPixels(body.centre, scale));
  const d = hullPath(shape, scale);
  const weight = Math.max(1.7 * gauge, (bob ?? 0) * scale);
  return (
    <>
      {wheel && (
        <g transform={centre}>
          <Wheel radius={wheel * scale} gauge={gauge} />
        </g>
      )}
      {hull.length > 2 && <path class="web" d={d} />}
      {hull.length > 1 && <Strip d={d} width={2 * gauge} />}
      {body.outline && <Solid loops={body.outline} scale={scale} />}
      {bob !== undefined && (
        <g class="cast" transform={centre}>
          <circle class="solid" r={weight} />
          <circle class="turned" r={0.78 * weight} />
        </g>
      )}
    </>
  );
}

/** Only its transform changes from frame to frame. `children` are its slots, which lie under its named points. */
export function BodyShape({ shape, pen, children }: { shape: Shape; pen: Pen; children: ComponentChildren }) {
  const { scale, gauge, poses } = pen;
  const { name, fixed, points, outline } = shape.body;
  const drawn = useMemo(
    () => ({
      shadow: (
        <>
          <path class="cast-shadow" d={hullPath(shape, scale)} stroke-width={2 * gauge + 3} />
          {outline && !fixed && <path class="solid-shadow" d={outlinePath(outline, scale)} />}
        </>
      ),
      outline: <Outline shape={shape} scale={scale} gauge={gauge} />,
      points: Object.values(points)
        .map((at) => toPixels(at, scale))
        .map(([x, y], index) => <circle key={index} class="named-point" cx={x} cy={y} r={0.45 * gauge} />),
    }),
    [shape, scale, gauge],
  );
  const pose = `${moveTo(onPage(pen, { body: name, at: [0, 0] }))} ${rotation(angleOf(poses, name))}`;
  return (
    <g {...pen.tag(name, fixed ? 'cast' : shape.driven || shape.wheel ? 'driven' : '')}>
      <g transform={`translate(${0.15 * gauge} ${0.35 * gauge}) ${pose}`}>{drawn.shadow}</g>
      <g transform={pose}>{drawn.outline}</g>
      {children}
      {drawn.points.length > 0 && <g transform={pose}>{drawn.points}</g>}
    </g>
  );
}
