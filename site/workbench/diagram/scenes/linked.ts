import { type Linkage, linkageOf, type Poses } from '../../../shell/linkage/linkage';
import { boundsOf } from '../../../shell/linkage/shapes';
import { minus, plus, times, type Vector } from '../../../shell/plane';
import { around, type Box } from '../layout/boxes';
import { isJoint, type Part } from '../parts';

// Room for the brackets and motors, as a share of the linkage's larger side.
const MARGIN = 0.05;

/** The bodies that have a joint, a named point or an outline, with all that holds them and acts on them. Nothing if there is none. */
export function linkageAmong(parts: Part[]): Linkage | undefined {
  const joints = parts.filter(isJoint);
  const held = new Set(joints.flatMap(({ settings }) => [settings.a, settings.b]));
  const isLinked = ({ name, settings, facts }: Part) =>
    held.has(name) || facts.outline !== undefined || Object.keys(settings.points ?? {}).length > 0;
  const drawn = [...parts, ...joints.flatMap(({ attached }) => attached)].filter(
    (part) => part.kind !== 'body' || isLinked(part),
  );
  const linkage = linkageOf({ elements: Object.fromEntries(drawn.map(({ name, facts }) => [name, facts])) });
  return linkage.bodies.length + linkage.joints.length > 0 ? linkage : undefined;
}

/** One that is held to the ground takes up all that it has swept, so that the view comes to rest. */
export function extentOfLinkage(linkage: Linkage, poses: Poses, before: Box | undefined): Box {
  const [least, most] = boundsOf(linkage, poses);
  const size = minus(most, least);
  const margin = MARGIN * Math.max(...size);
  const now = { at: times(plus(least, most), 0.5), half: plus(times(size, 0.5), [margin, margin] as Vector) };
  const isHeld = linkage.joints.some(({ kind, b }) => kind !== 'slider' && !b.body);
  return before && isHeld ? around([before, now]) : now;
}
