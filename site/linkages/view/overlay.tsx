// What the editor lays over the drawing, in the stage's pixels.
import { prefixed } from '../../shell/format';
import { coilPath } from '../../shell/linkage/joints';
import { sidesPath } from '../../shell/linkage/solid';
import { lengthOf, minus, plus, times, unit, type Vector } from '../../shell/plane';
import { chevron, line, loop } from '../../shell/svg-paths';
import { pullOn } from '../hand';
import type { Gestures } from '../input/gestures';
import { inMillimetres } from '../millimetres';
import { solidsIn } from '../model/elements';
import { jointOf, outlineOf, partFor, partsOf, samePart } from '../model/parts';
import { bothEnds } from '../model/places';
import { sidesOn } from '../model/reshaping';
import { distance, isLettered, type Joint, type Poses, toWorld } from '../model/sketch';
import { surfaceOf } from '../model/surfaces';
import type { Remark } from '../study/diagnosis';
import { Shaping } from './shaping';

interface Props {
  gestures: Gestures;
  poses: Poses;
}

const RING_PX = 12;
const SHORTEST_MEASURED_PX = 30;

const Ring = ({ at: [x, y], kind }: { at: Vector; kind: string }) => (
  <circle class={`ring ${kind}`} cx={x} cy={y} r={RING_PX} />
);

const Words = ({ at: [x, y], kind, text }: { at: Vector; kind: string; text: string }) => (
  <text class={`words ${kind}`} x={x} y={y}>
    {text}
  </text>
);

/** The length between two places of the world, written beside their middle. */
function Measure({ gestures: { camera }, ends: [from, to] }: { gestures: Gestures; ends: [Vector, Vector] }) {
  const [a, b] = [camera.toPage(from), camera.toPage(to)];
  if (distance(a, b) < SHORTEST_MEASURED_PX) return null;
  const [x, y] = times(unit(minus(b, a)), b[0] < a[0] ? -1 : 1);
  return (
    <Words
      at={plus(times(plus(a, b), 0.5), [40 * y, -20 * x])}
      kind="measure"
      text={inMillimetres(distance(from, to))}
    />
  );
}

/** The linkage in thin lines, in a pose other than the one that it has. */
function Skeleton({ gestures: { board, camera }, poses, kind }: Props & { kind: string }) {
  const { sketch } = board.design;
  const outlines = partsOf(sketch)
    .filter((part) => part.kind === 'element')
    .map(({ name }) => outlineOf(sketch, poses, name).map((at) => camera.toPage(at)))
    .map((corners) => (corners.length > 2 ? loop(corners) : line(corners)));
  const solids = solidsIn(sketch.document).flatMap((body) =>
    surfaceOf(sketch.document, body).loops.map((sides) =>
      sidesPath(sides, (at) => camera.toPage(toWorld(poses, { body, at }))),
    ),
  );
  const dots = sketch.joints.map(({ ends }) => `${line([camera.toPage(toWorld(poses, ends[0]))])}h0`);
  return (
    <g class={`skeleton ${kind}`}>
      <path d={[...outlines, ...solids].join('')} />
      <path class="dots" d={dots.join('')} />
    </g>
  );
}

/** Those of the chosen part, or those that meet at the joint that is being dragged. */
function Measures({ gestures, poses }: Props) {
  const { sketch } = gestures.board.design;
  const { selection } = gestures.board;
  const dragged = sketch.joints.find(({ name }) => name === gestures.dragged);
  const names = dragged
    ? dragged.ends.map(({ element, kind, body }) => (kind === 'rod' ? element : body))
    : selection?.kind === 'element'
      ? [selection.name]
      : [];
  const spans = [...new Set(names)].flatMap((name) => {
    if (!sketch.poses.has(name)) return [bothEnds(sketch, name)].filter((ends) => ends.length === 2);
    return sidesOn(sketch, name).flatMap((side) =>
      !dragged || side.includes(dragged) ? [side.map(({ ends }) => ends[0])] : [],
    );
  });
  return (
    <g>
      {spans.map((ends, index) => (
        <Measure key={index} gestures={gestures} ends={ends.map((end) => toWorld(poses, end)) as [Vector, Vector]} />
      ))}
    </g>
  );
}

