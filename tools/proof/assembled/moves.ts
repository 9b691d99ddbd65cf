// Places a file's nodes by their own `moves`, as a viewer does.
import { Matrix4, Quaternion, Vector3 } from 'three';
import type { NodeMove } from 'wheelwork';
import { type Group, MM_A_METRE } from '../assembly.ts';

/** The machine's outputs at one time. */
export interface Moment {
  name: string;
  read(output: string): number;
}

export const movesOf = (group: Group): NodeMove[] => (group.extras.moves ?? []) as NodeMove[];

export function changeOf({ output, from, period }: NodeMove, moment: Moment): number {
  const change = moment.read(output) - from;
  return period ? change - period * Math.round(change / period) : change;
}

/** From the group's frame to the world's, in mm. Without a moment, no move is applied. */
export function placeAt(group: Group, moment?: Moment): Matrix4 {
  const [slide, scale] = [new Vector3(), new Vector3(1, 1, 1)];
  let angle = 0;
  for (const move of moment ? movesOf(group) : []) {
    const change = changeOf(move, moment as Moment);
    angle += (move.turn ?? 0) * change;
    if (move.slide) slide.addScaledVector(new Vector3(...move.slide), MM_A_METRE * change);
    if (move.stretch) scale.addScaledVector(new Vector3(...move.stretch), change);
  }
  const own = new Matrix4().compose(new Vector3(), new Quaternion().setFromAxisAngle(group.axis, angle), scale);
  const place = new Matrix4().makeTranslation(slide).multiply(group.rest).multiply(own);
  return group.parent ? place.premultiply(placeAt(group.parent, moment)) : place;
}

export const originOf = (place: Matrix4): Vector3 => new Vector3().setFromMatrixPosition(place);

/** The angle of a frame's x about the z of the frame that it is given in. */
export const bearingOf = ({ elements }: Matrix4): number => Math.atan2(elements[1], elements[0]);

/** Brings an angle to within half a turn of 0. */
export const wrapped = (angle: number): number => angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
