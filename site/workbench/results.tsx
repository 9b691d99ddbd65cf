import { isAnalysis, LateAnalysis } from './analyses/late-analysis';
import type { Bench } from './bench';
import { Make } from './make';
import { useChanges } from './observable';
import { Tabs } from './parts/tabs';
import { PlotsPanel } from './plots/plots-panel';
import { SignalPicker } from './plots/signal-picker';
import { EventsPanel } from './run/events-panel';
import { ReportPanel } from './run/report-panel';
import { SweepPanel } from './sweep/sweep-panel';

const TABS = ['Plots', 'Events', 'Report', 'Sweep', 'Modes', 'Campbell', 'Bode', 'Make'] as const;
type Tab = (typeof TABS)[number];

const REDRAW_MS = 50;

function Live({ bench, tab }: { bench: Bench; tab: Tab }) {
  useChanges(bench.player, REDRAW_MS);
  const { run } = bench.player;
  if (!run) return <p class="nothing">There is no machine running.</p>;
  if (tab === 'Plots') return <PlotsPanel bench={bench} run={run} />;
  if (tab === 'Events') return <EventsPanel run={run} />;
  return tab === 'Report' ? <ReportPanel run={run} /> : null;
}

/** What comes of the machine. */
export function Results({ bench }: { bench: Bench }) {
  const tab = TABS.find((name) => name === bench.view.tab) ?? 'Plots';
  const { run } = bench.player;
  return (
    <section class="results" aria-label="Results">
      <Tabs
        label="Results"
        names={TABS}
        chosen={tab}
        onChange={(chosen) => bench.look({ tab: chosen })}
        beside={
          tab === 'Plots' &&
          run && <SignalPicker bench={bench} run={run} verb="Plot" onPick={(path) => bench.setPlotted(path, true)} />
        }
      >
        {bench.isStale && <p class="footnote">These results are not those of the present text.</p>}
        <Live bench={bench} tab={tab} />
        {isAnalysis(tab) && run && <LateAnalysis key={bench.opened} {...{ bench, run, tab }} />}
        {tab === 'Make' && run && <Make bench={bench} run={run} />}
        {/* Hidden, not removed, so that a sweep goes on behind another tab. */}
        <div hidden={tab !== 'Sweep'}>{run && <SweepPanel bench={bench} run={run} />}</div>
      </Tabs>
    </section>
  );
}
