import { useRef } from 'preact/hooks';
import { prefixed } from '../format';
import { lengthOf, minus, plus, times, unit, type Vector } from '../plane';
import { line, loop } from '../svg-paths';
import { inWorld, type Joint, type Load, type Poses, stateIn } from './linkage';
import { onPage, type Pen } from './pen';

// In gauges.
const LONGEST_ARROW = 13;
const LOAD_ARROW = 7;
// The share of the largest force that the arrows' scale remembers from frame to frame, so that one jolt passes.
const FADING = 0.998;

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

/** All to one scale. The longest, and those of `labelled`, have their size written by them. */
export function JointForces({ joints, labelled, pen }: { joints: Joint[]; labelled: readonly string[]; pen: Pen }) {
  const forces = joints.map((joint) => forceOf(joint, pen.poses));
  const sizes = forces.map(lengthOf);
  const largest = Math.max(0, ...sizes);
  const memory = useRef({ joints, time: pen.poses.time, peak: 0 });
  const before = memory.current;
  const kept = before.joints === joints ? before.peak * (before.time === pen.poses.time ? 1 : FADING) : 0;
  // Rounding errors in a linkage that carries nothing are not to be magnified.
  const peak = Math.max(largest, kept, 1e-6);
  memory.current = { joints, time: pen.poses.time, peak };
  const longest = sizes.findIndex((size) => size > 0.999 * largest);
  return (
    <g class="reactions">
      {joints.map((joint, index) => {
        const length = (LONGEST_ARROW * pen.gauge * (sizes[index] as number)) / peak;
        const label = index === longest || labelled.includes(joint.name);
        return (
          length > 2 && (
            <Arrow
              key={joint.name}
              from={onPage(pen, joint.a)}
              force={forces[index] as Vector}
              length={length}
              label={label}
            />
          )
        );
      })}
    </g>
  );
}
