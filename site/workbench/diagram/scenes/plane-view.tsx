import { useContext, useMemo } from 'preact/hooks';
import { LinkageDrawing } from '../../../shell/linkage/drawing';
import { inWorld as placeOf } from '../../../shell/linkage/linkage';
import { lengthOf, minus, plus, times, turned, type Vector } from '../../../shell/plane';
import { curvedArrow, line, loop, moveTo, pair, rotation } from '../drawing';
import { Ground } from '../figures/wheels';
import { type Instant, range, sharpness } from '../instant';
import { around, type Box, disc } from '../layout/boxes';
import type { Scene } from '../layout/sheet';
import { Picture, Selection } from '../marks';
import type { Part } from '../parts';
import { Arrow, ScaleBar, Tag } from './annotations';
import { type Camera, roundLength, useCamera, useMemory } from './camera';
import { extentOfLinkage, linkageAmong } from './linked';
import { flatten, mitres, thinned, type Wall } from './outline';

// Tips are points. Each wall is drawn this far back, so that a tip's ball touches it just when the tip does.
const BALL = 6;
const WALL = 7;
const MOST_POINTS = 3000;
const TRAIL = 150;
const MOST_TRAILS = 6;

/** Of one that is `linked`, the linkage's drawing shows all but its tips and walls. */
function bodyOf(part: Part, most: number, linked: boolean) {
  const walls = thinned(flatten((part.facts.walls ?? []) as Wall[]), most);
  const tips = thinned((part.facts.tips ?? []) as Vector[], most / 4);
  const pivot = part.facts.pivot as Vector | undefined;
  const centre = (part.settings.centre ?? [0, 0]) as Vector;
  const points: Vector[] = [
    ...walls,
    ...tips,
    ...(part.settings.fixed && walls.length > 0 ? [] : [pivot ?? centre, centre]),
  ];
  const reach = Math.max(...points.map((point) => lengthOf(minus(point, pivot ?? centre))));
  return {
    part,
    walls,
    outward: mitres(walls),
    tips,
    pivot,
    centre,
    linked,
    points,
    reach,
    fixed: !!part.settings.fixed,
  };
}

type Body = ReturnType<typeof bodyOf>;

const positionOf = (part: Part, now: Instant) => (now.of(part).position ?? [0, 0]) as Vector;
const inWorld = ({ part }: Body, now: Instant, point: Vector) =>
  plus(positionOf(part, now), turned(point, now.number(part, 'angle')));

/** One that turns takes up all that it can sweep, so that the view keeps still as it does. */
function extentOf(body: Body, now: Instant): Box {
  if (body.fixed) return around(body.points.map((point) => disc(inWorld(body, now, point), 0)));
  return disc(inWorld(body, now, body.pivot ?? body.centre), body.reach);
}

function BodyPicture({
  body,
  now,
  scale,
  onPage,
}: {
  body: Body;
  now: Instant;
  scale: number;
  onPage(point: Vector): Vector;
}) {
  const { part, walls, outward, tips, pivot, centre, linked, fixed } = body;
  const drawn = useMemo(() => {
    const local = ([x, y]: Vector): Vector => [x * scale, -y * scale];
    const face = (depth: number) =>
      walls.map((point, index) => local(plus(point, times(outward[index] as Vector, depth / scale))));
    const arms = [...tips, ...(pivot ? [pivot] : [])].map((point) => line([local(centre), local(point)]));
    return {
      face: line(face(BALL)),
      band: loop([...face(BALL), ...face(BALL + WALL).reverse()]),
      arms: arms.join(''),
      tips: tips.map(local),
      centre: local(centre),
    };
  }, [walls, outward, tips, pivot, centre, scale]);
  const spin = now.spin(part);
  const sharp = sharpness(spin, Math.min(8, Math.max(1, tips.length, walls.length - 1)));
  const hinge = onPage(inWorld(body, now, pivot ?? centre));
  return (
    <>
      {pivot && !linked && (
        <g transform={moveTo(hinge)}>
          <path class="iron" d="M0 0l-8 14h16Z" />
          <Ground half={13} transform="translate(0 14)" />
        </g>
      )}
      {sharp < 1 && (
        <circle class="steel blur" transform={moveTo(hinge)} r={body.reach * scale + BALL} opacity={1 - sharp} />
      )}
      <g transform={`${moveTo(onPage(positionOf(part, now)))} ${rotation(spin.angle)}`} opacity={sharp}>
        {walls.length > 0 && <path class={fixed ? 'hatched' : 'steel'} d={drawn.band} />}
        {fixed ? <path class="face" d={drawn.face} /> : <path class="limb" d={drawn.arms} />}
        {!fixed && (
          <g transform={moveTo(drawn.centre)}>
            <circle class="target" r={14} />
            <circle class="hollow" r={4.5} />
            <path class="centre" d="M-4.5 0h9a4.5 4.5 0 0 0-4.5-4.5v9a4.5 4.5 0 0 1-4.5-4.5" />
          </g>
        )}
        {drawn.tips.map((tip, index) => (
          <g key={index} transform={moveTo(tip)}>
            <circle class="brass" r={BALL} />
            <circle class="gleam" r={BALL} />
          </g>
        ))}
      </g>
      {pivot && !linked && <circle class="axle" transform={moveTo(hinge)} r={3} />}
    </>
  );
}

