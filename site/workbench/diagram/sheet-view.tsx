import { moveTo } from './drawing';
import type { Instant } from './instant';
import type { Sheet } from './layout/sheet';
import { Caption } from './marks';
import { NetworkView } from './network-view';
import { PlaneView } from './scenes/plane-view';

export function SheetView({ sheet: { scenes, plans }, now }: { sheet: Sheet; now: Instant }) {
  return (
    <>
      {scenes.map((scene, index) => {
        // Where things are is in the state alone.
        const placed = scene.parts.every((part) => Object.keys(now.of(part)).length > 0);
        return (
          <g key={index} transform={moveTo(scene.at)}>
            <svg aria-hidden="true" width={scene.window[0]} height={scene.window[1]}>
              {placed && <PlaneView scene={scene} now={now} />}
            </svg>
            {scene.labels.map((label) => (
              <Caption key={label.part.name} label={label} now={now} />
            ))}
          </g>
        );
      })}
      {plans.map((plan, index) => (
        <g key={index} transform={moveTo(plan.at)}>
          <NetworkView plan={plan} now={now} />
        </g>
      ))}
    </>
  );
}
