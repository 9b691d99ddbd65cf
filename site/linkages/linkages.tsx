import { createPortal } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { recordingOf } from '../shell/replay';
import { ReplayBar } from '../shell/replay-bar';
import { Share } from '../shell/share';
import { Transport, transportKeys } from '../shell/transport';
import { useMachineState } from '../shell/use-machine-state';
import { useStage } from '../shell/use-stage';
import { usePanes } from '../shell/viewer/panes';
import { tracesAt } from './actions';
import { Board } from './board';
import { pathOf } from './catalogue';
import { Gestures } from './input/gestures';
import { boardKeys, Cursor } from './input/keyboard';
import { jointOf } from './model/parts';
import { sourceOf } from './model-source';
import { Make } from './panel/make';
import { Panel } from './panel/panel';
import { Results } from './results/results';
import { draws } from './tools';
import { Corners } from './view/corners';
import { Paper } from './view/paper';
import { ShapeBar } from './view/shape-bar';
import { Toolbar } from './view/toolbar';

function assemble() {
  const board = new Board();
  const gestures = new Gestures(board);
  return { board, gestures, cursor: new Cursor(gestures), source: sourceOf(board) };
}

/** The chosen joint's, if that is traced, or else the first that is. */
function plottedPoint(board: Board): string | undefined {
  const { sketch } = board.design;
  const chosen = jointOf(sketch, board.selection);
  const [end] = [...(chosen ? [chosen] : []), ...sketch.joints].flatMap((joint) => tracesAt(board, joint));
  return end && pathOf(end);
}

/** The drawing board, with its panel and its plots. */
export function Linkages() {
  const { board, gestures, cursor, source } = useMemo(assemble, []);
  const { simulation } = board;
  const root = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const display = useRef<HTMLDivElement>(null);
  useMachineState(simulation);
  const { shown, choose, buttons, model, ...panes } = usePanes({
    page: 'linkages',
    drawing: 'Drawing',
    source,
    // A tool that draws would hold the model still.
    onChoose: (choice) => choice === 'model' && draws(board.tool) && board.setTool('move'),
  });
  // A design that the core refuses has no model, and its faults are marked on the paper.
  const layout = panes.layout === 'model' && board.design.refusal ? 'drawing' : panes.layout;
  const showsPaper = layout !== 'model';
  // A blank board starts with a tool in hand, which needs the paper.
  const lacksPaper = shown === 'model' && draws(board.tool);
  useEffect(() => {
    if (lacksPaper) choose('both');
  }, [lacksPaper]);

  const typeValue = () => {
    const field = root.current?.querySelector<HTMLInputElement>('.inspector input');
    field?.focus();
    field?.select();
  };
  const keys = () => ({
    ...transportKeys(simulation),
    ...(showsPaper && boardKeys(gestures, cursor, typeValue)),
    ...(document.activeElement === stage.current && cursor.keys),
  });
  useStage({ simulation, root, stage, display, fillsPage: true, keys });
  const leaveField = ({ key, target }: KeyboardEvent) => {
    if (key === 'Escape' && (target as Element).matches('input, select')) stage.current?.focus();
  };

  const unrun = () => ({ document: board.design.document, time: 0 });
  // A design that the core refuses has no run, but can still be sent.
  const recording = () => (board.design.refusal ? unrun() : recordingOf(simulation.machine));
  const pace = () => ({ speed: simulation.speed * simulation.pace });
  const masthead = document.querySelector('.masthead');
  return (
    <>
      {masthead && createPortal(<Share recording={recording} forWorkbench={unrun} shown={pace} />, masthead)}
      <ReplayBar
        simulation={simulation}
        adopt={(start, recorded) => board.kept.adoptShared(start, recorded)}
        onTakeOver={() => stage.current?.focus()}
      />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the fields within it */}
      <div class="instrument board" ref={root} onKeyDown={leaveField}>
        <div class="display" ref={display} data-layout={layout}>
          <Toolbar board={board} />
          <ShapeBar gestures={gestures} />
          <Paper gestures={gestures} cursor={cursor} element={stage} isCovered={!showsPaper} />
          <Corners gestures={gestures} cursor={cursor} />
          {model}
          <p class="notice" role="status" data-tone={simulation.notice.tone}>
            <span>{simulation.notice.text}</span>
          </p>
        </div>
        <Transport simulation={simulation} />
        <Panel board={board} view={buttons} />
        <Results simulation={simulation} point={plottedPoint(board)} />
      </div>
      <Make board={board} />
    </>
  );
}