/** Dots that are fixed in the world. They fade where they would pass too fast to follow. */
function Grid({ scene, now, camera: { centre, scale } }: { scene: Scene; now: Instant; camera: Camera }) {
  const metres = roundLength(30 / scale);
  const memory = useMemory<Vector>(scene, now);
  const travel = now.exposure > 0 ? lengthOf(minus(centre, memory.kept ?? centre)) / metres : 0;
  memory.kept = centre;
  const step = metres * scale;
  const along = (axis: 0 | 1, sense: number) => {
    const first = (((scene.window[axis] / 2 - sense * centre[axis] * scale) % step) + step) % step;
    return range(Math.ceil((scene.window[axis] - first) / step)).map((index) => first + index * step);
  };
  const [left = 0] = along(0, 1);
  return (
    <>
      <path
        class="grid"
        d={along(1, -1)
          .map((y) => `M${pair([left, y])}H${scene.window[0]}`)
          .join('')}
        stroke-dasharray={`0 ${step}`}
        opacity={Math.max(0, 1 - 3 * travel)}
      />
      <ScaleBar metres={metres} scale={scale} window={scene.window} />
    </>
  );
}

export function PlaneView({ scene, now }: { scene: Scene; now: Instant }) {
  const { selected } = useContext(Selection);
  const linkage = useMemo(() => linkageAmong(scene.parts), [scene]);
  const bodies = useMemo(() => {
    const parts = scene.parts.filter(({ kind }) => kind === 'body');
    const linked = new Set(linkage?.bodies.map(({ name }) => name));
    return parts
      .map((part) => bodyOf(part, Math.ceil(MOST_POINTS / parts.length), linked.has(part.name)))
      .filter(({ linked, walls, tips }) => !linked || walls.length + tips.length > 0);
  }, [scene]);
  const poses = now.state ?? { elements: {} };
  const swept = useMemory<Box>(scene, now);
  swept.kept = linkage && extentOfLinkage(linkage, poses, swept.kept);
  const extents = [...bodies.map((body) => extentOf(body, now)), ...(swept.kept ? [swept.kept] : [])];
  const camera = useCamera(scene, now, around(extents.length > 0 ? extents : [disc([0, 0], 1)]));
  const { onPage, scale } = camera;

  const trails = useMemory<{ time?: number; points: Vector[] }>(scene, now);
  const followed = [
    ...bodies
      .filter(({ fixed, walls }) => !fixed && walls.length === 0)
      .map(({ part, centre }) => ({ body: part.name, at: centre })),
    ...(linkage?.bodies ?? []).flatMap(({ name, points }) => Object.values(points).map((at) => ({ body: name, at }))),
  ].slice(0, MOST_TRAILS);
  if (trails.kept?.time !== now.state?.time) {
    const points = [...(trails.kept?.points ?? []), ...followed.map((anchor) => placeOf(poses, anchor))];
    trails.kept = { time: now.state?.time, points: points.slice(-TRAIL * followed.length) };
  }

  const contact = scene.parts.find(({ kind, name }) => kind === 'contact' && name === selected);
  const lit = [...(selected ? [selected] : []), ...((contact?.settings.between ?? []) as string[])];
  return (
    <>
      <Grid scene={scene} now={now} camera={camera} />
      <path class="trail" d={trails.kept?.points.map((point) => `M${pair(onPage(point))}h0`).join('')} />
      {linkage && (
        <g transform={moveTo(onPage([0, 0]))}>
          <LinkageDrawing
            linkage={linkage}
            poses={poses}
            scale={scale}
            selected={lit}
            contactForces={contact !== undefined && !now.swung}
          />
        </g>
      )}
      {bodies.map((body) => {
        const { name } = body.part;
        const { at, half } = extentOf(body, now);
        const tagAt =
          body.walls.length > 0
            ? inWorld(body, now, body.walls[0] as Vector)
            : plus(body.pivot ? inWorld(body, now, body.centre) : at, [0, body.pivot ? 0 : half[1]]);
        return (
          <Picture
            key={name}
            part={body.part}
            lit={contact?.settings.tips === name || contact?.settings.walls === name}
          >
            <BodyPicture body={body} now={now} scale={scale} onPage={onPage} />
            <Tag part={body.part} at={plus(onPage(tagAt), [0, -16])} />
          </Picture>
        );
      })}
      {scene.parts.map((part) => {
        const body = bodies.find((other) => other.part.name === part.settings.on);
        if (!body || body.linked) return null;
        const from = onPage(inWorld(body, now, (part.settings.at ?? body.centre) as Vector));
        const [x = 0, y = 0] = (now.of(part).force ?? []) as number[];
        const sense = Math.sign(now.number(part, 'torque'));
        return (
          <Picture key={part.name} part={part}>
            <Arrow part={part} from={from} toward={[x, -y]} />
            {sense !== 0 && (
              <path
                class="effort"
                transform={moveTo(from)}
                d={curvedArrow(22, -1.57 - 1.2 * sense, -1.57 + 1.2 * sense, 4.5)}
              />
            )}
            {sense !== 0 && <Tag part={part} at={plus(from, [0, 34])} />}
          </Picture>
        );
      })}
    </>
  );
}
