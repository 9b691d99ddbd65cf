import type { Vector } from '../../../shell/plane';
import { arc, line, moveTo, polar, rotation } from '../drawing';
import { clamp, type Instant, range, STILL, TURN } from '../instant';
import { type Part, shaftAt } from '../parts';
import { isSlipping } from '../readings';
import { axialShape, type Figure, roundShape } from './figure';
import { Drum, Ground, Ring, Rod, Turning, Wheel } from './wheels';

export const gripOf = (part: Part, now: Instant) =>
  now.of(part).locked ? 'locked' : isSlipping(part, now) ? 'slipping' : 'open';
export const liftOf = (part: Part, now: Instant) => (now.number(part, 'engagement') > 0 ? 0 : 3.5);

/** The ground, at each end of an axial figure that has no shaft. */
export function FixedEnds({ part, at }: { part: Part; at: number }) {
  return (
    <>
      {!shaftAt(part, 'a') && <Ground half={15} transform={`translate(${-at} 0) rotate(90)`} />}
      {!shaftAt(part, 'b') && <Ground half={15} transform={`translate(${at} 0) rotate(-90)`} />}
    </>
  );
}

/** Short rays, for friction that makes heat. */
export function Heat({ at, toward }: { at: Vector; toward: number }) {
  const rays = [-0.7, 0, 0.7].map((spread) => line([polar(3, toward + spread), polar(7.5, toward + spread)]));
  return <path class="heat" d={rays.join('')} transform={moveTo(at)} />;
}

export const clutch: Figure = {
  shape: () => axialShape([24, 31]),
  Draw({ part, now, pose }) {
    const [grip, lift] = [gripOf(part, now), liftOf(part, now)];
    return (
      <g transform={pose.transform}>
        {['a', 'b'].map((role, index) => (
          <g key={role} transform={`scale(${2 * index - 1} 1)`}>
            <Rod from={lift + 4} to={24} />
            <Drum from={lift + 10} to={lift + 16} radius={9} endRadius={6} spin={STILL} metal="steel" lines={0} />
            <Drum from={lift + 2.5} to={lift + 10} radius={23} spin={now.spin(shaftAt(part, role))} metal="steel" />
            <rect class={`lining ${grip}`} x={lift} y={-21} width={2.5} height={42} />
          </g>
        ))}
        {grip === 'slipping' && [1, -1].map((side) => <Heat key={side} at={[0, -23 * side]} toward={1.57 * side} />)}
        <FixedEnds part={part} at={24} />
      </g>
    );
  },
};

export const brake: Figure = {
  shape: () => ({ half: [32, 19], ports: { on: { at: [0, 0], reach: 32 } } }),
  Draw({ part, now }) {
    const [grip, lift] = [gripOf(part, now), liftOf(part, now)];
    return (
      <g>
        <Wheel radius={15} spin={now.spin(shaftAt(part, 'on'))} metal="steel" />
        {[1, -1].map((side) => (
          <g key={side} transform={`scale(${side} 1)`}>
            <Rod from={19 + lift} to={27} />
            <Ground half={10} transform="translate(27 0) rotate(-90)" />
            <g transform={`translate(${lift} 0)`}>
              <path class="shoe" d={arc(19, -0.8, 0.8)} />
              <path class={`shoe-lining ${grip}`} d={arc(16.6, -0.78, 0.78)} />
            </g>
            {grip === 'slipping' && <Heat at={polar(16, 0.9)} toward={1.3} />}
          </g>
        ))}
      </g>
    );
  },
};

export const drag: Figure = {
  shape: () => ({ half: [19, 22] }),
  Draw({ part, now }) {
    const vanes = range(4).map((vane) => line([[0, 0], polar(13, (vane * TURN) / 4)]));
    return (
      <g>
        <Ground half={15} transform="translate(0 17.5)" />
        <circle class="bath" r={17} />
        <g class="iron">
          <Turning spin={now.spin(shaftAt(part, 'on'))} count={4} blur={[0, 13]}>
            <path class="vanes" d={vanes.join('')} />
          </Turning>
        </g>
        <circle class="axle" r={3} />
      </g>
    );
  },
};

const COILS = 5;
const COIL_STEPS = 16;

/** The near and the far strands of a helix. */
export function coil(from: number, to: number, twist: number): [string, string] {
  const strands: [string, string] = ['', ''];
  const windings = COILS * TURN + clamp(twist, -3 * TURN, 3 * TURN);
  const at = (step: number): Vector => {
    const share = step / (COILS * COIL_STEPS);
    return [to + (from - to) * share, -13 * Math.sin(windings * share)];
  };
  for (const step of range(COILS * COIL_STEPS)) {
    strands[Math.cos((windings * (step + 0.5)) / (COILS * COIL_STEPS)) > 0 ? 0 : 1] += line([at(step), at(step + 1)]);
  }
  return strands;
}

export const backlashOf = (spring: Part) => Number(spring.facts.backlash ?? 0);

/** Drawn as `b` sees it, so that only the twist shows. The play is a peg in a fork, whose width is the backlash. */
export const spring: Figure = {
  shape: (part) => axialShape([backlashOf(part) > 0 ? 46 : 34, 22]),
  Draw({ part, now, pose }) {
    const [play, twist] = [backlashOf(part) / 2, now.number(part, 'twist')];
    const taken = clamp(twist, -play, play);
    const half = play > 0 ? 46 : 34;
    const start = half - 58;
    const [near, far] = coil(start, half - 10, twist - taken);
    const touch = Math.abs(twist) >= play ? 'locked' : 'open';
    return (
      <g transform={pose.transform}>
        <Rod from={-half} to={4 - half} />
        <Rod from={half - 4} to={half} />
        <path class="wire far" d={far} />
        <path class="wire" d={near} />
        {play > 0 && (
          <>
            <path class="brass" d={`M${start} -20h-21v5.5h15v29h-15v5.5h21Z`} />
            <rect class={`lining ${touch}`} x={10 - half} y={(-11 * taken) / play - 3.5} width={14} height={7} rx={2} />
          </>
        )}
        <Drum from={4 - half} to={10 - half} radius={17} spin={now.spin(shaftAt(part, 'a'))} metal="steel" />
        <Drum from={half - 10} to={half - 4} radius={17} spin={now.spin(shaftAt(part, 'b'))} metal="steel" />
        <FixedEnds part={part} at={half} />
      </g>
    );
  },
};

const SPRAGS = 7;

/** `a` is the inner race. The sprags stand up when they wedge. */
export const freewheel: Figure = {
  shape: roundShape(31),
  Draw({ part, now }) {
    const outer = now.spin(shaftAt(part, 'b'));
    const grip = now.of(part).locked ? 'locked' : 'open';
    return (
      <g>
        <Ring radius={22} spin={outer} metal="steel" />
        <g class={`lining ${grip}`}>
          <Turning spin={outer} count={SPRAGS} blur={[13, 22]}>
            {range(SPRAGS).map((sprag) => (
              <ellipse
                key={sprag}
                rx={5}
                ry={2.5}
                transform={`${rotation((sprag * TURN) / SPRAGS)} translate(17.5 0) ${rotation(grip === 'locked' ? 0.4 : 1.1)}`}
              />
            ))}
          </Turning>
        </g>
        <Wheel radius={13} spin={now.spin(shaftAt(part, 'a'))} metal="brass" />
      </g>
    );
  },
};
