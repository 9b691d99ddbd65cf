import { TracedPath } from '../../shell/linkage/drawing';
import type { Vector } from '../../shell/plane';
import { tracesAt } from '../actions';
import type { Gestures } from '../input/gestures';
import { type Poses, toWorld } from '../model/sketch';
import { posePaths, posesFrom } from '../study/forecast';

// Of the wall clock, for a linkage that does not repeat itself.
const TRAIL_S = 5;
const TRAIL_SHARE_OF_CYCLE = 0.8;
const FADES = 5;

/** The whole path that the core foresees for each traced point, and over it, fading, the way that it has just come. */
export function Traces({ gestures, poses }: { gestures: Gestures; poses: Poses }) {
  const { board, camera, dragged } = gestures;
  const { sketch, forecast, period, refusal } = board.design;
  const { history, machine, pace } = board.simulation;
  if (refusal) return null;
  const since = machine.time - (period ? TRAIL_SHARE_OF_CYCLE * period : TRAIL_S * pace);
  const first = history.times.findIndex((time) => time >= since);
  const ends = sketch.joints.flatMap((joint) => tracesAt(board, joint).slice(0, 1));
  const isForeseen = period !== undefined || dragged !== undefined;

  return (
    <g>
      {ends.map((end) => {
        const columns = posePaths([end.body]).map((path) => history.of(path));
        const past = history.times
          .slice(first)
          .map((_, row) => posesFrom([end.body], (index) => columns[index]?.[first + row]));
        const trail: Vector[] = dragged ? [] : [...past, poses].map((each) => toWorld(each, end));
        const cut = (fade: number) => Math.floor((fade * (trail.length - 1)) / FADES);
        return (
          <g key={`${end.element} ${end.slot}`}>
            {isForeseen && (
              <g class="foreseen" data-bold={dragged !== undefined || machine.time === 0}>
                <TracedPath points={forecast.frames.map((frame) => toWorld(frame, end))} scale={camera.scale} />
              </g>
            )}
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
