import { useEffect, useState } from 'preact/hooks';
import { Diagram } from '../workbench/diagram/diagram';
import { useChanges } from '../workbench/observable';
import { holdsModel, Model } from './model';
import type { Player } from './player';

// A lesson is about the linkage's motion, which a list of its every pin would crowd out.
const MOST_KEYED = 6;

/** The diagram or the model. Where there is no model to be seen, the diagram stands with the reason. */
export function Picture({ player }: { player: Player }) {
  useChanges(player);
  const [selected, onSelect] = useState<string>();
  const [isFaulty, setFaulty] = useState(false);
  useEffect(() => () => void holdsModel(player, false), [player]);
  const { run, shows } = player;
  if (!run) return null;
  const { document, state, powers, report } = run;
  const layout = shows === 'model' && isFaulty ? 'fault' : shows;
  return (
    <div class="machine-picture" data-layout={layout}>
      {holdsModel(player, shows === 'model') && <Model player={player} onFault={setFaulty} />}
      {layout !== 'model' && (
        <Diagram {...{ document, state, powers, report, selected, onSelect }} mostKeyed={MOST_KEYED} />
      )}
      {player.isBehind && <p class="badge behind">As fast as this device can</p>}
    </div>
  );
}
