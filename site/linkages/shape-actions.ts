// What the shape tools, a dropped file and the panel's list of contacts do to the board.
import { messageOf } from '../shell/format';
import { plus, type Vector } from '../shell/plane';
import { counted, listed } from '../workbench/units';
import type { Board, Edit } from './board';
import { inMillimetres } from './millimetres';
import type { Spot } from './model/building';
import { areFixed, contactsOf, parted, touching } from './model/contacts';
import { solidsIn } from './model/elements';
import { MECHANISMS, type Mechanism } from './model/mechanisms';
import { jointOf, partFor } from './model/parts';
import { sketchOf } from './model/sketch';
import { addSolid, type NewSolid } from './model/solids';

const LONGEST_NAME = 24;

/** Makes an edit, chooses the first shape that it adds, and gives all their names. */
function adding(board: Board, edit: Edit): string[] {
  const before = solidsIn(board.design.document);
  if (!board.draw(edit)) return [];
  const added = solidsIn(board.design.document).filter((name) => !before.includes(name));
  if (added[0]) board.select({ kind: 'element', name: added[0] });
  return added;
}

/** A warning about the design as it now is stays, after the news. */
function tell(board: Board, news: string): void {
  const { notice } = board.simulation;
  board.say(notice.tone === 'warning' ? { ...notice, text: `${news} ${notice.text}` } : { text: news, tone: 'news' });
}

function passingThrough({ design: { document } }: Board, name: string): string[] {
  const passed = solidsIn(document).filter(
    (other) => other !== name && !areFixed(document, name, other) && contactsOf(document, name, other).length === 0,
  );
  return passed.length > 0 ? [`${name} lies over ${listed(passed)}, so they pass through each other.`] : [];
}

export function drawSolid(board: Board, solid: NewSolid, axle?: Spot): boolean {
  const [name] = adding(board, (sketch) => {
    const joint = axle?.joint && jointOf(sketch, partFor(axle.joint));
    return addSolid(sketch, solid, joint ? { at: joint.at, joint } : axle);
  });
  if (name) for (const news of passingThrough(board, name)) tell(board, news);
  return name !== undefined;
}

/** Its size suits a grid of this pitch. */
export function drawMechanism(board: Board, kind: Mechanism, at: Vector, step: number): void {
  if (adding(board, (sketch) => MECHANISMS[kind](sketch, at, step)).length === 0) return;
  board.setTool('move');
  if (kind === 'ratchet') tell(board, 'With Pull, turn the wheel each way. The pawl lets it go anticlockwise only.');
}

export function setTouch(board: Board, body: string, other: string, touches: boolean): void {
  board.set(({ document }) => (touches ? touching(document, body, [other]) : parted(document, body, other)), 'Touches');
}

/** Adds each piece of a drawing as a shape, with the drawing's middle at `place` for its size. */
export async function addFile(board: Board, file: File, place: (size: Vector) => Vector): Promise<boolean> {
  const refuse = (cause: string) => board.say({ text: `“${file.name}” is not added. ${cause}`, tone: 'warning' });
  try {
    const { readFile } = await import('./files/read');
    const { pieces, size, notes } = await readFile(file);
    const plain = file.name.replace(/\.[^.]*$/, '').replace(/[^\p{L}\p{N}]+/gu, '_');
    const stem = plain.slice(0, LONGEST_NAME).replace(/^_|_$/g, '') || 'shape';
    board.runner.holdStill();
    const middle = place(size);
    const added = adding(board, (sketch) =>
      pieces.reduce(
        (document, { outline, position }) =>
          addSolid(sketchOf(document), { stem, outline, position: plus(middle, position) }),
        sketch.document,
      ),
    );
    if (added.length === 0) throw new Error(board.simulation.notice.text);
    board.setTool('move');
    board.runner.holdStill();
    const what = `“${file.name}” gave ${counted(added.length, 'shape')}, ${size.map(inMillimetres).join(' by ')}.`;
    tell(board, [what, ...notes, ...passingThrough(board, added[0] ?? '')].join(' '));
    return true;
  } catch (error) {
    refuse(messageOf(error));
    return false;
  }
}
