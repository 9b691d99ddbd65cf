import { plus, times, type Vector } from '../../../shell/plane';
import { range } from '../instant';
import type { Part } from '../parts';
import { type Box, contains } from './boxes';
import { Maze } from './maze';
import { Route } from './route';
import type { Sheet } from './sheet';

/** The line of a signal. */
export interface Wire {
  /** Those that it comes from and goes to: of a bank, the rules that use it. */
  parts: Part[];
  sensed: boolean;
  points: Vector[];
}

/** With more lines than this, only those of the selected element are drawn. */
export const MOST_WIRES = 60;
const PITCH = 6;
const COSTS = { solid: 40, band: 5, margin: 1 };

const shifted = (box: Box, by: Vector): Box => ({ ...box, at: plus(box.at, by) });

/** By part: the box that its lines start and end at. The rules of a bank have the same one. */
function terminalsOf({ scenes, plans }: Sheet): Map<Part, Box> {
  const terminals = new Map<Part, Box>();
  for (const { labels, at } of [...scenes, ...plans]) {
    for (const { part, box } of labels) terminals.set(part, shifted(box, at));
  }
  for (const { outlines, consoles, at } of plans) {
    for (const { part, box } of outlines) terminals.set(part, shifted(box, at));
    for (const { chips, box } of consoles) {
      const bank = shifted(box, at);
      for (const { part } of chips) terminals.set(part, bank);
    }
  }
  return terminals;
}

function mazeOf({ size, lettering, scenes, plans }: Sheet): Maze {
  const maze = new Maze(size, PITCH * Math.sqrt(lettering));
  const solid = (box: Box) => {
    maze.avoid({ ...box, half: plus(box.half, [PITCH, PITCH]) }, COSTS.margin);
    maze.avoid(box, COSTS.solid);
  };
  for (const { at, window, labels } of scenes) {
    solid({ at: plus(at, times(window, 0.5)), half: times(window, 0.5) });
    for (const { box } of labels) solid(shifted(box, at));
  }
  for (const { at, outlines, consoles, labels, links } of plans) {
    for (const { box } of [...outlines, ...consoles, ...labels]) solid(shifted(box, at));
    for (const { route, figureAt, roleAt } of links) {
      for (const step of range(Math.ceil(route.length / PITCH))) {
        maze.avoid({ at: plus(at, route.at(step * PITCH).point), half: [PITCH, PITCH] }, COSTS.band);
      }
      for (const place of [figureAt, roleAt]) {
        if (place) maze.avoid({ at: plus(at, place), half: times([22, 6], lettering) }, COSTS.solid);
      }
    }
  }
  return maze;
}

/** Without its start, which lies in a box. */
function leaving(points: Vector[], box: Box, margin: number): Vector[] {
  const route = new Route(points);
  let gone = 0;
  while (gone < route.length && contains(box, route.at(gone).point, margin)) gone += 0.5;
  return route.from(gone);
}

/** The signals between the parts on a sheet. Those that blocks give come first. */
function signalsOf(sheet: Sheet) {
  const terminals = terminalsOf(sheet);
  const signals: { from: Box; to: Box; parts: Part[]; sensed: boolean }[] = [];
  for (const [part, to] of terminals) {
    for (const { from: source, sensed } of part.inputs) {
      const from = terminals.get(source);
      if (!from || from === to) continue;
      const same = signals.findLast((signal) => signal.from === from && signal.to === to);
      if (same) same.parts.push(source, part);
      else signals.push({ from, to, parts: [source, part], sensed });
    }
  }
  return signals.sort((a, b) => Number(a.sensed) - Number(b.sensed));
}

/** The lines from blocks, and those from the machine that the selected element sends or takes. */
export function wiresOf(sheet: Sheet, selected?: string): { wires: Wire[]; crowded: boolean; sensing: boolean } {
  const signals = signalsOf(sheet);
  const crowded = signals.filter(({ sensed }) => !sensed).length > MOST_WIRES;
  const shown = signals.filter(
    ({ parts, sensed }) => !(sensed || crowded) || parts.some(({ name }) => name === selected),
  );
  let maze: Maze | undefined;
  const wires = shown.map(({ from, to, parts, sensed }) => {
    maze ??= mazeOf(sheet);
    const whole = maze.connect(from, to, from);
    return { parts, sensed, points: leaving(leaving(whole, from, 0).reverse(), to, 1.5).reverse() };
  });
  return { wires, crowded, sensing: signals.some(({ sensed }) => sensed) };
}
