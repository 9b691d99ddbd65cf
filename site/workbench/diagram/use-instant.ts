import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MachineState } from 'wheelwork';
import { Instant, Memory } from './instant';

// With no new state for this long, the machine is paused, and its picture is sharp.
const PAUSE_MS = 400;

export function useInstant(state: MachineState | undefined, powers: Float64Array): Instant {
  const last = useRef({ state, at: 0, elapsed: 0, exposure: 0, memory: new Memory() });
  const [paused, setPaused] = useState<MachineState>();

  const moving = useMemo(() => {
    const before = last.current;
    const at = performance.now();
    const elapsed = state && before.state && at - before.at < PAUSE_MS ? state.time - before.state.time : 0;
    // Smoothed, and blind to one late frame, so that the blur does not flicker.
    const usual = Math.min(elapsed, before.elapsed || elapsed);
    const exposure = usual > 0 ? 0.25 * usual + 0.75 * (before.exposure || usual) : 0;
    const memory = (state?.time ?? 0) < (before.state?.time ?? 0) ? new Memory() : before.memory;
    last.current = { state, at, elapsed: Math.max(0, elapsed), exposure, memory };
    return new Instant(state, powers, before.state, exposure, memory);
  }, [state]);

  useEffect(() => {
    const timer = setTimeout(() => setPaused(state), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [state]);

  return useMemo(
    () => (paused === state ? new Instant(state, powers, undefined, 0, last.current.memory) : moving),
    [paused, state, moving],
  );
}
