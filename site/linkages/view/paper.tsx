import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useReducer } from 'preact/hooks';
import { LinkageDrawing } from '../../shell/linkage/drawing';
import { moveTo } from '../../shell/svg-paths';
import { listenForDrops } from '../input/files';
import type { Gestures } from '../input/gestures';
import { type Cursor, listenForUndo } from '../input/keyboard';
import { listenToPointers } from '../input/pointer';
import { jointOf } from '../model/parts';
import { elementsAt, posesIn } from '../model/sketch';
import type { Remark } from '../study/diagnosis';
import { draws } from '../tools';
import { Grid } from './grid';
import { Impacts } from './impacts';
import { Overlay } from './overlay';
import { Traces } from './traces';

interface Props {
  gestures: Gestures;
  cursor: Cursor;
  /** The element that takes the keyboard. */
  element: RefObject<HTMLDivElement | null>;
  /** The model is shown in its place. It stays on the page, and so keeps its size and its view. */
  isCovered: boolean;
}

const DESCRIPTION =
  'The drawing board. Keys 1 to 9 choose a tool, 0 goes through the shapes, and the arrows move a cursor. Enter taps there, and Space starts and ends a drag. The square brackets go through the parts.';

/** The linkage on squared paper, drawn anew at each frame in which it has moved. */
export function Paper({ gestures, cursor, element, isCovered }: Props) {
  const { board, camera, hover } = gestures;
  const { simulation, design, selection } = board;
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  useLayoutEffect(() => {
    const stage = element.current;
    if (!stage) return;
    const abort = new AbortController();
    stage.addEventListener('pointerdown', () => cursor.hide(), { signal: abort.signal });
    listenToPointers(stage, gestures, abort.signal);
    listenForUndo(gestures, cursor, abort.signal);
    listenForDrops(stage, gestures, abort.signal);
    const measure = () => {
      camera.size = [stage.clientWidth, stage.clientHeight];
      redraw(0);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(stage);
    measure();
    return () => {
      abort.abort();
      observer.disconnect();
    };
  }, [gestures]);

  useLayoutEffect(() => {
    if (isCovered) return;
    const undos = [
      simulation.on('frame', () => simulation.paused || redraw(0)),
      simulation.on('change', () => redraw(0)),
    ];
    return () => {
      for (const undo of undos) undo();
    };
  }, [gestures, isCovered]);

  const origin = camera.toPage([0, 0]);
  const grid = useMemo(() => <Grid camera={camera} />, [...origin, ...camera.size, camera.scale]);
  const state = design.refusal ? undefined : simulation.machine.state();
  const poses = state ? posesIn(state) : design.sketch.poses;
  const joint = jointOf(design.sketch, selection);
  const chosen = joint ? elementsAt(joint, 'pin') : selection ? [selection.name] : [];
  const { where, tone } = simulation.notice as Remark;
  // Half a drawing is always loose, so that is marked only when the drawing is put down.
  const faulty = tone === 'warning' || !draws(board.tool) ? where : undefined;
  const pointer = draws(board.tool)
    ? 'draws'
    : gestures.dragged || board.runner.grip
      ? 'holds'
      : hover?.part && 'takes';

  return (
    <div
      class="stage paper"
      ref={element}
      role="application"
      aria-label={DESCRIPTION}
      data-pointer={pointer}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus so that its keys act
      tabIndex={0}
    >
      {grid}
      <svg aria-hidden="true">
        <g transform={moveTo(origin)}>
          <g class="machine" data-faded={gestures.dragged !== undefined && simulation.machine.time > 0}>
            <LinkageDrawing
              linkage={design.linkage}
              poses={state ?? design.start}
              scale={camera.scale}
              selected={chosen}
              faulty={faulty}
              forces={board.options.forces && state !== undefined}
              contactForces={board.options.contacts && state !== undefined}
            />
          </g>
          <Traces gestures={gestures} poses={poses} />
        </g>
        {board.options.contacts && <Impacts gestures={gestures} />}
        <Overlay gestures={gestures} poses={poses} cursor={cursor.at} />
      </svg>
    </div>
  );
}
