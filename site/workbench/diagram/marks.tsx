import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { canOpen } from './assemblies';
import { line, moveTo } from './drawing';
import { clamp, type Instant } from './instant';
import type { Label } from './layout/block';
import { shortName } from './layout/boxes';
import { TOGGLE_ROOM } from './layout/frames';
import { type Part, titleOf } from './parts';
import { readingOf } from './readings';
import { Toggle } from './toggle';

export const Selection = createContext<{
  selected?: string;
  cursor?: Label;
  lettering: number;
  hasVehicle?: boolean;
  /** None for a part's second label. */
  idOf(label: Label): string | undefined;
}>({
  lettering: 1,
  idOf: () => undefined,
});

/** What is drawn of a part. A click on it selects the part. */
export function Picture({
  part,
  lit,
  transform,
  children,
}: {
  part: Part;
  lit?: boolean;
  transform?: string;
  children: ComponentChildren;
}) {
  const { selected } = useContext(Selection);
  return (
    <g
      class={lit || selected === part.name ? 'picture selected' : 'picture'}
      data-name={part.name}
      transform={transform}
    >
      {children}
    </g>
  );
}

export function Leaders({ labels }: { labels: Label[] }) {
  const lines = labels.map(({ box: { at, half }, target }) => {
    const nearest = (axis: 0 | 1, share: number) =>
      clamp(target?.[axis] ?? 0, at[axis] - share * half[axis], at[axis] + share * half[axis]);
    return target ? line([target, [nearest(0, 0.5), nearest(1, 0.85)]]) : '';
  });
  return <path class="leader" d={lines.join('')} />;
}

/** A part's name and reading, which is also its entry in the list that the keyboard goes through. */
export function Caption({ label, now }: { label: Label; now: Instant }) {
  const { selected, cursor, lettering, hasVehicle, idOf } = useContext(Selection);
  const { part, box, form } = label;
  const isHeading = form === 'heading';
  const action = part.kind === 'assembly' && canOpen(part) ? (part.open ? ', open' : ', closed') : '';
  const [width, height] = box.half;
  return (
    <g
      id={idOf(label)}
      class={['caption', part.owner && 'on-frame', form && `on-${form}`, cursor === label && 'cursor']
        .filter(Boolean)
        .join(' ')}
      aria-hidden={idOf(label) ? undefined : true}
      role="option"
      aria-selected={selected === part.name}
      data-name={part.name}
      transform={moveTo(box.at)}
    >
      <title>{`${part.name}, ${part.kind.replace('_', ' ')}${action}`}</title>
      <rect x={1 - width} y={2 - height} width={2 * width - 2} height={2 * height - 3} rx={6} />
      {isHeading && (
        <g transform={`translate(${(TOGGLE_ROOM / 2 + 2) * lettering - width} 0) scale(${lettering})`}>
          <Toggle at={[0, 0]} open />
        </g>
      )}
      <text class="name" x={isHeading ? (TOGGLE_ROOM / 2) * lettering : 0} y={isHeading ? 0 : -6 * lettering}>
        {shortName(titleOf(part))}
      </text>
      {now.state && !isHeading && (
        <text class="reading" y={8 * lettering}>
          {readingOf(part, now, hasVehicle)}
        </text>
      )}
    </g>
  );
}
