// What the tools, the keys and the panel do to the board: an edit, and what is then chosen and said.
import type { Vector } from '../shell/plane';
import { prefersStillness } from '../shell/transition';
import { listed } from '../workbench/units';
import type { Board, Edit } from './board';
import { pathOf } from './catalogue';
import { addBody, addJoint, isLone, type Spot } from './model/building';
import { ofKind, withPoint } from './model/elements';
import { addLoad, addMotor, addPoint, addSlider, addSpring, fix, motorsAt, unfix } from './model/fittings';
import { jointOf, partFor, partNamed, titleOf } from './model/parts';
import { isRead, removeElement, removeJoint, tidied } from './model/removal';
import { elementsAt, findAgain, type Joint, type Sketch } from './model/sketch';

const FIRST_LOAD_N = 10;

/** A spot that was found on an earlier sketch of the same pose. */
function on(sketch: Sketch, spot: Spot): Spot {
  const joint = spot.joint && jointOf(sketch, partFor(spot.joint));
  return joint ? { at: joint.at, joint } : spot;
}

/** Makes an edit, and says what went with it that was not asked to go. */
function draw(board: Board, edit: Edit, removed?: { name?: string; title: string }): boolean {
  const before = board.design.sketch;
  if (!board.draw(edit)) return false;
  const gone = Object.entries(before.document.elements)
    .filter(
      ([name, { kind }]) => kind !== 'pin' && kind !== 'contact' && name !== removed?.name && !isLone(before, name),
    )
    .flatMap(([name]) => (Object.hasOwn(board.design.document.elements, name) ? [] : [name]));
  if (gone.length === 0) return true;
  const what = removed ? `${removed.title} is gone, and with it ${listed(gone)}.` : `That took away ${listed(gone)}.`;
  const { notice } = board.simulation;
  board.say({ ...notice, text: `${what} ${notice.text}`, tone: notice.tone === 'warning' ? 'warning' : 'news' });
  return true;
}

/** Then chooses the joint, whose settings the panel shows. */
function drawAt(board: Board, spot: Spot, edit: (sketch: Sketch, spot: Spot) => ReturnType<Edit>): boolean {
  let { at } = spot;
  const done = draw(board, (sketch) => {
    at = on(sketch, spot).at;
    return edit(sketch, on(sketch, spot));
  });
  const joint = done && findAgain(board.design.sketch, { name: spot.joint?.name ?? '', at });
  if (joint) board.select(partFor(joint));
  return done;
}

/** Then chooses the new element of this kind. */
function drawNew(board: Board, kind: string, edit: Edit): void {
  const { elements } = board.design.document;
  if (!draw(board, edit)) return;
  const [name] = ofKind(board.design.document, kind).findLast(([each]) => !Object.hasOwn(elements, each)) ?? [];
  if (name) board.select(partNamed(board.design.sketch, name));
}

export const spotAt = (joint: Joint): Spot => ({ at: joint.at, joint });

export function placeJoint(board: Board, spot: Spot): void {
  if (spot.joint) board.select(partFor(spot.joint));
  else drawAt(board, spot, addJoint);
}

export const drawBody = (board: Board, spots: Spot[]): void =>
  drawNew(board, 'body', (sketch) =>
    addBody(
      sketch,
      spots.map((spot) => on(sketch, spot)),
    ),
  );

export const drawSpring = (board: Board, from: Spot, to: Spot): void =>
  drawNew(board, 'coil', (sketch) => addSpring(sketch, on(sketch, from), on(sketch, to)));

export const drawLoad = (board: Board, spot: Spot, [x, y]: Vector = [0, -1]): boolean =>
  drawAt(board, spot, (sketch, there) => addLoad(sketch, there, [FIRST_LOAD_N * x, FIRST_LOAD_N * y]));

export const drawSlider = (board: Board, spot: Spot, direction: Vector): boolean =>
  drawAt(board, spot, (sketch, there) => addSlider(sketch, there, direction));

export const toggleGround = (board: Board, spot: Spot): boolean =>
  drawAt(board, spot, (sketch, there) => (there.joint?.grounded ? unfix(sketch, there.joint) : fix(sketch, there)));

export const remove = (board: Board, name: string): boolean =>
  draw(board, (sketch) => removeElement(sketch, name), { name, title: name });

export function toggleSlider(board: Board, spot: Spot): void {
  const [slider] = spot.joint ? elementsAt(spot.joint, 'slider') : [];
  if (slider) remove(board, slider);
  else drawSlider(board, spot, [1, 0]);
}

/** A linkage that the new motor can guide starts at once. */
export function toggleMotor(board: Board, spot: Spot): void {
  const [motor] = spot.joint ? motorsAt(board.design.sketch, spot.joint) : [];
  if (motor) remove(board, motor);
  else if (drawAt(board, spot, addMotor) && board.design.period) {
    board.setTool('move');
    board.simulation.setPaused(prefersStillness());
  }
}

export const tracesAt = (board: Board, { ends }: Joint) =>
  ends.filter((end) => end.kind === 'point' && !board.untraced.has(pathOf(end)));

/** A point that is there only to be traced comes and goes with its trace. */
export function toggleTrace(board: Board, joint: Joint): void {
  const points = joint.ends.filter(({ kind }) => kind === 'point');
  const [point] = points;
  if (!point) board.set((sketch) => addPoint(sketch, joint));
  else if (tracesAt(board, joint).length === 0) board.untraced.delete(pathOf(point));
  else if (
    elementsAt(joint, 'pin', 'slider').length > 0 &&
    point.slot === joint.name &&
    !isRead(board.design.document, point)
  ) {
    board.set((sketch) => tidied(sketch, withPoint(sketch.document, point.element, point.slot)));
  } else for (const each of points) board.untraced.add(pathOf(each));
  board.simulation.changed();
}

export function removeChosen(board: Board): void {
  const part = board.selection;
  if (!part) return;
  const edit: Edit = (sketch) => {
    const joint = jointOf(sketch, part);
    return joint ? removeJoint(sketch, joint) : removeElement(sketch, part.name);
  };
  // What is left may no longer hold together.
  board.runner.holdStill();
  const name = part.kind === 'element' ? part.name : undefined;
  if (draw(board, edit, { name, title: titleOf(board.design.sketch, part) })) board.select(undefined);
}
