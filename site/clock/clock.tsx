import { useEffect, useMemo, useState } from 'preact/hooks';
import { Choice } from '../shell/choice';
import { Instrument } from '../shell/instrument';
import { Plot } from '../shell/plot';
import { useMachineState } from '../shell/use-machine-state';
import { useSettled } from '../shell/use-settled';
import { CHARTS } from './charts';
import { Controls, clockKeys } from './controls';
import { Energy } from './energy';
import { ClockExhibit, VIEWS } from './exhibit';
import { flatState } from './flat-state';
import { Keeper } from './keeper';
import { Make } from './make';
import { Power } from './power';
import { readouts } from './readouts';
import { RunAhead } from './run-ahead';
import { takesSuggestions } from './suggestions';
import { SuggestionsPanel } from './suggestions-panel';
import { Ticks } from './ticks';
import { Train } from './train';
import { useMeter } from './use-meter';
import { useVerdict } from './use-verdict';
import { VerdictPanel } from './verdict';

function setUp() {
  const keeper = new Keeper();
  const { simulation, design } = keeper;
  return {
    keeper,
    runAhead: new RunAhead(simulation),
    ticks: new Ticks(simulation),
    exhibit: new ClockExhibit(design),
  };
}

/** The pendulum clock's page. */
export function Clock() {
  const { keeper, runAhead, ticks, exhibit } = useMemo(setUp, []);
  const { simulation, design } = keeper;
  const state = flatState(useMachineState(simulation), design.report);
  const meter = useMeter(keeper, Boolean(state.elements[design.escapement]?.running));
  const settled = useSettled(design);
  const judgement = useVerdict(settled.document);
  const [view, setView] = useState<keyof typeof VIEWS>('movement');
  exhibit.show(settled, view);

  const condition = keeper.condition(state);
  const runningAhead = runAhead.progress !== undefined;
  useEffect(() => {
    if (!runningAhead) keeper.remarkOn(condition);
  }, [condition, runningAhead, simulation.stateAtStart]);

  const hands = { keeper, runAhead, ticks, held: condition === 'held' };
  return (
    <Instrument
      simulation={simulation}
      exhibit={exhibit}
      adopt={(shared) => keeper.kept.adoptShared(shared)}
      fillsPage
      keys={clockKeys(hands)}
      readouts={readouts(state, design)}
      controls={<Controls {...hands} />}
      pictureControls={<Choice label="View" options={VIEWS} chosen={view} onChange={setView} />}
    >
      <VerdictPanel keeper={keeper} judgement={judgement} />
      <Train keeper={keeper} meter={meter} state={state} />
      {takesSuggestions(design) && <SuggestionsPanel keeper={keeper} />}
      <Power works={design} meter={meter} state={state} />
      {CHARTS.map((chart) => (
        <Plot key={chart.title} simulation={simulation} chart={chart} />
      ))}
      <Energy keeper={keeper} state={state} />
      <Make keeper={keeper} shown={settled.document} />
    </Instrument>
  );
}
