import type { History } from '../../shell/history';
import { TracedPath } from '../../shell/linkage/drawing';
import { plus, turned, type Vector } from '../../shell/plane';
import { tracesAt } from '../actions';
import type { Board } from '../board';
import type { Gestures } from '../input/gestures';
import { type End, type Poses, type Sketch, toWorld } from '../model/sketch';
import type { Design } from '../study/design';
import { posePaths } from '../study/forecast';

// Of the wall clock, for a linkage that does not repeat itself.
const TRAIL_S = 5;
const TRAIL_SHARE_OF_CYCLE = 0.8;
const FADES = 5;

const tracedIn = (board: Board, { joints }: Sketch): End[] =>
  joints.flatMap((joint) => tracesAt(board, joint).slice(0, 1));

function trailOf(history: History, { body, at }: End, first: number): Vector[] {
  const [xs = [], ys = [], angles = []] = posePaths([body]).map((path) => history.of(path).slice(first));
  return angles.map((angle, row) => plus([xs[row] ?? 0, ys[row] ?? 0], turned(at, angle)));
}

const pathsOf = (board: Board, { sketch, forecast }: Design): Vector[][] =>
  tracedIn(board, sketch).map((end) => forecast.frames.map((frame) => toWorld(frame, end)));

/** The whole path that the core foresees for each traced point, and over it, fading, the way that it has just come. */
export function Traces({ gestures, poses }: { gestures: Gestures; poses: Poses }) {
  const { board, camera, dragged } = gestures;
  const { sketch, period, refusal } = board.design;
  const { history, machine, pace } = board.simulation;
  if (refusal) return null;
  const since = machine.time - (period ? TRAIL_SHARE_OF_CYCLE * period : TRAIL_S * pace);
  const first = history.times.findIndex((time) => time >= since);
  const drawn = (design: Design) =>
    pathsOf(board, design).map((points, index) => <TracedPath key={index} points={points} scale={camera.scale} />);
  const isForeseen = period !== undefined || dragged !== undefined;

  return (
    <g>
      {dragged && <g class="former">{drawn(board.settled)}</g>}
      {isForeseen && (
        <g class="foreseen" data-bold={dragged !== undefined || machine.time === 0}>
          {drawn(board.design)}
        </g>
      )}
      {tracedIn(board, sketch).map((end) => {
        const trail = dragged ? [] : [...trailOf(history, end, first), toWorld(poses, end)];
        const cut = (fade: number) => Math.floor((fade * (trail.length - 1)) / FADES);
        return (
          <g key={`${end.element} ${end.slot}`}>
            {Array.from({ length: FADES }, (_, fade) => (
              <g key={fade} class="trail" opacity={(fade + 1) / FADES}>
                <TracedPath points={trail.slice(cut(fade), cut(fade + 1) + 1)} scale={camera.scale} />
              </g>
            ))}
          </g>
        );
      })}
    </g>
  );
}
