import { useMemo } from 'preact/hooks';
import { capitalised, quantity } from '../shell/format';
import { IconButton } from '../shell/icon-button';
import { Slider } from '../shell/slider';
import { READABLE_MS, useChanges } from '../workbench/observable';
import { SignalCharts } from '../workbench/plots/signal-charts';
import { type Dial, rounded } from '../workbench/run/dials';
import { SpeedChoice } from '../workbench/run/speed-choice';
import { digits, fromSi, typeset } from '../workbench/units';
import { VIEWS } from './choices';
import { Picture } from './picture';
import type { Player } from './player';
import { PLOT_SPAN_S, type Run } from './run';

interface Props {
  player: Player;
  run: Run;
}

// The plots start with room for this many seconds of the wall clock.
const FIRST_SPAN_S = 5;

function DialSlider({ player, run, dial }: Props & { dial: Dial }) {
  const { name, label, min, max, step, unit, isLive, isDerived } = dial;
  const value = player.sliders.awaited(dial) ?? rounded(fromSi(run.state.parameters?.[name] ?? 0, unit));
  return (
    <fieldset disabled={isDerived}>
      <Slider
        {...{ label, value, min, max, step }}
        hint={!isLive && <small>{isDerived ? 'by its formula' : 'restarts'}</small>}
        text={`${digits(value, 6)}\u00a0${typeset(unit.unit)}`.trimEnd()}
        onChange={(shown) => player.turn(dial, shown)}
      />
    </fieldset>
  );
}

function Transport({ player, run }: Props) {
  const { paused, shows, view } = player;
  const decimals = Math.max(Math.ceil(1 - Math.log10(Math.min(view.speed, 1))), 0);
  // One that has stopped can only start again. A second click may come before the button is drawn anew.
  const play = () => (player.run?.failure ? player.restart() : player.setPaused(!player.paused));
  return (
    <div class="transport">
      <IconButton name={paused ? 'Play' : 'Pause'} onClick={play} />
      <IconButton name="Reset" onClick={() => player.restart()} />
      <span class="clock">{quantity(run.state.time, 's', decimals)}</span>
      <SpeedChoice speed={view.speed} onChange={(speed) => player.look({ speed })} />
      <fieldset class="segments" aria-label="View">
        {VIEWS.map((name) => (
          <button type="button" key={name} aria-pressed={name === shows} onClick={() => player.show(name)}>
            {capitalised(name)}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

function Plots({ player, run: { signals, history, state } }: Props) {
  const { view, source } = player;
  const span = PLOT_SPAN_S * view.speed;
  const end = Math.max(state.time, Math.min(source?.duration ?? FIRST_SPAN_S * view.speed, span));
  return (
    <div class="plots">
      <SignalCharts
        bench={player}
        signals={signals}
        curveOf={({ path }) => ({ xs: [...history.times], values: history.of(path) })}
        edition={useMemo(() => ({}), [history, history.times.at(-1), view])}
        range={[Math.max(end - span, 0), end]}
        across="s"
      />
    </div>
  );
}

/** All that the element shows. */
export function Frame({ player }: { player: Player }) {
  useChanges(player, READABLE_MS);
  const { run, refusal } = player;
  const { dials, complaint } = player.sliders;
  const messages = [refusal, ...player.mistakes, complaint, run?.failure].filter(Boolean);
  return (
    <div class="theme">
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a size container with a set height. */}
      <div
        class="machine"
        role="group"
        aria-label={run?.document.name ?? 'Machine'}
        data-plotted={!!run?.signals.length}
      >
        <div class="messages" role="alert">
          {messages.map((message) => (
            <p key={message}>{message}</p>
          ))}
        </div>
        {!run && !refusal && <p class="loading">Loading the machine</p>}
        {run && (
          <div class="shown" key={player.opened}>
            <Picture player={player} />
            <Transport {...{ player, run }} />
            {dials.length > 0 && (
              <div class="sliders">
                {dials.map((dial) => (
                  <DialSlider key={dial.name} {...{ player, run, dial }} />
                ))}
              </div>
            )}
            {run.signals.length > 0 && <Plots {...{ player, run }} />}
          </div>
        )}
      </div>
    </div>
  );
}
