import { lengthOf, minus, plus, times, type Vector } from '../plane';
import { line, moveTo, pair } from '../svg-paths';
import { Strip } from './bodies';
import type { Joint } from './linkage';
import { onPage, type Pen } from './pen';

const COIL_TURNS = 9;
// In pixels. A pin whose halves are further apart than this shows its gap.
const SEEN_GAP = 1.5;

/** The strokes under a line that mark it as the ground. */
export function hatching(from: number, to: number, y: number, size: number): string {
  // A guide can be far longer than the page.
  const pitch = Math.max(size, (to - from) / 400);
  const strokes = Array.from(
    { length: Math.max(0, Math.floor((to - from) / pitch)) },
    (_, index) => `M${pair([from + (index + 1) * pitch, y])}l${pair([-size, size])}`,
  );
  return `M${pair([from, y])}H${to}${strokes.join('')}`;
}

/** The bracket that holds a joint's end to the ground. */
export function Pedestal({ joint, above, pen }: { joint: Joint; above: boolean; pen: Pen }) {
  const g = pen.gauge;
  const d = `M${-2.3 * g} ${3.4 * g}L${-1.25 * g} ${-0.45 * g}A${1.33 * g} ${1.33 * g} 0 0 1 ${1.25 * g} ${-0.45 * g}L${2.3 * g} ${3.4 * g}Z`;
  return (
    <g {...pen.tag(joint.name, 'cast')} transform={`${moveTo(onPage(pen, joint.b))} rotate(${above ? 180 : 0})`}>
      <path class="solid" d={d} />
      <path class="earth" d={hatching(-3.2 * g, 3.25 * g, 3.4 * g, 0.8 * g)} />
    </g>
  );
}

export function PinHead({ at: [x, y], radius }: { at: Vector; radius: number }) {
  return (
    <>
      <circle class="pin-head" cx={x} cy={y} r={radius} />
      <circle class="pin-bore" cx={x} cy={y} r={0.36 * radius} />
    </>
  );
}

export function Pin({ joint, pen }: { joint: Joint; pen: Pen }) {
  const [a, b] = [onPage(pen, joint.a), onPage(pen, joint.b)];
  const radius = 0.72 * pen.gauge;
  return (
    <g {...pen.tag(joint.name)}>
      {lengthOf(minus(a, b)) > SEEN_GAP && (
        <>
          <path class="gap" d={line([a, b])} />
          <PinHead at={b} radius={radius} />
        </>
      )}
      <PinHead at={a} radius={radius} />
    </g>
  );
}

/** A parabola of about the rope's length: one of chord c and sag s is c + 8s²/3c long, and never sags past half. */
export function ropePath(from: Vector, to: Vector, length: number): string {
  const span = minus(to, from);
  const chord = lengthOf(span);
  const spare = Math.max(0, length - chord);
  const sag = Math.sqrt((3 * chord * spare) / 8 + spare ** 2 / 4);
  // It bows to the lower side of its chord, and the more straight down the slacker it is.
  const across: Vector = chord > 0 ? times([-span[1], span[0]], (span[0] < 0 ? -1 : 1) / chord) : [0, 1];
  const share = length > 0 ? spare / length : 0;
  const way = plus(times(across, 1 - share), [0, share]);
  return `M${pair(from)}Q${pair(plus(plus(from, times(span, 0.5)), times(way, 2 * sag)))} ${pair(to)}`;
}

export function coilPath(from: Vector, to: Vector, radius: number): string {
  const span = minus(to, from);
  const length = lengthOf(span) || 1;
  const lead = Math.min(0.15, (2 * radius) / length);
  const at = (share: number, side: number) =>
    plus(plus(from, times(span, share)), times([-span[1], span[0]], (side * radius) / length));
  const bends = Array.from({ length: 2 * COIL_TURNS }, (_, index) =>
    at(lead + ((1 - 2 * lead) * (index + 0.5)) / (2 * COIL_TURNS), index % 2 ? 1 : -1),
  );
  return line([from, at(lead, 0), ...bends, at(1 - lead, 0), to]);
}

/** A rod, a rope or a coil. */
export function Tie({ joint, pen }: { joint: Joint; pen: Pen }) {
  const { gauge, scale } = pen;
  const [a, b] = [onPage(pen, joint.a), onPage(pen, joint.b)];
  const rope = joint.kind === 'rope' ? ropePath(a, b, (joint.length ?? 0) * scale) : undefined;
  return (
    <g {...pen.tag(joint.name)}>
      <path class="reach" d={rope ?? line([a, b])} />
      {joint.kind === 'rod' && <Strip d={line([a, b])} width={0.8 * gauge} />}
      {joint.kind === 'coil' && <Strip d={coilPath(a, b, 1.4 * gauge)} width={0.25 * gauge} />}
      {rope && <path class="cord" d={rope} stroke-width={1 + 0.3 * gauge} />}
      {rope && <path class="cord-lay" d={rope} stroke-width={0.3 * gauge} />}
      <PinHead at={a} radius={0.62 * gauge} />
      <PinHead at={b} radius={0.62 * gauge} />
    </g>
  );
}
