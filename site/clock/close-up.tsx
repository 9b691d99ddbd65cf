import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { ClockFacts, Outline } from './facts';
import type { Keeper } from './keeper';
import { toDegrees } from './units';

// The drawing's unit. Browsers round away the detail of shapes that are measured in metres.
const WHEEL_RADIUS = 100;
const SPOKES = 6;

function drawingOf({ outlines, pivot }: ClockFacts) {
  const radii = outlines.wheel.map((point) => Math.hypot(...point));
  const scale = WHEEL_RADIUS / Math.max(...radii);
  const pointsOf = (outline: Outline) => outline.map(([x, y]) => `${x * scale},${y * scale}`).join(' ');
  // A pallet's outline starts and ends at its heel, which never enters the wheel. The arm joins that to the pivot.
  const armTo = (pallet: Outline): Outline => [[0, 0], ...pallet.slice(0, 1), ...pallet.slice(-1)];
  return {
    wheel: pointsOf(outlines.wheel),
    rim: Math.min(...radii) * scale - 7,
    pivot: pivot.map((coordinate) => coordinate * scale) as [number, number],
    pallets: outlines.pallets.map((pallet) => ({ face: pointsOf(pallet), arm: pointsOf(armTo(pallet)) })),
  };
}

/** The outlines that the core collides, drawn flat. The pallet that a tooth last landed on has the accent colour. */
export function CloseUp({ keeper }: { keeper: Keeper }) {
  const { simulation, facts, design } = keeper;
  const wheel = useRef<SVGGElement>(null);
  const anchor = useRef<SVGGElement>(null);
  const drawing = useMemo(() => drawingOf(facts), [facts]);

  useLayoutEffect(() => {
    const pose = () => {
      const { escapement, pendulum } = keeper.design;
      const paths = [`elements.${escapement}.wheel_angle`, `elements.${pendulum}.angle`];
      const [wheelAngle = 0, swing = 0] = simulation.machine.watch(paths)();
      // After some days the angle is too large for the single precision of a transform.
      wheel.current?.setAttribute('transform', `rotate(${toDegrees(wheelAngle) % 360})`);
      anchor.current?.setAttribute('transform', `rotate(${toDegrees(swing)})`);
    };
    const undos = [
      simulation.on('frame', pose),
      simulation.on('change', pose),
      simulation.on('event', (event) => {
        if (event.type !== 'machine:impact' || event.cause !== 'landing') return;
        anchor.current?.setAttribute('data-landed', String(event.wall));
      }),
    ];
    pose();
    return () => {
      for (const undo of undos) undo();
    };
  }, [simulation]);

  // The model is mirrored where its hands would go anticlockwise.
  const isMirrored = design.sense * (design.turns.get(design.minutes ?? '') ?? 0) > 0;
  const top = drawing.pivot[1] + 8;
  return (
    <svg class="close-up" viewBox={`-100 ${-top} 200 ${top - 38}`} role="img" aria-label="The escapement, close up">
      <g transform={`scale(${isMirrored ? -1 : 1} -1)`}>
        <g class="escape-wheel" ref={wheel}>
          <polygon points={drawing.wheel} />
          <circle r={drawing.rim} />
          {Array.from({ length: SPOKES }, (_, spoke) => (360 * spoke) / SPOKES).map((angle) => (
            <line key={angle} y2={drawing.rim + 2} transform={`rotate(${angle})`} />
          ))}
        </g>
        <g transform={`translate(${drawing.pivot.join(' ')})`}>
          <g class="anchor" ref={anchor}>
            {drawing.pallets.map(({ face, arm }, side) => (
              <g key={face}>
                <polygon class="arm" points={arm} />
                <polygon class={`pallet-${side}`} points={face} />
              </g>
            ))}
            <circle r={4} />
          </g>
        </g>
      </g>
    </svg>
  );
}
