import type { Bench } from '../bench';
import { commandableNames, commandsTo } from '../document/commands';
import { READABLE_MS, useChanges } from '../observable';
import { Select } from '../parts/inputs';
import { usePaging } from '../parts/use-paging';
import { counted } from '../units';
import { LiveCommand } from './live-command';
import { commandsNow } from './offered-commands';
import type { Player } from './player';
import type { Run } from './run';

function Commands({ player, run, element }: { player: Player; run: Run; element: string }) {
  return commandsNow(run, element).map(([name, schema]) => (
    <LiveCommand key={name} {...{ player, run, element, name, schema }} />
  ));
}

function Record({ bench, run }: { bench: Bench; run: Run }) {
  const commands = bench.looseCommands;
  const whose = run.commands.length > 0 ? 'recorded, which Share includes' : 'from an earlier run';
  return (
    <div class="panel-head">
      <button
        type="button"
        class="plain"
        disabled={commands.length === 0 || !bench.editor.outline}
        onClick={() => bench.keepCommands()}
      >
        Keep in the script
      </button>
      <p>
        {commands.length > 0
          ? `${counted(commands.length, 'command')} ${whose}.`
          : 'What you do here acts at once, and is recorded.'}
      </p>
    </div>
  );
}

/** Commands to the running machine. */
export function DrivePanel({ bench }: { bench: Bench }) {
  const { player, selected } = bench;
  const { run } = player;
  useChanges(player, 2 * READABLE_MS);
  const names = commandableNames(run?.document);
  const takesBlows = (name: string) => 'impulse' in commandsTo(run?.document, name);
  const { shown, more } = usePaging(names.filter((name) => !takesBlows(name)));
  const strikable = names.filter(takesBlows);
  const struck = strikable.find((name) => name === selected) ?? strikable[0];
  if (!run || names.length === 0) return <p class="nothing">This machine has nothing to command yet.</p>;
  if (run.failure) {
    return (
      <>
        <Record bench={bench} run={run} />
        <p class="nothing">{run.failure} Reset it to give it commands again.</p>
      </>
    );
  }
  return (
    <>
      <Record bench={bench} run={run} />
      {shown.map((element) => (
        <fieldset key={element} class="drive">
          <legend>{element}</legend>
          <Commands {...{ player, run, element }} />
        </fieldset>
      ))}
      {more}
      {struck !== undefined && (
        <fieldset class="drive">
          <legend>An impulse</legend>
          <Select
            label="Element to strike"
            options={strikable}
            chosen={struck}
            onChange={(name) => bench.select(name)}
          />
          <Commands key={struck} player={player} run={run} element={struck} />
        </fieldset>
      )}
    </>
  );
}
