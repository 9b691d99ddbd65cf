import type { Bench } from '../bench';
import { READABLE_MS, useChanges } from '../observable';
import { reading, unitNamed } from '../units';
import { numberAt, signalsOf } from './signals';

// An arm has a hundred, which the plots' own list offers.
const MOST_READINGS = 12;

/** An element's present state. Each figure is a switch that plots it. */
export function Readings({ bench, source }: { bench: Bench; source: string }) {
  useChanges(bench.player, 2 * READABLE_MS);
  const { run } = bench.player;
  const signals = run ? signalsOf(source, run.first, run.report).slice(0, MOST_READINGS) : [];
  if (!run || signals.length === 0) return null;
  return (
    <fieldset class="readings">
      <legend>Now. Press a figure to plot it</legend>
      {signals.map(({ path, steps, unit }) => {
        const isPlotted = bench.signals.some((signal) => signal.path === path);
        return (
          <button type="button" key={path} aria-pressed={isPlotted} onClick={() => bench.setPlotted(path, !isPlotted)}>
            <span>{path.slice(source.length + 1) || steps.at(-1)}</span>{' '}
            {reading(numberAt(run.state, steps) ?? 0, unitNamed(unit, bench.view.units[unit]))}
          </button>
        );
      })}
    </fieldset>
  );
}
