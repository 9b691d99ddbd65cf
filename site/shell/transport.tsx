import { quantity } from './format';
import { IconButton } from './icon-button';
import { KeyHint } from './key-hint';
import type { KeyMap } from './keys';
import type { Simulation } from './simulation';

const SLOWDOWNS = [1, 5, 25, 100];

export function transportKeys(simulation: Simulation): KeyMap {
  const nextSlowdown = () => SLOWDOWNS.find((slowdown) => 1 / slowdown < simulation.speed) ?? 1;
  return {
    p: { press: () => simulation.setPaused(!simulation.paused) },
    '.': { press: () => simulation.stepOnce(), repeats: true },
    s: { press: () => simulation.setSpeed(1 / nextSlowdown()) },
  };
}

/** Pause, single step, reset and slow motion. */
export function Transport({ simulation }: { simulation: Simulation }) {
  const { paused } = simulation;
  const decimals = (paused || simulation.speed < 1 ? 3 : 1) + Math.max(0, Math.floor(-Math.log10(simulation.pace)));
  return (
    <section class="transport" aria-label="Time">
      <IconButton name={paused ? 'Play' : 'Pause'} onClick={() => simulation.setPaused(!paused)} />
      <IconButton name="Step" onClick={() => simulation.stepOnce()} />
      <IconButton name="Reset" onClick={() => simulation.reset()} />
      <span class="elapsed">{quantity(simulation.machine.time, 's', decimals)}</span>
      <span class="slow-motion" aria-hidden="true">
        Slow motion <KeyHint keys={['S']} />
      </span>
      <fieldset class="segments" aria-label="Slow motion">
        {SLOWDOWNS.map((slowdown) => (
          <button
            type="button"
            key={slowdown}
            aria-pressed={simulation.speed === 1 / slowdown}
            onClick={() => simulation.setSpeed(1 / slowdown)}
          >
            {slowdown === 1 ? 'Off' : `1/${slowdown}`}
          </button>
        ))}
      </fieldset>
    </section>
  );
}
