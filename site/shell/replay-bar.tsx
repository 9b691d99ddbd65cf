import { useEffect, useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { figure, messageOf, quantity } from './format';
import { isLink, unpackLink, workbenchAddress } from './link';
import { type Adopt, Replay } from './replay';
import type { Simulation } from './simulation';

interface Props {
  simulation: Simulation;
  adopt: Adopt;
  /** Takes the link's `view`. */
  onEnd?(view: unknown): void;
  /** The button that was pressed cannot keep the focus. */
  onTakeOver(): void;
}

type Opening = { replay: Replay } | { failure: string; forWorkbench?: string };

const FOREIGN = 'This link holds a machine that this page cannot show.';
const PROGRESS_MS = 200;

/** Opens the link in the address, and any that is pasted there later. */
function useOpening({ simulation, adopt }: Props): Opening | undefined {
  const [opening, setOpening] = useState<Opening>();
  useEffect(() => {
    const open = async () => {
      const { hash } = location;
      if (!isLink(hash)) return;
      try {
        const link = await unpackLink(hash);
        if (hash !== location.hash) return;
        const replay = new Replay(simulation, adopt, link);
        setOpening(replay.open() ? { replay } : { failure: `${FOREIGN} ${replay.refusal}`.trim(), forWorkbench: hash });
      } catch (error) {
        setOpening({ failure: messageOf(error) });
      }
    };
    open();
    addEventListener('hashchange', open);
    return () => removeEventListener('hashchange', open);
  }, [simulation]);
  return opening;
}

function sentenceOn({ phase, link }: Replay, simulation: Simulation): string {
  if (phase === 'playing') return 'Replaying a shared run. Any control takes over.';
  if (phase === 'skipping') return 'Working out the end of a shared run.';
  if (phase === 'taken over') return 'You have the controls.';
  if (!link.hash) return 'The shared run ends here.';
  return simulation.machine.state().hash === link.hash
    ? 'The shared run ends here, the same to the last bit.'
    : 'The shared run ends here, but not in quite the state that its sender saw.';
}

function Playback({ replay, simulation, onEnd, onTakeOver }: Props & { replay: Replay }) {
  const { phase, share, link } = replay;
  const underWay = phase === 'playing' || phase === 'skipping';
  // A paused page is not drawn again by itself.
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = phase === 'skipping' ? setInterval(redraw, PROGRESS_MS) : undefined;
    return () => clearInterval(timer);
  }, [phase]);

  // A run of no length is over again as soon as it is rewound, but on a new machine.
  useLayoutEffect(() => {
    if (phase === 'over') onEnd?.(link.view);
  }, [phase, simulation.machine]);

  const takeOver = () => {
    simulation.takeOver();
    onTakeOver();
  };
  // One button that changes its job, so that the keyboard's focus stays on it.
  const [label, act] = {
    playing: ['Skip to the end', () => replay.skipToEnd()] as const,
    skipping: ['Stop skipping', () => replay.stopSkipping()] as const,
    over: ['Watch again', () => replay.rewind()] as const,
    'taken over': ['Watch again', () => replay.rewind()] as const,
  }[phase];
  return (
    <>
      <p role="status">
        {sentenceOn(replay, simulation)} {link.note}
      </p>
      {underWay && (
        <span class="replay-progress">
          <progress aria-label="Replayed so far" value={share} />
          {figure(share * link.time, 1)} of {quantity(link.time, 's', 1)}
        </span>
      )}
      <div class="actions">
        <button type="button" onClick={act}>
          {label}
        </button>
        <button type="button" disabled={phase === 'taken over'} onClick={takeOver}>
          Take over
        </button>
      </div>
    </>
  );
}

/** Says what has become of the link in the address. Without one it shows nothing. */
export function ReplayBar(props: Props) {
  const opening = useOpening(props);
  if (!opening) return null;
  return (
    <section class="replay-bar" aria-label="Shared run" data-failed={'failure' in opening}>
      {'replay' in opening ? (
        <Playback replay={opening.replay} {...props} />
      ) : (
        <>
          <p role="alert">{opening.failure}</p>
          {opening.forWorkbench && (
            <div class="actions">
              <a href={workbenchAddress() + opening.forWorkbench}>Open it in the workbench</a>
            </div>
          )}
        </>
      )}
    </section>
  );
}
