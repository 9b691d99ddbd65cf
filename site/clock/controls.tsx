import { Choice } from '../shell/choice';
import { KeyHint } from '../shell/key-hint';
import type { KeyMap } from '../shell/keys';
import { Slider } from '../shell/slider';
import { Switch } from '../shell/switch';
import { CloseUp } from './close-up';
import { ESCAPEMENTS, rounded } from './design';
import { takesFinger } from './finger';
import type { Keeper } from './keeper';
import { PRESETS, presetOf } from './presets';
import type { RunAhead } from './run-ahead';
import { RunAheadControl } from './run-ahead-control';
import { strengthOf, strengthRangeOf } from './strength';
import type { Ticks } from './ticks';
import { millimetres } from './units';
import { weightsOf } from './works';

interface Props {
  keeper: Keeper;
  runAhead: RunAhead;
  ticks: Ticks;
  held: boolean;
}

// A run ahead would overwrite what the hand did, so the hand ends the run first.
function handActions({ keeper, runAhead, held }: Props) {
  const byHand = (act: () => void) => () => {
    runAhead.stop();
    act();
  };
  return {
    push: byHand(() => keeper.push()),
    hold: byHand(() => keeper.hold(!held)),
    wind: byHand(() => keeper.wind()),
  };
}

export function clockKeys(props: Props): KeyMap {
  const { keeper, ticks } = props;
  const { push, hold, wind } = handActions(props);
  return {
    g: { press: push },
    ...(takesFinger(keeper.design) && { h: { press: hold } }),
    ...(weightsOf(keeper.design).length > 0 && { w: { press: wind } }),
    e: { press: () => keeper.rebuild({ type: keeper.design.type === 'recoil' ? 'deadbeat' : 'recoil' }) },
    m: { press: () => ticks.toggle() },
  };
}

export function Controls(props: Props) {
  const { keeper, runAhead, ticks, held } = props;
  const { design, basis } = keeper;
  const strength = strengthOf(design);
  const { push, hold, wind } = handActions(props);
  return (
    <>
      <CloseUp keeper={keeper} />
      <Choice
        label="Escapement"
        options={ESCAPEMENTS}
        chosen={design.type}
        onChange={(type) => keeper.rebuild({ type })}
      />
      <div class="actions">
        <button type="button" onClick={push}>
          Push <KeyHint keys={['G']} />
        </button>
        {takesFinger(design) && (
          <button type="button" aria-pressed={held} onClick={hold}>
            Stop <KeyHint keys={['H']} />
          </button>
        )}
        {weightsOf(design).length > 0 && (
          <button type="button" onClick={wind}>
            Wind <KeyHint keys={['W']} />
          </button>
        )}
      </div>
      {strength && (
        <Slider
          {...strength}
          {...strengthRangeOf(basis)}
          value={design.strength ?? 0}
          onChange={(value) => keeper.rebuild({ strength: value })}
        />
      )}
      <Slider
        label="Pendulum’s length"
        value={design.length}
        min={Math.min(0.25, Math.ceil(500 * basis.length) / 1000)}
        max={Math.max(1.5, rounded(1.25 * basis.length, 2))}
        step={0.001}
        text={millimetres(design.length)}
        onChange={(length) => keeper.rebuild({ length })}
      />
      <RunAheadControl runAhead={runAhead} escapement={design.escapement} />
      <Choice
        label="Clock"
        options={PRESETS}
        chosen={presetOf(design.document)}
        onChange={(preset) => keeper.startFrom(preset)}
      />
      <Switch label="Sound" hint={<KeyHint keys={['M']} />} on={ticks.audible} onChange={() => ticks.toggle()} />
    </>
  );
}
