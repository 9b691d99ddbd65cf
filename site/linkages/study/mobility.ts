// The core counts a linkage's freedoms. A body can move if that count falls when it is welded to the ground.
import { Machine, type MachineDocument, type Report } from 'wheelwork';
import type { Vector } from '../../shell/plane';
import { GROUND, ofKind, unusedName, withSettings } from '../model/elements';
import { bothEnds } from '../model/places';
import { type Sketch, toWorld } from '../model/sketch';

// Each body costs a machine, so the search grows with the square of their number.
const MOST_SEARCHED = 40;

export interface Mobility {
  freedoms: number;
  motors: number;
  /** The freedoms that are left when every motor stands still. */
  spare: number;
  /** The bodies that cannot move at all. */
  locked(): string[];
  /** The bodies that can move though the motors stand still, or with no motor the first pin on the ground. */
  loose(): string[];
}

export const freedomsIn = ({ freedoms = 0 }: Report): number => freedoms;

function freedomsOf(document: MachineDocument): number | undefined {
  try {
    const machine = new Machine(document);
    const freedoms = freedomsIn(machine.report());
    machine.dispose();
    return freedoms;
  } catch {
    return undefined;
  }
}

/** A pin and a slider at one place leave no freedom between two bodies. */
function welded(document: MachineDocument, a: string, b: string, at: Vector): MachineDocument {
  const withPin = withSettings(document, unusedName(document, 'weld'), { kind: 'pin', a, b, at });
  return withSettings(withPin, unusedName(withPin, 'weld'), { kind: 'slider', a, b, at, direction: [1, 0] });
}

/** With nothing that sets a speed, since the core refuses a speed that a weld forbids. */
function atRest({ script: _, ...whole }: MachineDocument): MachineDocument {
  let document: MachineDocument = whole;
  for (const [name] of ofKind(whole, 'body')) {
    document = withSettings(document, name, { speed: undefined, velocity: undefined });
  }
  for (const [name, { on }] of ofKind(whole, 'drive')) {
    const kind = whole.elements[String(on)]?.kind === 'slider' ? 'force' : 'torque';
    document = withSettings(document, name, { kind, speed: undefined, [kind]: 0 });
  }
  return document;
}

/** Nothing if the core refuses the linkage even without its motors. */
export function mobilityOf(sketch: Sketch): Mobility | undefined {
  const still = atRest(sketch.document);
  const freedoms = freedomsOf(still);
  if (freedoms === undefined) return undefined;

  const withHeld = (axes: string[]) =>
    axes.reduce((document, axis) => {
      const [a, b] = bothEnds(sketch, axis);
      return welded(document, a.body, b.body, toWorld(sketch.poses, a));
    }, still);
  const driven = ofKind(sketch.document, 'drive').map(([, { on }]) => String(on));
  const axes = sketch.ends.filter(({ kind, slot }) => (kind === 'pin' || kind === 'slider') && slot === 'b');
  const canHold = driven.every((axis) => axes.some(({ element }) => element === axis));
  const spare = (canHold && driven.length > 0 ? freedomsOf(withHeld(driven)) : undefined) ?? freedoms - driven.length;

  const bodies = sketch.poses.size > MOST_SEARCHED ? [] : [...sketch.poses];
  const free = bodies.filter(([name]) => !sketch.document.elements[name]?.fixed);
  const thatMove = (moving: boolean, document: MachineDocument) => {
    const count = freedomsOf(document);
    return free.flatMap(([name, { position }]) => {
      const left = freedomsOf(welded(document, name, GROUND, position));
      return left !== undefined && (left !== count) === moving ? [name] : [];
    });
  };
  const inputs =
    driven.length > 0 ? driven : axes.flatMap(({ body, element }) => (body === GROUND ? [element] : [])).slice(0, 1);
  return {
    freedoms,
    motors: driven.length,
    spare,
    locked: () => (freedoms === 0 ? free.map(([name]) => name) : thatMove(false, still)),
    loose: () => (canHold ? thatMove(true, withHeld(inputs)) : []),
  };
}
