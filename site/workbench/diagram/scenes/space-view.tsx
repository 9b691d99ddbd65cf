import { lengthOf, minus, plus, type Vector } from '../../../shell/plane';
import { chevron, headingOf, line, loop, moveTo, rotation } from '../drawing';
import { clamp, type Instant, range, STILL, sharpness, TURN } from '../instant';
import { around, disc } from '../layout/boxes';
import type { Scene } from '../layout/sheet';
import { Picture } from '../marks';
import { Arrow, ScaleBar, Tag } from './annotations';
import { roundLength, useCamera, useMemory } from './camera';
import { type Cuboid, type Cylinder, framesOf, halvesOf, mountOf, type Solid, solidsOf } from './solids';
import { along, cross, dot, frameOf, normalised, type Point, projected, TOWARD_EYE } from './space';

interface View {
  scale: number;
  place(point: Point): Vector;
}

const ARC_STEPS = 16;

/** A dot on the near face, which draws out with speed and at last becomes an arrow that stands still. */
function FaceMark({ solid: { axis, radius, mark }, face, view }: { solid: Cylinder; face: Point; view: View }) {
  if (!mark) return null;
  const arc = (start: Point, angle: number) =>
    range(ARC_STEPS + 1).map((step) => {
      const turn = (angle * step) / ARC_STEPS;
      return view.place(
        along(along(face, start, 0.7 * radius * Math.cos(turn)), cross(axis, start), 0.7 * radius * Math.sin(turn)),
      );
    });
  const sharp = sharpness(mark.spin, 1);
  const streak = clamp(mark.spin.sweep, -3, 3) || 1e-2;
  const arrow = sharp < 1 ? arc(normalised(cross(axis, TOWARD_EYE)), 4.5 * Math.sign(streak)) : [];
  const [before = [0, 0], end = [0, 0]] = arrow.slice(-2);
  const step = minus(end, before);
  return (
    <>
      {sharp > 0 && <path class="mark" d={line(arc(mark.way, -streak))} opacity={sharp / (1 + Math.abs(streak))} />}
      {lengthOf(step) > 0 && (
        <path
          class="sense"
          d={line(arrow) + chevron(end, [step[0] / lengthOf(step), step[1] / lengthOf(step)], 3)}
          opacity={1 - sharp}
        />
      )}
    </>
  );
}

function CylinderPicture({ solid, view }: { solid: Cylinder; view: View }) {
  const facing = dot(solid.axis, TOWARD_EYE);
  const near = along(solid.centre, solid.axis, facing < 0 ? -solid.halfLength : solid.halfLength);
  const reach = minus(view.place(near), view.place(solid.centre));
  const [x, ry] = [lengthOf(reach), solid.radius * view.scale];
  const rx = ry * Math.abs(facing);
  const side = `M${x} ${-ry}H${-x}A${rx} ${ry} 0 0 0 ${-x} ${ry}H${x}Z`;
  return (
    <g class={solid.metal}>
      <g transform={`${moveTo(view.place(solid.centre))} ${rotation(headingOf(reach).angle)}`}>
        <path d={side} />
        <path class="rounding" d={side} />
        <ellipse cx={x} rx={rx} ry={ry} />
      </g>
      <FaceMark solid={solid} face={near} view={view} />
    </g>
  );
}

function CuboidPicture({ solid: { centre, halves, swept, metal }, view }: { solid: Cuboid; view: View }) {
  const sharp = sharpness(swept?.mark?.spin ?? STILL, 2);
  const faces = halves.map((half, index) => {
    const [u, v] = [halves[(index + 1) % 3], halves[(index + 2) % 3]] as [Point, Point];
    const side = Math.sign(dot(half, TOWARD_EYE));
    const corner = (a: number, b: number) => view.place(along(along(along(centre, half, side), u, a), v, b));
    return {
      outline: loop([corner(1, 1), corner(1, -1), corner(-1, -1), corner(-1, 1)]),
      shade: 0.5 - 0.5 * side * normalised(half)[2],
    };
  });
  return (
    <>
      {swept && sharp < 1 && (
        <g opacity={0.6 * (1 - sharp)}>
          <CylinderPicture solid={swept} view={view} />
        </g>
      )}
      {faces.map(({ outline, shade }, index) => (
        <g key={index} class={metal} opacity={sharp}>
          <path d={outline} />
          <path class="shadow" d={outline} opacity={shade} />
        </g>
      ))}
    </>
  );
}

