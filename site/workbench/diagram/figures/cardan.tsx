import { line, loop, rotation } from '../drawing';
import { type Spin, sharpness } from '../instant';
import { shaftAt } from '../parts';
import { axialShape, type Figure } from './figure';
import { Drum, type Metal, Rod } from './wheels';

const ARM = 15;
const FORK = 17;
// More bend than this would not fit between the two links.
const MOST_BEND = 0.7;

/** A fork on the negative x axis, seen from the side, whose ends are `spread` from that axis. */
function Yoke({ spread, spin, metal }: { spread: number; spin: Spin; metal: Metal }) {
  const prong = (side: number) => `M${-FORK} 0Q${-FORK} ${side * spread} 0 ${side * spread}`;
  const d = prong(1) + prong(-1);
  return (
    <>
      <Rod from={-32} to={-FORK} />
      <g class={metal} opacity={0.35 + 0.65 * sharpness(spin, 2)}>
        <path class="fork-edge" d={d} />
        <path class="fork" d={d} />
      </g>
      <Drum from={-FORK - 8} to={-FORK} radius={6} spin={spin} metal={metal} lines={6} />
    </>
  );
}

/** Seen square to the plane of its two shafts. At an angle of 0 the fork of `a` lies in that plane. */
export const cardan: Figure = {
  shape: () => axialShape([34, 26]),
  Draw({ part, now, pose }) {
    const [a, b] = [now.spin(shaftAt(part, 'a')), now.spin(shaftAt(part, 'b'))];
    const bend = Math.min(Math.abs(Number(part.settings.angle)), MOST_BEND) / 2;
    const [spreadA, spreadB] = [ARM * Math.cos(a.angle), ARM * Math.sin(b.angle)];
    const [x, y] = [32 * Math.cos(bend), 32 * Math.sin(bend)];
    return (
      <g transform={pose.transform}>
        <g transform={`translate(0 ${-y})`}>
          <path
            class="steel"
            d={loop([
              [-34, y - 2],
              [-x, y - 2],
              [-x, y + 2],
              [-34, y + 2],
            ])}
          />
          <path
            class="steel"
            d={loop([
              [34, y - 2],
              [x, y - 2],
              [x, y + 2],
              [34, y + 2],
            ])}
          />
          {[spreadA, spreadB].map((spread, index) => (
            <g key={index} transform={`scale(${index ? -1 : 1} 1) ${rotation(bend)}`}>
              <path
                class="wire"
                d={line([
                  [0, -spread],
                  [0, spread],
                ])}
                opacity={sharpness(a, 2)}
              />
              <Yoke spread={spread} spin={index ? b : a} metal={index ? 'brass' : 'steel'} />
            </g>
          ))}
          <circle class="axle" r={3} />
        </g>
      </g>
    );
  },
};
