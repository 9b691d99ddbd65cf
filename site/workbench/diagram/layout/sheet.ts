import { plus, times, type Vector } from '../../../shell/plane';
import { clamp, range } from '../instant';
import { isBlock, isJoint, isPlanar, type Part } from '../parts';
import type { Label } from './block';
import { captionHalf } from './boxes';
import { type Columns, columnsOf } from './columns';
import { consolesOf } from './consoles';
import { fold } from './fold';
import { networksOf, partsIn } from './groups';
import { type Plan, planOf } from './plan';

/** What there is to draw, before the size of the page is known. */
export interface Contents {
  /** What lies in the plane. */
  planar: Part[];
  /** Those of them that the key names. */
  keyed: Part[];
  networks: Columns[];
  /** How many times larger than usual its letters are, beside its figures. */
  lettering: number;
}

/** Bodies in a window of their own, with their names in a key by it. */
export interface Scene {
  parts: Part[];
  window: Vector;
  labels: Label[];
}

export interface Sheet {
  size: Vector;
  lettering: number;
  scenes: (Scene & { at: Vector })[];
  plans: (Plan & { at: Vector })[];
}

const PANEL_GAP = 28;
const KEY_ROW = 38;
const LOWEST_WINDOW = 150;
const LOWEST_FOR_A_LINKAGE = 280;
// Of a scene that stands beside shafts.
const SHARED_HEIGHT = 280;
// Each turn makes a line harder to follow.
const COST_OF_A_TURN = 0.86;

const FITTINGS = ['drive', 'torque', 'force', 'drag', 'stop', 'spring'];

/**
 * A torque on a body that is no shaft to anything else is drawn on that body. So are the fittings of a pin or slider,
 * unless one of them leads on to another axis.
 */
function keepsToScene(axis: Part): boolean {
  if (isJoint(axis)) return axis.attached.every(({ kind, ends }) => FITTINGS.includes(kind) && ends.length === 1);
  return axis.kind === 'body' && axis.attached.every(({ kind }) => kind === 'torque');
}

/** Blocks go with the network of their host. Those that have none there make one of their own. */
function networksWithBlocks(parts: Part[], lettering: number): Columns[] {
  const machine = parts.filter((part) => !isBlock(part));
  const consoles = consolesOf(parts, new Set(machine));
  const networks = networksOf(machine).map((groups) => {
    const own = new Set(groups.flatMap(partsIn));
    return columnsOf(
      groups,
      consoles.filter(({ host }) => host && own.has(host)),
      lettering,
    );
  });
  const loose = consoles.filter(({ host }) => !host);
  return loose.length > 0 ? [columnsOf([], loose, lettering), ...networks] : networks;
}

export function contentsOf(all: Part[], lettering = 1, mostKeyed = Infinity): Contents {
  // An open assembly is only the frame round its elements.
  const parts = all.filter(({ open }) => !open);
  const actsInScene = (part: Part) => part.ends.some(({ shaft }) => keepsToScene(shaft));
  const planar = parts.filter((part) => isPlanar(part) || actsInScene(part));
  const inScene = new Set(planar);
  const shafts = parts.filter((part) => !inScene.has(part) || (part.attached.length > 0 && !keepsToScene(part)));
  const keyed = planar.length > mostKeyed ? [] : planar;
  return { planar, keyed, networks: networksWithBlocks(shafts, lettering), lettering };
}

/** Sets boxes in centred rows, as words are set. */
function shelve(sizes: Vector[], most: number, gap: number): { corners: Vector[]; size: Vector } {
  const rows: { sizes: Vector[]; width: number }[] = [];
  for (const size of sizes) {
    const row = rows.at(-1);
    if (row && row.width + gap + size[0] <= most) {
      row.sizes.push(size);
      row.width += gap + size[0];
    } else rows.push({ sizes: [size], width: size[0] });
  }
  const width = Math.max(1, ...rows.map((row) => row.width));
  const corners: Vector[] = [];
  let top = 0;
  for (const row of rows) {
    const height = Math.max(...row.sizes.map((size) => size[1]));
    let left = (width - row.width) / 2;
    for (const size of row.sizes) {
      corners.push([left, top + (height - size[1]) / 2]);
      left += size[0] + gap;
    }
    top += height + gap;
  }
  return { corners, size: [width, Math.max(1, top - gap)] };
}