function SolidPicture({ solid, view }: { solid: Solid; view: View }) {
  if ('axis' in solid) return <CylinderPicture solid={solid} view={view} />;
  if ('halves' in solid) return <CuboidPicture solid={solid} view={view} />;
  return (
    <g transform={moveTo(view.place(solid.centre))}>
      <circle class={solid.metal} r={solid.ball * view.scale} />
      <circle class="gleam" r={solid.ball * view.scale} />
    </g>
  );
}

const radiusOf = (solid: Solid) =>
  'axis' in solid ? solid.radius : 'ball' in solid ? solid.ball : Math.hypot(...solid.halves.flat());
const endsOf = (solid: Solid) =>
  'axis' in solid
    ? [-1, 1].map((side) => along(solid.centre, solid.axis, side * solid.halfLength))
    : [solid.centre, solid.centre];
const ring = (radius: number) =>
  range(48).map((step): Point => [radius * Math.cos((step * TURN) / 48), radius * Math.sin((step * TURN) / 48), 0]);

/** The length of all links, or else the size of the largest part. It is the same in every pose. */
function sizeOf({ parts }: Scene, now: Instant): number {
  const lengths = parts.map((part) => {
    if (part.kind === 'part') return 4 * Math.max(...halvesOf(part));
    const origins = part.kind === 'arm' ? framesOf(part, now).map(({ origin }) => origin) : [];
    return origins.reduce(
      (sum, origin, index) => sum + Math.hypot(...along(origin, origins[index - 1] ?? origin, -1)),
      0,
    );
  });
  return Math.max(...lengths) || 0.5;
}

export function SpaceView({ scene, now }: { scene: Scene; now: Instant }) {
  const gauge = 0.024 * sizeOf(scene, now);
  const solids = solidsOf(scene.parts, now, gauge);
  // The floor is as wide as the machine has reached, so that the view keeps still as it swings round.
  const floor = useMemory<number>(scene, now);
  const reaches = solids.flatMap((solid) => endsOf(solid).map(([x, y]) => Math.hypot(x, y) + radiusOf(solid)));
  const reach = Math.max(floor.kept ?? 5 * gauge, ...reaches);
  floor.kept = reach;
  const extents = solids.flatMap((solid) => endsOf(solid).map((end) => disc(projected(end), radiusOf(solid))));
  const { scale, onPage } = useCamera(
    scene,
    now,
    around([...extents, ...ring(reach).map((point) => disc(projected(point), 0))]),
  );
  const view: View = { scale, place: (point) => onPage(projected(point)) };

  const metres = roundLength(reach / 4);
  const rings = range(Math.floor(reach / metres)).map((index) => loop(ring((index + 1) * metres).map(view.place)));
  const rays = ring(reach)
    .filter((_, step) => step % 4 === 0)
    .map((point) => line([view.place([0, 0, 0]), view.place(point)]));
  const depth = (solid: Solid) =>
    dot(solid.centre, TOWARD_EYE) + (solid.centre.some(Boolean) ? 0.8 * radiusOf(solid) : -radiusOf(solid));
  return (
    <>
      <path class="floor" d={loop(ring(reach).map(view.place))} />
      <path class="floor-lines" d={[...rings, ...rays].join('')} />
      <g class="floor-shadow">
        {solids.map((solid, index) => (
          <path
            key={index}
            d={line(endsOf(solid).map(([x, y]) => view.place([x, y, 0])))}
            stroke-width={1.2 * Math.min(2 * gauge, radiusOf(solid)) * scale}
          />
        ))}
      </g>
      <ScaleBar metres={roundLength(30 / scale)} scale={scale} window={scene.window} />
      {solids
        .toSorted((a, b) => depth(a) - depth(b))
        .map((solid, index) => (
          <Picture key={index} part={solid.part}>
            <SolidPicture solid={solid} view={view} />
          </Picture>
        ))}
      {scene.parts.map((part) => {
        // A stator is too close to its rotor for both to have a name.
        if (part.kind === 'part' && !String(part.settings.mount).endsWith('.base')) {
          const lift = Math.min(45, Math.max(1.7 * gauge, 1.2 * Math.max(...halvesOf(part))) * scale) + 11;
          return <Tag key={part.name} part={part} at={plus(view.place(frameOf(now.of(part)).origin), [0, -lift])} />;
        }
        if (part.kind !== 'load') return null;
        const { force = [0, 0, 0], torque = [0, 0, 0] } = now.of(part) as { force?: Point; torque?: Point };
        const { origin } = mountOf(part.settings.on, scene.parts, now).frame;
        const [x, y] = projected(force.some(Boolean) ? force : torque);
        return (
          <Picture key={part.name} part={part}>
            <Arrow part={part} from={view.place(origin)} toward={[x, -y]} twice={!force.some(Boolean)} />
          </Picture>
        );
      })}
    </>
  );
}
