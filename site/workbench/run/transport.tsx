import { useState } from 'preact/hooks';
import { messageOf, quantity } from '../../shell/format';
import { IconButton } from '../../shell/icon-button';
import type { Bench } from '../bench';
import { READABLE_MS, useChanges } from '../observable';
import { TextInput } from '../parts/inputs';
import { typedTime } from '../units';
import { LATEST_S } from '../view';
import { SpeedChoice } from './speed-choice';

function RunTo({ bench }: { bench: Bench }) {
  const { duration = 10 } = bench.view;
  // What was typed shows until something else changes the time.
  const [typed, setTyped] = useState<{ text: string; duration: number }>();
  const text = typed?.duration === duration ? typed.text : `${duration} s`;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    try {
      const time = typedTime(text);
      if (time > LATEST_S) throw new Error(`“${text}” is later than the limit of 1e9 s.`);
      setTyped({ text, duration: time || duration });
      bench.goTo(time);
    } catch (error) {
      bench.player.say({ text: `Run to: ${messageOf(error)}`, tone: 'warning' });
    }
  };
  return (
    <form class="run-to" onSubmit={submit}>
      <button type="submit" class="plain">
        Run to
      </button>
      <TextInput label="Time to run to" text={text} eager onChange={(next) => setTyped({ text: next, duration })} />
    </form>
  );
}

/** Pause, single step, reset, speed, and running to a time. */
export function Transport({ bench }: { bench: Bench }) {
  const { player } = bench;
  useChanges(player, READABLE_MS);
  const { speed, moving, run } = player;
  const decimals = Math.max(Math.ceil((moving ? 1 : 3) - Math.log10(Math.min(speed, 1))), 0);
  return (
    <section class="transport" aria-label="Time">
      <IconButton name={moving ? 'Pause' : 'Play'} onClick={() => player.setPaused(player.moving)} />
      <IconButton name="Step" onClick={() => player.stepOnce()} />
      <IconButton name="Reset" onClick={() => bench.restart()} />
      <span class="clock">{quantity(run?.time ?? 0, 's', decimals)}</span>
      <RunTo bench={bench} />
      <SpeedChoice speed={speed} onChange={(chosen) => bench.look({ speed: chosen })} />
    </section>
  );
}
