import { useLayoutEffect, useMemo } from 'preact/hooks';
import { flatState } from './flat-state';
import type { Keeper } from './keeper';
import { Meter } from './meter';

const ENTRY_PALLET = 0;

/** A meter of the present machine, marked each time that a tooth lands on the entry pallet. */
export function useMeter(keeper: Keeper, beating: boolean): Meter {
  const { simulation } = keeper;
  const meter = useMemo(() => new Meter(), [simulation.machine, beating]);
  useLayoutEffect(
    () =>
      simulation.on('event', (event) => {
        if (event.type !== 'machine:impact' || event.cause !== 'landing' || event.wall !== ENTRY_PALLET) return;
        meter.mark(flatState(simulation.machine.state(), keeper.design.report));
      }),
    [simulation, meter],
  );
  return meter;
}
