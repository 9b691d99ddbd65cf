import type { Camera } from '../input/camera';

/** Squared paper, whose finest lines are those that the tools snap to. */
export function Grid({ camera }: { camera: Camera }) {
  const { step, scale, size } = camera;
  const origin = camera.toPage([0, 0]);
  // The heavier lines fall on round numbers: 50 mm for 10, and 100 mm for 20 or 50.
  const heavy = step.toExponential().startsWith('5') ? 10 : 5;
  const ruled = (pitch: number) =>
    ([0, 1] as const).flatMap((axis) => {
      const first = ((origin[axis] % pitch) + pitch) % pitch;
      return Array.from({ length: Math.ceil((size[axis] - first) / pitch) }, (_, index) => {
        const at = Math.round(first + index * pitch - 0.5) + 0.5;
        return axis === 0 ? `M${at} 0V${size[1]}` : `M0 ${at}H${size[0]}`;
      });
    });
  return (
    <svg class="grid" aria-hidden="true">
      <path class="fine" d={ruled(step * scale).join('')} />
      <path d={ruled(heavy * step * scale).join('')} />
    </svg>
  );
}