function sceneOf({ planar: parts, keyed, lettering }: Contents, [width, height]: Vector): Scene & { size: Vector } {
  const entries = keyed.map((part): Vector => [2 * captionHalf(part, lettering)[0] + 6, KEY_ROW * lettering]);
  const column = shelve(entries, 0, 0);
  // A low window has no height to spare.
  const lowest = (parts.some(isJoint) ? LOWEST_FOR_A_LINKAGE : LOWEST_WINDOW) * lettering;
  const beside = width > 2 * height && column.size[1] <= height;
  const key = beside ? column : shelve(entries, width, 0);
  const window: Vector = beside ? [width - key.size[0], height] : [width, Math.max(lowest, height - key.size[1])];
  const corner: Vector = beside ? [window[0], (height - key.size[1]) / 2] : [(width - key.size[0]) / 2, window[1]];
  const labels = keyed.map((part, index): Label => {
    const at = plus(plus(corner, key.corners[index] ?? [0, 0]), times(entries[index] ?? [0, 0], 0.5));
    return { part, box: { at, half: captionHalf(part, lettering) } };
  });
  return { parts, window, labels, size: [width, beside ? height : window[1] + key.size[1]] };
}

/** A sheet of one width, which is drawn up in full only if it is chosen. */
interface Trial {
  /** In pixels, when its letters have their usual size. */
  size: Vector;
  turns: number;
  sheet(): Sheet;
}

/** The sheet at every width. A scene that stands alone fills the `room`, which is in pixels. */
export function trialsOf(contents: Contents, room: Vector): Trial[] {
  const { planar, networks, lettering } = contents;
  const share: Vector = networks.length === 0 ? room : [clamp(room[0] - PANEL_GAP, 280, 440), SHARED_HEIGHT];
  const scenes = planar.length > 0 ? [sceneOf(contents, times(share, lettering))] : [];
  return range(36).map((step) => {
    const width = 7000 * 0.9 ** step;
    const folds = networks.map((network) => fold(network, width));
    const widest = Math.max(width, ...folds.map(({ size }) => size[0]));
    const { corners, size } = shelve(
      [...scenes, ...folds].map(({ size }) => size),
      widest,
      PANEL_GAP,
    );
    const cornerOf = (index: number) => corners[index] ?? [0, 0];
    return {
      size: times(size, 1 / lettering),
      turns: Math.max(0, ...folds.map((folded) => folded.turns)),
      sheet: () => ({
        size,
        lettering,
        scenes: scenes.map((scene, index) => ({ ...scene, at: cornerOf(index) })),
        plans: folds.map((folded, index) => ({ ...planOf(folded), at: cornerOf(scenes.length + index) })),
      }),
    };
  });
}

/** The size of its letters when it fills the room, where 1 is their usual size and the least that is easy to read. */
export const legibilityOf = ({ size }: Trial, room: Vector): number => Math.min(room[0] / size[0], room[1] / size[1]);

/** Of all widths for the sheet, takes the one that reads best in the room that there is. */
export function sheetOf(contents: Contents, room: Vector): Sheet {
  const scoreOf = (trial: Trial) => {
    const legibility = legibilityOf(trial, room);
    // Among equals, the one that leaves most room.
    const ease = (Math.min(1, legibility) + 1e-3 * legibility) * COST_OF_A_TURN ** Math.log2(1 + trial.turns);
    return ease + Number(legibility >= 1);
  };
  return trialsOf(contents, room)
    .reduce((best, trial) => (scoreOf(trial) > scoreOf(best) ? trial : best))
    .sheet();
}
