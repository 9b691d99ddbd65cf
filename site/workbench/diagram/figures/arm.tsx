import type { Point } from '../../../shell/geometry';
import type { Vector } from '../../../shell/plane';
import { axesOf, type Pose } from '../../../shell/pose';
import { line, loop, moveTo, polar } from '../drawing';
import { range, TURN } from '../instant';
import type { Part } from '../parts';
import { type Figure, roundShape } from './figure';
import { Wheel } from './wheels';

/** A link's Denavit-Hartenberg parameters. */
interface Link {
  d?: number;
  a?: number;
  alpha?: number;
}

const ORIGIN: Point = [0, 0, 0];
// The arm's full reach in the drawing, and the room round that for a joint.
const REACH = 110;
const ROOM = 8;
// The radius of the ground's disc, as a share of the reach.
const FLOOR = 0.6;
// The view, in radians: turned from the world's -y towards its x, and raised.
const AZIMUTH = 0.4;
const ELEVATION = 0.35;

const linksOf = ({ settings }: Part) => (settings.links ?? []) as Link[];

/** A parallel projection, with the world's z up the page. */
function projected([x, y, z]: Point, scale: number): Vector {
  const depth = y * Math.cos(AZIMUTH) - x * Math.sin(AZIMUTH);
  return [
    scale * (x * Math.cos(AZIMUTH) + y * Math.sin(AZIMUTH)),
    -scale * (z * Math.cos(ELEVATION) + depth * Math.sin(ELEVATION)),
  ];
}

/** For each link: where it starts, where its two lengths meet at a right angle, and its frame's origin. */
export function limbsOf(part: Part, poses: Pose[]): [Point, Point, Point][] {
  const isModified = part.settings.convention === 'modified';
  return poses.map((pose, index) => {
    const { d = 0, a = 0 } = linksOf(part)[index] ?? {};
    const [x, , z] = axesOf(pose);
    // The last move to a link's frame is `a` along its x, or in the modified convention `d` along its z.
    const bend = pose.position.map((end, axis) => end - (isModified ? d * (z[axis] ?? 0) : a * (x[axis] ?? 0)));
    return [poses[index - 1]?.position ?? ORIGIN, bend as Point, pose.position];
  });
}

/** A sphere that holds the arm in every pose. Where the first link is an upright post, its centre is the post's top. */
function sphereOf(part: Part): { height: number; reach: number } {
  const links = linksOf(part);
  const { d: post = 0, alpha = 0 } = links[0] ?? {};
  const height = part.settings.convention === 'modified' && alpha !== 0 ? 0 : post;
  const lengths = links.map(({ d = 0, a = 0 }, index) => Math.hypot(index === 0 ? d - height : d, a));
  const reach = lengths.reduce((sum, length) => sum + length, 0);
  // The ground's disc must fit in too.
  return { height, reach: Math.max(reach, 1.2 * Math.abs(height)) || 1 };
}

/** A stick figure, with the shadow that a light straight above would cast on the ground. */
export const arm: Figure = {
  shape: () => ({ half: [REACH + ROOM, REACH + ROOM] }),
  Draw({ part, now }) {
    const { height, reach } = sphereOf(part);
    const onPage = ([x, y, z]: Point) => projected([x, y, z - height], REACH / reach);
    const limbs = limbsOf(part, Object.values((now.of(part).frame_poses ?? {}) as Record<string, Pose>));
    const points = limbs.flat();
    const joints = limbs.map((limb) => limb[part.settings.convention === 'modified' ? 2 : 0]);
    const floor = range(48).map((step) => onPage([...polar(FLOOR * reach, (step * TURN) / 48), 0]));
    return (
      <g>
        <path class="soil" d={loop(floor)} />
        <path class="far" stroke-width={3} d={line(points.map(([x, y]) => onPage([x, y, 0])))} />
        <g class="steel">
          <path class="fork-edge" d={line(points.map(onPage))} />
          <path class="fork" d={line(points.map(onPage))} />
        </g>
        {joints.map((joint, index) => (
          <circle key={index} class="brass" transform={moveTo(onPage(joint))} r={5.5} />
        ))}
      </g>
    );
  },
};

/** Along its axis: the rotor in its stator. */
export const motor: Figure = {
  shape: roundShape(27),
  Draw: ({ part, now }) => (
    <g>
      <circle class="iron" r={27} />
      <circle class="hollow" r={22.5} />
      <Wheel radius={20} spin={now.spin(part)} metal="brass" />
    </g>
  ),
};
