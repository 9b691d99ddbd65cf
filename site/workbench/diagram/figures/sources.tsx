import { curvedArrow, line, polar } from '../drawing';
import { range, STILL, sharpness } from '../instant';
import { shaftAt } from '../parts';
import { type Figure, roundShape } from './figure';
import { Drum, Ground, Rod, Wheel } from './wheels';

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
