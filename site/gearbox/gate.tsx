import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Gear } from 'wheelwork';
import { prefersStillness } from '../shell/transition';
import { gearName, gearSymbol } from './car';

interface Props {
  /** Each rail's gears: the one ahead, then the one behind. */
  rails: Gear[][];
  lever: Gear;
  onSelect(gear: Gear): void;
}

const ROWS = { ahead: '15%', neutral: '50%', behind: '85%' };
const THROW_MS = 200;

/** An H-pattern gate. Press a gear, or drag the knob to it. */
export function Gate({ rails, lever, onSelect }: Props) {
  const columnOf = (rail: number) => `${((rail + 0.5) * 100) / rails.length}%`;
  const placeOf = (gear: Gear) => {
    const rail = rails.findIndex((gears) => gears.includes(gear));
    if (rail < 0) return { left: '50%', top: ROWS.neutral };
    return { left: columnOf(rail), top: rails[rail]?.[0] === gear ? ROWS.ahead : ROWS.behind };
  };

  const knob = useRef<HTMLSpanElement>(null);
  const cameFrom = useRef(lever);
  useLayoutEffect(() => {
    const [from, to] = [placeOf(cameFrom.current), placeOf(lever)];
    cameFrom.current = lever;
    if (prefersStillness()) return;
    knob.current?.animate([from, { ...from, top: ROWS.neutral }, { ...to, top: ROWS.neutral }, to], THROW_MS);
  }, [lever]);

  const dragging = useRef(false);
  const grab = (event: PointerEvent, gear: Gear) => {
    if (event.button !== 0) return;
    // Not on click: a tap makes none while another finger holds the clutch.
    onSelect(gear);
    dragging.current = true;
    // A touch is captured by the button that it began on, which would hide the drag from the others.
    (event.currentTarget as Element).releasePointerCapture(event.pointerId);
    window.addEventListener('pointerup', () => (dragging.current = false), { once: true });
  };

  return (
    <fieldset class="gate" aria-label="Gear lever">
      <span class="gate-slot gate-across" style={{ insetInline: columnOf(0) }} />
      {rails.map((gears, rail) => (
        <span key={gears[0]} class="gate-slot gate-along" style={{ left: columnOf(rail) }} />
      ))}
      {[...rails.flat(), 0].map((gear) => (
        <button
          type="button"
          key={gear}
          style={placeOf(gear)}
          aria-label={`${gearSymbol(gear)}, ${gearName(gear)}`}
          aria-pressed={gear === lever}
          onClick={(event) => event.detail === 0 && onSelect(gear)}
          onPointerDown={(event) => grab(event, gear)}
          onPointerEnter={() => dragging.current && onSelect(gear)}
        >
          {gearSymbol(gear)}
        </button>
      ))}
      <span class="gate-knob" ref={knob} style={placeOf(lever)} aria-hidden="true">
        {gearSymbol(lever)}
      </span>
    </fieldset>
  );
}
