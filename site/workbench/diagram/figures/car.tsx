import type { Gear } from 'wheelwork';
import { rotation } from '../drawing';
import { clamp, type Spin, STILL, scaled } from '../instant';
import { type Part, shaftAt } from '../parts';
import type { Figure } from './figure';
import { Drum, Ground, Rod, Wheel } from './wheels';

const CENTRES = 40;
const BAY = 46;
const FULL_TRAVEL_MM = 9;

const sleevesOf = ({ facts }: Part) => Object.entries((facts.sleeves ?? {}) as Record<string, Gear[]>);
const halfLength = (gearbox: Part) => (Math.max(1, sleevesOf(gearbox).length) * BAY) / 2 + 6;

/** From the side: each pair at its ratio, and the sleeves where the shift has them. */
export const gearbox: Figure = {
  shape(part) {
    const half = halfLength(part);
    return { half: [half, 60], ports: { input: { at: [-half, -CENTRES / 2] }, output: { at: [half, CENTRES / 2] } } };
  },
  Draw({ part, now, pose }) {
    const half = halfLength(part);
    const model = now.state?.models[part.name];
    const input = now.spin(shaftAt(part, 'input'));
    const [top, bottom] = [-CENTRES / 2, CENTRES / 2];
    const bays = sleevesOf(part).map(([sleeve, gears], index) => ({
      sleeve,
      gears,
      x: (index + 0.5) * BAY + 6 - half,
    }));
    const pairs = bays.flatMap(({ gears, x }) => gears.map((gear, side) => ({ gear, x: x + (side ? 16 : -16) })));
    return (
      <g>
        <g transform={pose.transform}>
          <rect class="housing" x={-half} y={-59} width={2 * half} height={118} rx={10} />
          <Rod from={-half} to={half - 4} y={top} />
          <Rod from={4 - half} to={half} y={bottom} />
          {pairs.map(({ gear, x }) => {
            const ratio = (part.facts.ratios as Record<string, number>)[gear] ?? 1;
            // Reverse leaves room for its idler.
            const room = ratio < 0 ? CENTRES - 9 : CENTRES;
            const pinion = room / (1 + Math.abs(ratio));
            const faces = { from: x - 5, to: x + 5 };
            return (
              <g key={gear} class={model?.gear === gear ? 'engaged' : undefined}>
                {ratio < 0 && (
                  <Drum
                    {...faces}
                    y={top + pinion + 4.5}
                    radius={9}
                    spin={scaled(input, -pinion / 9)}
                    metal="iron"
                    lines={6}
                  />
                )}
                <Drum {...faces} y={top} radius={pinion} spin={input} metal="steel" />
                <Drum
                  {...faces}
                  y={bottom}
                  radius={room - pinion}
                  spin={scaled(input, -1 / ratio)}
                  metal="brass"
                  lines={14}
                />
              </g>
            );
          })}
          {bays.map(({ sleeve, x, gears }) => {
            const at = x + 6 * clamp((model?.sleeves[sleeve] ?? 0) / FULL_TRAVEL_MM, -1, 1);
            const rubs = model?.phase === 'sync' && gears.includes(model.target);
            return (
              <g key={sleeve} class={rubs ? 'rubbing' : model && gears.includes(model.gear) ? 'engaged' : undefined}>
                <Drum from={at - 5} to={at + 5} y={bottom} radius={8} spin={STILL} metal="iron" lines={0} />
              </g>
            );
          })}
        </g>
        {pairs.map(({ gear, x }) => {
          const [across, down] = pose.place([x, -50]);
          return (
            <text key={gear} class="note" x={across} y={down}>
              {gear}
            </text>
          );
        })}
      </g>
    );
  },
};

/** A car that faces right, with its wheels on the line y = 16.5. */
export function Car({ spin }: { spin: Spin }) {
  return (
    <>
      <path class="steel" d="M-39 8v-11q0-4 4-6l7-8q2-2 6-2h24q4 0 7 3l9 9l16 3q6 1 6 6v6Z" />
      <path class="hollow" d="M-29-8l5-7h11v7ZM-10-8v-7h12q2 0 4 2l5 5Z" />
      {[-23, 24].map((x) => (
        <Wheel key={x} at={[x, 8]} radius={8.5} spin={spin} metal="iron" />
      ))}
    </>
  );
}

export const transaxle: Figure = {
  shape: () => ({ half: [44, 22] }),
  Draw({ part, now }) {
    const spin = scaled(now.spin(part, 'distance'), -1 / Number(part.facts.tyre_radius));
    return (
      <g>
        <Ground half={44} transform="translate(0 17)" />
        <Car spin={spin} />
      </g>
    );
  },
};

export const pedal: Figure = {
  shape: () => ({ half: [20, 22] }),
  Draw: ({ part, now }) => (
    <g>
      <Ground half={20} transform="translate(0 17)" />
      <g transform={`translate(-14 13) ${rotation(1 - 0.85 * now.number(part, 'value'))}`}>
        <Rod from={0} to={30} />
        <rect class="iron" x={16} y={-5.5} width={19} height={5} rx={2} />
        <circle class="axle" r={3.5} />
      </g>
    </g>
  ),
};
