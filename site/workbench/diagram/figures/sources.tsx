import { arc, curvedArrow, line, polar, rotation } from '../drawing';
import { range, STILL, sharpness, TURN } from '../instant';
import { shaftAt } from '../parts';
import { type Figure, roundShape } from './figure';
import { Drum, Ground, Rod, Turning, Wheel } from './wheels';

export const shaft: Figure = {
  shape: roundShape(25),
  Draw: ({ part, now }) => <Wheel radius={25} spin={now.spin(part)} metal="steel" />,
};

export const torque: Figure = {
  shape: roundShape(20),
  Draw({ part, now }) {
    const sense = Math.sign(now.number(part, 'torque'));
    return (
      <g>
        <circle class="dial" r={20} />
        {sense !== 0 && <path class="effort" d={curvedArrow(12, 1.57 - 2.3 * sense, 1.57 + 2.3 * sense, 4)} />}
        <circle class="axle" r={3} />
      </g>
    );
  },
};

export const drive: Figure = {
  shape: () => ({ half: [30, 25], ports: { on: { at: [30, 0] } } }),
  Draw: ({ part, now, pose }) => (
    <g transform={pose.transform}>
      <Ground half={20} transform="translate(-6 20)" />
      <path class="iron" d="M-20 20l3-6h22l3 6Z" />
      <Rod from={14} to={30} />
      <Drum from={-29} to={-23} radius={11} endRadius={15} spin={STILL} metal="iron" lines={0} />
      <Drum from={-23} to={11} radius={16} spin={STILL} metal="iron" lines={18} />
      <Drum from={11} to={15} radius={18} spin={STILL} metal="iron" lines={0} />
      <Drum from={19} to={26} radius={8} spin={now.spin(shaftAt(part, 'on'))} metal="brass" lines={5} />
    </g>
  ),
};

const POLES = 3;

/** Along its axis: the wound rotor between its two magnets. The windings light up with the current. */
export const dcMotor: Figure = {
  shape: () => ({ half: [27, 32] }),
  Draw({ part, now }) {
    const current = Math.abs(now.shareOfPeak(part, now.number(part, 'current')));
    return (
      <g>
        <Ground half={22} transform="translate(0 28)" />
        <path class="iron" d="M-20 28l6-9h28l6 9Z" />
        {[-9, 9].map((x) => (
          <rect key={x} class="brass" x={x - 2.5} y={-31} width={5} height={8} rx={1.5} />
        ))}
        <circle class="iron" r={26} />
        <circle class="hollow" r={22.5} />
        <path class="magnet north" d={arc(20, Math.PI - 1.1, Math.PI + 1.1)} />
        <path class="magnet south" d={arc(20, -1.1, 1.1)} />
        <g class="brass">
          <Turning spin={now.spin(shaftAt(part, 'on'))} count={POLES} blur={[0, 16]}>
            {range(POLES).map((pole) => (
              <g key={pole} transform={rotation((pole * TURN) / POLES)}>
                <path class="steel" d={`${arc(16, -0.75, 0.75)}L10-8L12-2.5H0V2.5H12L10 8Z`} />
                <rect x={5} y={-5} width={6.5} height={10} rx={2} />
                <rect class="glow" x={5} y={-5} width={6.5} height={10} rx={2} opacity={0.7 * current} />
              </g>
            ))}
          </Turning>
        </g>
        <circle class="axle" r={3.2} />
      </g>
    );
  },
};

const CRANK = 9;
const CONNECTING_ROD = 30;

export const engine: Figure = {
  shape: () => ({ half: [22, 40], drop: -18 }),
  Draw({ part, now }) {
    const spin = now.spin(shaftAt(part, 'on'));
    const pin = polar(CRANK, spin.angle);
    const piston = pin[1] - Math.sqrt(CONNECTING_ROD ** 2 - pin[0] ** 2);
    const sharp = sharpness(spin, 1.5);
    const fins = range(5).map((fin) => `M-19 ${5 * fin - 50}h38`);
    return (
      <g>
        <path class="vanes" d={fins.join('')} />
        <path class="iron" d="M-14-56h28v39a22 22 0 1 1-28 0Z" />
        <path class="hollow" d="M-10-52h20v37a18 18 0 1 1-20 0Z" />
        <Wheel radius={14} spin={spin} metal="steel" />
        <rect class="steel blur" x={-9.5} y={-47} width={19} height={31} opacity={1 - sharp} />
        <g opacity={sharp}>
          <rect class="steel" x={-9.5} y={piston - 8} width={19} height={13} rx={1.5} />
          <path class="connecting-rod" d={line([pin, [0, piston]])} />
        </g>
      </g>
    );
  },
};
