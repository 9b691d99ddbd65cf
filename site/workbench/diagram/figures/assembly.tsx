import type { Vector } from '../../../shell/plane';
import { canOpen } from '../assemblies';
import { moveTo } from '../drawing';
import { STILL } from '../instant';
import { isAxis, isStraight, type Part } from '../parts';
import { meshedWith } from '../teeth';
import type { Figure } from './figure';
import { Wheel } from './wheels';

/** The sign that opens an assembly, or closes it. */
export function Toggle({ at, open }: { at: Vector; open?: boolean }) {
  return (
    <g class="toggle" transform={moveTo(at)}>
      <circle r={7.5} />
      <path d={open ? 'M-3.5 0h7' : 'M-3.5 0h7M0-3.5v7'} />
    </g>
  );
}

const everyMember = ({ members }: Part): Part[] => members.flatMap((member) => [member, ...everyMember(member)]);

/** A closed assembly: a casing, with its first shaft turning behind a window. */
export const assembly: Figure = {
  shape: () => ({ half: [36, 31] }),
  Draw({ part, now }) {
    const shaft = everyMember(part).find((member) => isAxis(member) && !isStraight(member));
    const spin = now.spin(shaft);
    const casing = { x: -36, y: -27, width: 72, height: 54, rx: 9 };
    return (
      <g>
        <rect class="shadow" {...casing} transform="translate(1.2 2)" />
        <rect class="steel" {...casing} />
        <rect class="rounding" {...casing} opacity={0.6} />
        {[-29.5, 29.5].flatMap((x) =>
          [-20.5, 20.5].map((y) => <circle key={`${x} ${y}`} class="iron" cx={x} cy={y} r={2} />),
        )}
        <rect class="dial" x={-25} y={-18} width={50} height={36} rx={12} />
        <Wheel at={[-8, 0]} radius={12} teeth={14} spin={spin} metal="brass" />
        <Wheel at={[11.7, 0]} radius={7.7} teeth={9} spin={meshedWith(spin, 14, 9, STILL)} metal="steel" />
        {canOpen(part) && <Toggle at={[30, -23]} />}
      </g>
    );
  },
};