function Stroke({ gestures }: { gestures: Gestures }) {
  const { camera, board, stroke, corners, hover } = gestures;
  if (corners.length > 0) {
    const places = [...corners, ...(hover?.spot ? [hover.spot] : [])].map(({ at }) => camera.toPage(at));
    return (
      <g>
        <path class="stroke plate" d={loop(places)} />
        {places.slice(0, corners.length).map((at, index) => (
          <Ring key={index} at={at} kind="chosen" />
        ))}
      </g>
    );
  }
  if (!stroke) return null;
  const [from, to] = stroke.map(({ at }) => camera.toPage(at)) as [Vector, Vector];
  if (distance(from, to) < 1) return null;
  const paths: Record<string, string> = {
    spring: coilPath(from, to, 8),
    load: line([from, to]) + chevron(to, unit(minus(to, from)), 7),
    slider: line([minus(times(from, 2), to), to]),
  };
  return (
    <g>
      <path class={`stroke ${board.tool}`} d={paths[board.tool] ?? line([from, to])} />
      <Ring at={from} kind="chosen" />
      {board.tool === 'bar' && <Measure gestures={gestures} ends={[stroke[0].at, stroke[1].at]} />}
    </g>
  );
}

function Hand({ gestures: { board, camera }, poses }: Props) {
  const { grip } = board.runner;
  if (!grip) return null;
  const [from, to] = [camera.toPage(toWorld(poses, grip)), camera.toPage(grip.to)];
  const force = pullOn(board.simulation.machine.state(), grip.body);
  return (
    <g>
      <path class="stroke spring" d={coilPath(from, to, Math.min(6, distance(from, to) / 6))} />
      <Ring at={to} kind="chosen" />
      <Words at={plus(to, [0, -28])} kind="measure" text={prefixed(lengthOf(force), 'N')} />
    </g>
  );
}

export function Overlay({ gestures, poses: live, cursor }: Props & { cursor?: Vector }) {
  const { board, camera, hover, dragged } = gestures;
  const { sketch } = board.design;
  const { where = [], joint: knee, jam, place } = board.simulation.notice as Remark;
  const poses = dragged ? sketch.poses : live;
  const placeOf = ({ ends }: Joint, among = poses) => camera.toPage(toWorld(among, ends[0]));
  const chosen = jointOf(sketch, board.selection);
  const hovered = hover?.spot?.joint ?? jointOf(sketch, hover?.part);
  const atFault = sketch.joints.filter(({ name, ends }) =>
    knee ? name === knee : ends.some(({ kind, element }) => kind !== 'point' && where.includes(element)),
  );
  const isNamed = (joint: Joint) =>
    isLettered(joint.name) ||
    [chosen, hovered, ...(jam ? [] : atFault)].includes(joint) ||
    (board.selection?.kind === 'element' && joint.bodies.includes(board.selection.name));
  const ringOf = (joint: Joint) => {
    if (samePart(partFor(joint), board.selection) || joint.name === dragged) return 'chosen';
    return joint === hovered ? 'hovered' : 'idle';
  };
  return (
    <g class="overlay">
      {jam && !board.simulation.failure && <Skeleton gestures={gestures} poses={jam} kind="jam" />}
      {dragged && <Skeleton gestures={gestures} poses={poses} kind="draft" />}
      {atFault.map((joint) => (
        <g key={joint.name}>
          <Ring at={placeOf(joint, jam)} kind="at-fault" />
          {jam && <Words at={plus(placeOf(joint, jam), [15, 18])} kind="at-fault" text={joint.name} />}
        </g>
      ))}
      {sketch.joints.map((joint) => (
        <g key={joint.name} data-joint={joint.name}>
          <Ring at={placeOf(joint)} kind={ringOf(joint)} />
        </g>
      ))}
      {sketch.joints.filter(isNamed).map((joint) => (
        <Words key={joint.name} at={plus(placeOf(joint), [13, -17])} kind="name" text={joint.name} />
      ))}
      <Measures gestures={gestures} poses={poses} />
      <Stroke gestures={gestures} />
      <Shaping gestures={gestures} poses={poses} />
      {place && <Ring at={camera.toPage(place)} kind="at-fault" />}
      <Hand gestures={gestures} poses={live} />
      {hover?.spot && !hover.spot.joint && <path class="aim" d={`${line([camera.toPage(hover.spot.at)])}h0`} />}
      {cursor && <path class="cursor" d={`${line([camera.toPage(cursor)])}m-22 0h14m16 0h14m-22-22v14m0 16v14`} />}
    </g>
  );
}
