import { useRef } from 'preact/hooks';
import { prefixed } from '../format';
import { lengthOf, minus, plus, times, unit, type Vector } from '../plane';
import { line, loop } from '../svg-paths';
import { inWorld, type Joint, type Linkage, type Load, type Poses, stateIn } from './linkage';
import { onPage, type Pen, toPixels } from './pen';

// In gauges.
const LONGEST_ARROW = 13;
const LOAD_ARROW = 7;
// The share of the largest force that the arrows' scale remembers from frame to frame, so that one jolt passes.
const FADING = 0.998;
// In newtons. Rounding errors in a linkage that carries nothing are not to be magnified.
const LEAST_FORCE = 1e-6;
// In pixels. Small shapes give a fine gauge, at which their forces could not be compared.
const CONTACT_GAUGE = 6;

/** The force on a joint's `a`, in the world's axes. */
export function forceOf(joint: Joint, poses: Poses): Vector {
  const { force, tension } = stateIn(poses, joint.name);
  if (Array.isArray(force)) return force as Vector;
  const span = minus(inWorld(poses, joint.b), inWorld(poses, joint.a));
  return typeof tension === 'number' && lengthOf(span) > 0 ? times(unit(span), tension) : [0, 0];
}

function Arrow({ from, force, length, label }: { from: Vector; force: Vector; length: number; label: boolean }) {
  const along = unit([force[0], -force[1]]);
  const at = (distance: number, side = 0) =>
    plus(plus(from, times(along, distance)), times([-along[1], along[0]], side));
  const head = Math.min(9, length);
  const [x, y] = plus(at(length), [28 * along[0], 11 * along[1]]);
  return (
    <>
      <path class="arrow-stem" d={line([from, at(length - head)])} />
      <path
        class="arrow-head"
        d={loop([at(length), at(length - head, 0.45 * head), at(length - head, -0.45 * head)])}
      />
      {label && (
        <text class="newtons" x={x} y={y}>
          {prefixed(lengthOf(force), 'N')}
        </text>
      )}
    </>
  );
}

/** Its length is fixed, and its size is written by it. */
export function LoadArrow({ load, pen }: { load: Load; pen: Pen }) {
  const force = stateIn(pen.poses, load.name).force as Vector | undefined;
  if (!force || !(lengthOf(force) > 0)) return null;
  return (
    <g {...pen.tag(load.name, 'applied')}>
      <Arrow from={onPage(pen, load.on)} force={force} length={LOAD_ARROW * pen.gauge} label />
    </g>
  );
}

/** A force that is to be drawn, at its place on the page. */
interface Reaction {
  name: string;
  from: Vector;
  force: Vector;
  touches?: boolean;
}

/** The force of a loaded point of a contact is drawn on the later of its two bodies, if that can move. */
function touchesOf({ contacts = [], bodies }: Linkage, { poses, scale }: Pen): Reaction[] {
  const isFixed = (name: string) => bodies.some((body) => body.fixed && body.name === name);
  return contacts.flatMap((name) => {
    const points = (stateIn(poses, name).points ?? []) as unknown as { b: string; point: Vector; force: Vector }[];
    return points
      .filter(({ force }) => lengthOf(force) > LEAST_FORCE)
      .map(({ b, point, force }) => ({
        name,
        from: toPixels(point, scale),
        force: times(force, isFixed(b) ? 1 : -1),
        touches: true,
      }));
  });
}

interface Props {
  linkage: Linkage;
  ofJoints?: boolean;
  ofContacts?: boolean;
  labelled: readonly string[];
  pen: Pen;
}

/** All to one scale. The longest, and those of `labelled`, have their size written by them. */
export function Reactions({ linkage, ofJoints, ofContacts, labelled, pen }: Props) {
  const all: Reaction[] = [
    ...(ofJoints ? linkage.joints : []).map((joint) => ({
      name: joint.name,
      from: onPage(pen, joint.a),
      force: forceOf(joint, pen.poses),
    })),
    ...(ofContacts ? touchesOf(linkage, pen) : []),
  ];
  const sizes = all.map(({ force }) => lengthOf(force));
  const largest = Math.max(0, ...sizes);
  const memory = useRef({ linkage, ofJoints, time: pen.poses.time, peak: 0 });
  const before = memory.current;
  const isSame = before.linkage === linkage && before.ofJoints === ofJoints;
  const kept = isSame ? before.peak * (before.time === pen.poses.time ? 1 : FADING) : 0;
  const peak = Math.max(largest, kept, LEAST_FORCE);
  memory.current = { linkage, ofJoints, time: pen.poses.time, peak };
  const gauge = Math.max(pen.gauge, linkage.contacts?.length ? Math.min(CONTACT_GAUGE, 1.4 * pen.gauge) : 0);
  const longest = sizes.findIndex((size) => size > 0.999 * largest);
  return (
    <g class="reactions">
      {all.map(({ name, from, force, touches }, index) => {
        const length = (LONGEST_ARROW * gauge * (sizes[index] as number)) / peak;
        const label = index === longest || labelled.includes(name);
        return (
          <g key={index}>
            {length > 2 && <Arrow from={from} force={force} length={length} label={label} />}
            {touches && <circle class="touch-point" cx={from[0]} cy={from[1]} r={2.5} />}
          </g>
        );
      })}
    </g>
  );
}
