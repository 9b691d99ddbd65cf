import { render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listenToKeys } from '../shell/keys';
import { keepChoices } from './analyses/kept-choices';
import { Bench } from './bench';
import { Editing } from './editing';
import { useChanges } from './observable';
import { Results } from './results';
import { Display } from './run/display';
import { Sliders } from './run/sliders';
import { Transport } from './run/transport';
import { exposeMachine } from './run/window-machine';
import { Desk } from './storage/desk';
import { Menu } from './storage/menu';
import { Notes } from './storage/notes';
import { saveDocument } from './storage/saves';

function listen(bench: Bench): void {
  const { player, editor } = bench;
  const keys = {
    p: { press: () => player.setPaused(player.moving) },
    '.': { press: () => player.stepOnce(), repeats: true },
  };
  const isIdle = () => document.querySelector('dialog[open]') === null;
  listenToKeys(() => (isIdle() ? keys : {}), new AbortController().signal);

  addEventListener('keydown', (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
    // A field undoes its own typing.
    const isTyping =
      event.target instanceof Element && event.target.matches('input[type=text], input[type=search], textarea');
    const key = event.key.toLowerCase();
    if (key === 's') saveDocument(bench);
    else if (isTyping || !isIdle() || !['z', 'y'].includes(key)) return;
    else if (key === 'z' && !event.shiftKey) editor.undo();
    else editor.redo();
    event.preventDefault();
  });
}

function Workbench({ bench, desk }: { bench: Bench; desk: Desk }) {
  useChanges(bench);
  const { name } = bench;
  const [isPresenting, setPresenting] = useState(false);
  useEffect(() => {
    document.title = `${name} · Workbench · Wheelwork`;
  }, [name]);
  return (
    <>
      <Notes desk={desk} />
      <div class={isPresenting ? 'workbench presenting' : 'workbench'}>
        <section class="running" aria-label="The machine">
          <Display bench={bench}>
            <button type="button" class="plain" onClick={() => setPresenting(!isPresenting)}>
              {isPresenting ? 'Edit' : 'Present'}
            </button>
          </Display>
          <Sliders bench={bench} />
          <Transport bench={bench} />
        </section>
        <Editing bench={bench} />
        <Results bench={bench} />
      </div>
    </>
  );
}

export async function startWorkbench() {
  const bench = new Bench();
  const desk = new Desk(bench);
  exposeMachine(bench.player);
  keepChoices(bench);
  await desk.followAddress();
  listen(bench);
  const menu = document.getElementById('menu');
  if (menu) render(<Menu bench={bench} desk={desk} />, menu);

  return <Workbench bench={bench} desk={desk} />;
}
