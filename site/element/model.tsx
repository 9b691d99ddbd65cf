import { useMemo } from 'preact/hooks';
import { Machine, type MachineDocument, modelOf, modelReport } from 'wheelwork';
import { withSecondModule } from 'wheelwork/second-module';
import { withoutRoad } from '../gearbox/cornering';
import { ModelView } from '../shell/viewer/model-view';
import { TASKS } from '../shell/viewer/tasks';
import type { Builder, Source } from '../shell/viewer/viewer';
import type { Player } from './player';

// The camera's look ahead holds up the page, so it is brief.
const FORECAST_MS = 80;
// A browser allows a page about 16 WebGL contexts, or 8 on a phone, and the page may need some of its own.
const MOST_KEPT = 4;

// A run that is shared from the gearbox's page has that page's road.
const CORE = {
  Machine,
  modelReport: (document: MachineDocument) => modelReport(withoutRoad(document)),
  modelOf: (document: MachineDocument, options: Parameters<typeof modelOf>[1]) =>
    modelOf(withoutRoad(document), options),
};

/** Builds on the page's thread. A worker would need a core of its own, and cannot come from another origin. */
function builderHere(): Builder {
  let latest = 0;
  return {
    ask(name, ...given) {
      const asked = ++latest;
      const task = () => Reflect.apply(TASKS[name], undefined, [CORE, ...given, FORECAST_MS]);
      return new Promise((resolve, reject) => {
        setTimeout(() => {
          if (asked !== latest) return;
          const whileWanted =
            <Value,>(settle: (value: Value) => void) =>
            (value: Value) =>
              asked === latest && settle(value);
          withSecondModule(task).then(whileWanted(resolve), whileWanted(reject));
        });
      });
    },
    stop: () => void latest++,
  };
}

/** The players that have a model, with the one that came into view last at the end. */
const holders = new Set<Player>();

/** Whether a player may have a model now. Those out of view give theirs up once there are several. */
export function holdsModel(player: Player, wanted: boolean): boolean {
  if (!wanted || player.isSeen) holders.delete(player);
  if (!wanted || !player.isSeen) return holders.has(player);
  holders.add(player);
  for (const other of holders) {
    if (holders.size <= MOST_KEPT) break;
    if (other.isSeen) continue;
    holders.delete(other);
    other.changed();
  }
  return true;
}

export function Model({ player, onFault }: { player: Player; onFault(faulty: boolean): void }) {
  const modeller = useMemo(builderHere, []);
  const source = useMemo(
    (): Source => ({
      running: () => player.run?.running,
      opened: () => player.opened,
      pace: () => player.view.speed,
      duration: () => player.source?.duration,
    }),
    [player],
  );
  const lite = player.host.hasAttribute('lite');
  return <ModelView key={lite} {...{ source, modeller, lite, onFault }} hidden={false} />;
}
