import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Machine, MachineEvent } from 'wheelwork';
import type { Vector } from '../../shell/plane';
import type { Gestures } from '../input/gestures';

interface Impact {
  machine: Machine;
  at: number;
  point: Vector;
  impulse: number;
}

// Of the wall clock.
const SHOWN_S = 0.3;
const MOST_SHOWN = 48;
const WIDEST_PX = 18;

/** An impact has no force to draw, so a ring spreads from its place. Its area goes with the impulse. */
export function Impacts({ gestures: { board, camera } }: { gestures: Gestures }) {
  const { simulation } = board;
  const recent = useRef<Impact[]>([]);
  useLayoutEffect(
    () =>
      simulation.on('event', (event) => {
        const { type, at, a, point, impulse } = event as MachineEvent & Impact & { a?: string };
        if (type !== 'machine:impact' || a === undefined) return;
        recent.current = [...recent.current.slice(1 - MOST_SHOWN), { machine: simulation.machine, at, point, impulse }];
      }),
    [simulation],
  );
  const ageOf = ({ at }: Impact) => (simulation.machine.time - at) / (SHOWN_S * simulation.pace * simulation.speed);
  const shown = recent.current.filter((impact) => impact.machine === simulation.machine && ageOf(impact) < 1);
  const hardest = Math.max(...shown.map(({ impulse }) => impulse)) || 1;
  return (
    <g class="impacts">
      {shown.map((impact, index) => {
        const [x, y] = camera.toPage(impact.point);
        const radius = WIDEST_PX * Math.sqrt((Math.max(0, ageOf(impact)) * impact.impulse) / hardest);
        return <circle key={index} cx={x} cy={y} r={radius} opacity={1 - ageOf(impact)} />;
      })}
    </g>
  );
}
