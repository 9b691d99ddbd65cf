import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { usePanes } from '../../shell/viewer/panes';
import type { Bench } from '../bench';
import { Diagram } from '../diagram/diagram';
import { READABLE_MS, useChanges } from '../observable';
import { digits } from '../units';
import { movesInSpace, sourceOf } from './model-source';

// A wait shorter than this is not worth a word.
const NOTICEABLE_MS = 400;

/** No line may break between a number and its unit. */
const withUnitsBound = (text: string): string => text.replace(/(?<=\d) (?=[%°\p{L}])/gu, '\u00a0');

function LiveDiagram({ bench }: { bench: Bench }) {
  useChanges(bench.player);
  useChanges(bench.swinger);
  const { run } = bench.player;
  if (!run) return null;
  const { document, state, powers, report } = run;
  return (
    <Diagram
      {...{ document, state, powers, report }}
      swing={bench.swinger.swing}
      selected={bench.selected}
      onSelect={(name) => bench.select(name)}
    />
  );
}

/** What the worker is busy with, if that is more than keeping pace. */
function labourOf({ isBuilding, player: { run, goal } }: Bench): string | undefined {
  if (isBuilding) return 'Building the machine';
  if (goal !== undefined) return `Running to ${digits(goal, 6)} s`;
  return run && run.channel.silentMs > NOTICEABLE_MS ? 'Working on a long step' : undefined;
}

function Badges({ bench }: { bench: Bench }) {
  const { player, standing, swinger } = bench;
  useChanges(swinger, READABLE_MS);
  useChanges(player, READABLE_MS);
  // A silent worker tells nothing, so this looks for itself.
  const [lasting, setLasting] = useState<string>();
  useEffect(() => {
    let seen: string | undefined;
    const timer = setInterval(() => {
      const now = labourOf(bench);
      setLasting(now === seen ? now : undefined);
      seen = now;
    }, NOTICEABLE_MS / 2);
    return () => clearInterval(timer);
  }, [bench]);
  const labour = labourOf(bench) === lasting ? lasting : undefined;
  return (
    <div class="stage-badges" role="status">
      {swinger.swing && <p class="badge prompt swinging">Mode {swinger.swing.mode + 1}, not the run</p>}
      {labour && (
        <p class="badge labour">
          {labour}
          <button type="button" class="plain" onClick={() => bench.stop()}>
            Stop
          </button>
        </p>
      )}
      {standing === 'stopped' && (
        <p class="badge labour">
          Building was stopped
          <button type="button" class="plain" onClick={() => bench.runText()}>
            Build again
          </button>
        </p>
      )}
      {bench.isStale && <p class="badge stale">The last good machine, not the present text</p>}
      {standing === 'refused' && !player.run && <p class="badge stale">The document is refused, so nothing runs</p>}
      {player.behind && !labour && <p class="badge">As fast as this device can</p>}
    </div>
  );
}

/** While a mode swings, the run's latest sentence would be taken for one about the picture. */
function Sentence({ bench: { player, swinger } }: { bench: Bench }) {
  useChanges(player, READABLE_MS);
  useChanges(swinger, READABLE_MS);
  const { swing } = swinger;
  return (
    <p class={swing ? 'notice swing-note' : 'notice'} role="status" data-tone={swing ? undefined : player.notice.tone}>
      {swing?.caption ?? player.notice.text}
      {swing && (
        <button type="button" class="plain" onClick={() => swinger.giveBack()}>
          Back to the run
        </button>
      )}
    </p>
  );
}

/** The machine: its name and explanation, its diagram or its model, and the latest sentence about it. */
export function Display({ bench, children }: { bench: Bench; children: ComponentChildren }) {
  const { run } = bench.player;
  const source = useMemo(() => sourceOf(bench), [bench]);
  const usual = run && movesInSpace(run) ? 'model' : 'drawing';
  const { layout, buttons, model } = usePanes({ page: 'workbench', drawing: 'Diagram', source, usual });
  return (
    <>
      <header class="explanation">
        <h2>{bench.name}</h2>
        {buttons}
        {children}
        {run?.document.about && <p>{withUnitsBound(run.document.about)}</p>}
      </header>
      <div class="bench-stage" data-standing={bench.standing} data-layout={layout}>
        {layout !== 'model' && (
          <div class="bench-diagram">
            <LiveDiagram bench={bench} />
          </div>
        )}
        {model}
        <Badges bench={bench} />
      </div>
      <Sentence bench={bench} />
    </>
  );
}
