import type { ComponentChildren } from 'preact';
import type { Vector } from '../../../shell/plane';
import { arc, circle, curvedArrow, line, loop, moveTo, polar, rotation } from '../drawing';
import { clamp, range, type Spin, sharpness, TURN } from '../instant';
import { ADDENDUM, DEDENDUM, toothOutline } from '../teeth';

export type Metal = 'steel' | 'brass' | 'iron';

const SPOKES = 5;
const EDGE = 0.8;
const outlines = new Map<number, string>();

function toothPath(teeth: number, ring: boolean): string {
  const key = ring ? -teeth : teeth;
  if (!outlines.has(key)) outlines.set(key, loop(toothOutline(teeth, ring)));
  return outlines.get(key) ?? '';
}

/** A pattern that turns. Where it is too fast for the frames, it fades into the ring that it sweeps. */
export function Turning(props: { spin: Spin; count: number; blur: [number, number]; children: ComponentChildren }) {
  const { spin, count, blur, children } = props;
  const sharp = sharpness(spin, count);
  return (
    <>
      {sharp < 1 && <path class="blur" d={circle(blur[0]) + circle(blur[1])} opacity={1 - sharp} />}
      {sharp > 0 && (
        <g transform={rotation(spin.angle)} opacity={sharp}>
          {children}
        </g>
      )}
    </>
  );
}

/** A dot that shows the angle. With speed it draws out into a streak, and at last into an arrow that stands still. */
export function Mark({ spin, radius }: { spin: Spin; radius: number }) {
  const sharp = sharpness(spin, 1);
  const angle = spin.angle % TURN;
  const streak = clamp(spin.sweep, -3, 3) || 1e-3;
  const sense = Math.sign(spin.sweep);
  return (
    <>
      {sharp > 0 && (
        <path class="mark" d={arc(radius, angle - streak - 1e-3, angle)} opacity={sharp / (1 + Math.abs(streak))} />
      )}
      {sharp < 1 && (
        <path class="sense" d={curvedArrow(radius, 1.57 - 1.1 * sense, 1.57 + 1.1 * sense, 2.6)} opacity={1 - sharp} />
      )}
    </>
  );
}

function Teeth({
  teeth,
  radius,
  spin,
  ring,
  back,
}: {
  teeth: number;
  radius: number;
  spin: Spin;
  ring?: boolean;
  back: number;
}) {
  const module = (2 * radius) / teeth;
  const [root, tip] = ring
    ? [radius + DEDENDUM * module, radius - ADDENDUM * module]
    : [radius - DEDENDUM * module, radius + ADDENDUM * module];
  return (
    <>
      {sharpness(spin, teeth) < 1 && <path d={circle(root) + circle(back)} />}
      <Turning spin={spin} count={teeth} blur={[root, tip]}>
        <path
          d={toothPath(teeth, !!ring) + circle(back / module)}
          transform={`scale(${module})`}
          stroke-width={Math.min(EDGE / module, 0.4)}
        />
      </Turning>
    </>
  );
}

interface WheelProps {
  at?: Vector;
  /** Of the pitch circle, if it has teeth. */
  radius: number;
  teeth?: number;
  spin: Spin;
  metal: Metal;
}

export function Spokes({ radius, spin, width }: { radius: number; spin: Spin; width: number }) {
  const spoke = (angle: number) =>
    loop([
      polar(width * 0.7, angle - 1.57),
      polar(radius, angle - (0.4 * width) / radius),
      polar(radius, angle + (0.4 * width) / radius),
      polar(width * 0.7, angle + 1.57),
    ]);
  return (
    <Turning spin={spin} count={SPOKES} blur={[0, radius]}>
      <path
        class="spokes"
        d={range(SPOKES)
          .map((index) => spoke((index * TURN) / SPOKES))
          .join('')}
      />
    </Turning>
  );
}

/** A gear or a plain wheel, seen along its axis. A large one is crossed out, so that what lies under it shows. */
export function Wheel({ at = [0, 0], radius, teeth, spin, metal }: WheelProps) {
  const root = teeth ? radius * (1 - (2 * DEDENDUM) / teeth) : radius;
  const open = root > 19;
  const rim = open ? root - clamp(0.13 * root, 5.5, 7) : 0;
  const hub = Math.min(3.2, 0.45 * root);
  return (
    <g class={metal} transform={moveTo(at)}>
      <path class="shadow" d={circle(radius) + circle(rim)} transform="translate(1.2 2)" />
      {open && <Spokes radius={rim + 1} spin={spin} width={clamp(0.12 * root, 3.5, 5.5)} />}
      {teeth ? (
        <Teeth teeth={teeth} radius={radius} spin={spin} back={rim} />
      ) : (
        <path d={circle(radius) + circle(rim)} />
      )}
      {open && <circle r={clamp(0.2 * root, 6.5, 10)} />}
      {root > 8 && <Mark spin={spin} radius={open ? (root + rim) / 2 : 0.66 * root} />}
      <circle class="axle" r={hub} />
    </g>
  );
}

export const RING_RIM = 9;

/** A ring with its teeth, or its track, inside. */
export function Ring({ at = [0, 0], radius, teeth, spin, metal }: WheelProps) {
  const back = radius + RING_RIM;
  return (
    <g class={metal} transform={moveTo(at)}>
      <path class="shadow" d={circle(radius) + circle(back)} transform="translate(1.2 2)" />
      {teeth ? (
        <Teeth teeth={teeth} radius={radius} spin={spin} back={back} ring />
      ) : (
        <path d={circle(radius) + circle(back)} />
      )}
      <Mark spin={spin} radius={back - 3.2} />
    </g>
  );
}

interface DrumProps {
  /** Its left and right faces. */
  from: number;
  to: number;
  y?: number;
  radius: number;
  /** Of the right face, for a cone. */
  endRadius?: number;
  spin: Spin;
  metal: Metal;
  lines?: number;
}

/** A disc or a cone on the x axis, seen from the side. The lines on its rim travel as it turns. */
export function Drum({ from, to, y = 0, radius, endRadius = radius, spin, metal, lines = 10 }: DrumProps) {
  const across = (share: number): Vector[] => [
    [from, y + share * radius],
    [to, y + share * endRadius],
  ];
  const outline = loop([...across(-1), ...across(1).reverse()]);
  const sharp = sharpness(spin, lines);
  const facing = range(sharp > 0 ? lines : 0)
    .map((index) => spin.angle + (index * TURN) / lines)
    .filter((angle) => Math.cos(angle) > 0);
  return (
    <g class={metal}>
      <path d={outline} />
      <path class="rounding" d={outline} />
      <path class="lines" d={facing.map((angle) => line(across(-Math.sin(angle)))).join('')} opacity={sharp} />
    </g>
  );
}

export function Rod({ from, to, y = 0 }: { from: number; to: number; y?: number }) {
  return <rect class="steel" x={Math.min(from, to)} y={y - 2} width={Math.abs(to - from)} height={4} />;
}

/** The fixed frame: a line along x, hatched on the side of +y. */
export function Ground({ half, transform }: { half: number; transform: string }) {
  const strokes = range(Math.floor(half / 2.5)).map((index) => `M${5 * index - half + 5} 0l-5 5`);
  return <path class="ground" d={`M${-half} 0H${half}${strokes.join('')}`} transform={transform} />;
}
