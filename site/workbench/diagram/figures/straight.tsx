import { chevron } from '../drawing';
import { clamp, STILL } from '../instant';
import { shaftAt } from '../parts';
import { stretchOf } from '../readings';
import { offsetOf } from '../travel';
import { backlashOf, coil, FixedEnds, gripOf, Heat, liftOf } from './couplings';
import { axialShape, type Figure, roundShape } from './figure';
import { Bar, Marks } from './tracks';
import { Drum, Ground, Rod } from './wheels';

// The forms that kinds take on a straight axis. Each is exported under its kind's name.

export const force: Figure = {
  shape: roundShape(20),
  Draw({ part, now }) {
    const sense = Math.sign(now.number(part, 'force'));
    return (
      <g>
        <circle class="dial" r={20} />
        {sense === 0 ? (
          <circle class="axle" r={3} />
        ) : (
          <path class="effort" d={`M-12 0H12${chevron([12 * sense, 0], [sense, 0], 5.5)}`} />
        )}
      </g>
    );
  },
};

/** A ram. */
export const drive: Figure = {
  shape: () => ({ half: [36, 22], ports: { on: { at: [36, 0] } } }),
  Draw: ({ part, now, pose }) => (
    <g transform={pose.transform}>
      <Ground half={22} transform="translate(-13 17)" />
      <path class="iron" d="M-30 17l3-7h28l3 7Z" />
      <Bar from={6} to={36} travel={now.travel(shaftAt(part, 'on'))} sense={pose.sense} metal="brass" />
      <Drum from={-31} to={5} radius={11} spin={STILL} metal="iron" lines={0} />
      {[-35, 4].map((x) => (
        <Drum key={x} from={x} to={x + 5} radius={13} spin={STILL} metal="iron" lines={0} />
      ))}
    </g>
  ),
};

/** A dashpot. */
export const drag: Figure = {
  shape: () => ({ half: [28, 17], ports: { on: { at: [-28, 0] } } }),
  Draw({ part, now, pose }) {
    const piston = 3 + 0.6 * pose.sense * offsetOf(now.travel(shaftAt(part, 'on')));
    return (
      <g transform={pose.transform}>
        <Ground half={16} transform="translate(22.5 0) rotate(-90)" />
        <rect class="bath" x={-16} y={-11} width={38} height={22} rx={2} />
        <Rod from={-28} to={piston} />
        <Drum from={piston - 2.5} to={piston + 2.5} radius={9} spin={STILL} metal="iron" lines={0} />
      </g>
    );
  },
};

/** Two pads on a rail. */
export const brake: Figure = {
  shape: () => ({ half: [28, 24] }),
  Draw({ part, now }) {
    const [grip, lift] = [gripOf(part, now), liftOf(part, now)];
    return (
      <g>
        <Bar from={-28} to={28} travel={now.travel(shaftAt(part, 'on'))} sense={1} />
        {[1, -1].map((side) => (
          <g key={side} transform={`scale(1 ${side})`}>
            <Ground half={12} transform="translate(0 18.5)" />
            <rect class="steel" x={-2} y={10 + lift} width={4} height={8.5 - lift} />
            <rect class="iron" x={-12} y={7.5 + lift} width={24} height={3.5} />
            <rect class={`lining ${grip}`} x={-11} y={4.5 + lift} width={22} height={3} />
            {grip === 'slipping' && <Heat at={[12 * side, 7]} toward={side > 0 ? -0.7 : -2.4} />}
          </g>
        ))}
      </g>
    );
  },
};

/** Jaws on `b` that grip the rail `a`. */
export const clutch: Figure = {
  shape: () => axialShape([38, 19]),
  Draw({ part, now, pose }) {
    const [grip, lift] = [gripOf(part, now), liftOf(part, now)];
    return (
      <g transform={pose.transform}>
        <Bar from={-38} to={8} travel={now.travel(shaftAt(part, 'a'))} sense={pose.sense} />
        <Bar from={18} to={38} travel={now.travel(shaftAt(part, 'b'))} sense={pose.sense} metal="brass" />
        <path class="brass" d={`M-16 ${-7.5 - lift}v-5h35V${12.5 + lift}h-35v-5h29V${-7.5 - lift}Z`} />
        {[1, -1].map((side) => (
          <g key={side} transform={`scale(1 ${side})`}>
            <rect class={`lining ${grip}`} x={-15} y={4.5 + lift} width={21} height={3} />
            {grip === 'slipping' && <Heat at={[-17, 7]} toward={-2.4} />}
          </g>
        ))}
        <FixedEnds part={part} at={38} />
      </g>
    );
  },
};

const RATCHET = 9;

/** A pawl on `b` over the teeth of `a`, as `b` sees them. */
export const freewheel: Figure = {
  shape: () => axialShape([38, 22]),
  Draw({ part, now, pose }) {
    const [a, b] = [now.travel(shaftAt(part, 'a')), now.travel(shaftAt(part, 'b'))];
    const { scale } = shaftAt(part, 'a') ? a : b;
    const locked = now.of(part).locked;
    return (
      <g transform={pose.transform}>
        <g class="steel" transform={`translate(-13 0) scale(${pose.sense} 1)`}>
          <Marks
            from={RATCHET - 25}
            to={25}
            mark={`m0-4v-5l${-RATCHET} 5Z`}
            shift={(a.position - b.position) * scale}
            pitch={RATCHET}
            sweep={(a.sweep - b.sweep) * scale}
          />
          <rect x={-25} y={-4} width={50} height={8} />
          <path class={locked ? 'pawl locked' : 'pawl open'} d={locked ? 'M8-17L-3-6' : 'M8-17L-6-11'} />
        </g>
        <Bar from={20} to={38} travel={b} sense={pose.sense} metal="brass" />
        <path class="brass" d="M-25-21h46v25h-5v-20h-41Z" />
        <FixedEnds part={part} at={38} />
      </g>
    );
  },
};

const SQUEEZE = 12;

/** Its change of length is magnified: the largest so far fills the room. The play is a peg in a slot. */
export const spring: Figure = {
  shape: (part) => axialShape([backlashOf(part) > 0 ? 56 : 42, 17]),
  Draw({ part, now, pose }) {
    const [play, stretch] = [backlashOf(part) / 2, stretchOf(part, now)];
    const taken = clamp(stretch, -play, play);
    const half = play > 0 ? 56 : 42;
    // The coil grows when the end on the right moves away to the right.
    const end = 25 - (half - 42) + SQUEEZE * pose.sense * now.shareOfPeak(part, stretch - taken);
    const start = 6 - half;
    const [near, far] = coil(start, end, 0);
    const peg = half - 15 + (6 * pose.sense * taken) / play;
    return (
      <g transform={pose.transform}>
        <Rod from={-half} to={start} />
        <Rod from={end} to={half} />
        <path class="wire far" d={far} />
        <path class="wire" d={near} />
        {[start - 3, end].map((x, index) => (
          <Drum key={index} from={x} to={x + 3} radius={15} spin={STILL} metal="steel" lines={0} />
        ))}
        {play > 0 && (
          <>
            <rect class="brass" x={half - 27} y={-7} width={24} height={14} rx={4} />
            <rect class="hollow" x={half - 24} y={-3.5} width={18} height={7} rx={3.5} />
            <circle class={Math.abs(stretch) >= play ? 'lining locked' : 'lining open'} cx={peg} r={3} />
          </>
        )}
        <FixedEnds part={part} at={half} />
      </g>
    );
  },
};
