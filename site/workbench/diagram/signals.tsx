import { useContext, useMemo, useRef } from 'preact/hooks';
import { lengthOf, minus, plus, times, unit, type Vector } from '../../shell/plane';
import { chevron, moveTo, pair, rectangle } from './drawing';
import { clamp, type Instant } from './instant';
import type { Box } from './layout/boxes';
import { type Mounted, SIGN_ROOM } from './layout/consoles';
import type { Wire } from './layout/wiring';
import { Picture, Selection } from './marks';
import type { Part } from './parts';
import { Toggle } from './toggle';

const CORNER = 6;

/** With rounded corners. */
function pathOf(points: Vector[]): string {
  return points
    .map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before || !after) return `${before ? 'L' : 'M'}${pair(point)}`;
      const toward = (other: Vector) => {
        const step = minus(other, point);
        return pair(plus(point, times(step, Math.min(0.5, CORNER / lengthOf(step)))));
      };
      return `L${toward(before)}Q${pair(point)} ${toward(after)}`;
    })
    .join('');
}

function headOf(points: Vector[], size: number): string {
  const [before, tip] = points.slice(-2);
  return before && tip ? `${chevron(tip, unit(minus(tip, before)), size)}Z` : '';
}

export function Wires({ wires }: { wires: Wire[] }) {
  const { selected, lettering } = useContext(Selection);
  return useMemo(() => {
    const isLit = ({ parts }: Wire) => parts.some(({ name }) => name === selected);
    return (
      <g class="signals">
        {wires
          .toSorted((a, b) => Number(isLit(a)) - Number(isLit(b)))
          .map((wire, index) => (
            <g key={index} class={isLit(wire) ? 'signal lit' : 'signal'}>
              <path class={wire.sensed ? 'sensed' : undefined} d={pathOf(wire.points)} />
              <path class="head" d={headOf(wire.points, 3.2 * Math.sqrt(lettering))} />
            </g>
          ))}
      </g>
    );
  }, [wires, selected, lettering]);
}

export function SignalKey({ hidden }: { hidden: boolean }) {
  return (
    <p>
      <svg class="signal" viewBox="0 0 22 10" width={22} height={10} aria-hidden="true">
        <path d="M0 5h20" />
        <path class="head" d={`${chevron([21, 5], [1, 0], 3.2)}Z`} />
      </svg>
      {hidden ? 'Signal (select an element for more)' : 'Signal'}
    </p>
  );
}

/** Each is the block's answer to a step, as control engineers draw it, or else its usual sign. */
const SIGNS: Record<string, string> = {
  signal: 'M-8 0C-6-9-2-9 0 0S6 9 8 0',
  lag: 'M-8 6h2C-4-4 0-6 8-6',
  integral: 'M5-7C2-10 0.5-7 0 0S-2 10-5 7',
  sample: 'M-8 6h4v-5h4v-7h4v4h4',
  pid: 'M-8 7h2V-7C-5 0-4 3-1 2L8-4',
  rule: 'M0-8L8 0L0 8L-8 0Z',
};

/** The share of its limits, or else of its largest size so far, that a block's value has. */
function levelOf(block: Part, now: Instant): number {
  const value = now.number(block, 'value');
  const most = Math.max(...((block.settings.limits ?? []) as number[]).map(Math.abs));
  return most > 0 ? clamp(value / most, -1, 1) : now.shareOfPeak(block, value);
}

/** A block: the sign of its kind, over a bar that shows its value. A rule lights up as it fires. */
function Chip({ part, box, now }: { part: Part; box: Box; now: Instant }) {
  const { lettering } = useContext(Selection);
  const outline = rectangle(box, 7 * lettering);
  const fired = now.number(part, 'fired');
  const firedUnseen = useRef(fired);
  firedUnseen.current = Math.min(firedUnseen.current, fired);
  const isGauged = !now.swung && 'value' in now.of(part) && part.kind !== 'assembly';
  const place = plus(box.at, [(SIGN_ROOM / 2 + 3) * lettering - box.half[0], 0]);
  return (
    <Picture part={part}>
      <rect class="chip" {...outline} />
      {fired > firedUnseen.current && <rect key={fired} class="flash" {...outline} />}
      <g transform={`${moveTo(place)} scale(${lettering})`}>
        {part.kind === 'assembly' ? (
          <Toggle at={[0, 0]} />
        ) : (
          <path
            class={fired > 0 ? 'sign fired' : 'sign'}
            d={SIGNS[part.kind]}
            transform={isGauged ? 'translate(0 -4)' : undefined}
          />
        )}
        {isGauged && (
          <>
            <path class="gauge" d="M-9 11h18" />
            <path class="gauge level" d={`M0 11h${(9 * levelOf(part, now)).toFixed(1)}`} />
          </>
        )}
      </g>
    </Picture>
  );
}

export function Consoles({ consoles, now }: { consoles: Mounted[]; now: Instant }) {
  return (
    <>
      {consoles.map(({ box, chips }, index) => (
        <g key={index}>
          {chips.length > 1 && <rect class="bank" {...rectangle(box, 10)} />}
          {chips.map((chip) => (
            <Chip key={chip.part.name} {...chip} now={now} />
          ))}
        </g>
      ))}
    </>
  );
}
