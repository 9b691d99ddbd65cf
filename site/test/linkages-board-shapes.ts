import { addBody, BLANK } from '../linkages/model/building';
import { addMotor, fix } from '../linkages/model/fittings';
import { distance, sketchOf } from '../linkages/model/sketch';

/** The corners of a crank-rocker, and a point of its coupler. */
export const [A, B, C, D, E] = [
  [0, 0],
  [0, 0.1],
  [0.3, 0.3],
  [0.4, 0],
  [0.1, 0.4],
];

/** As a tool takes a place: the joint that is there, if any. */
export const spotOn = (sketch, at) => ({ at, joint: sketch.joints.find((joint) => distance(joint.at, at) < 1e-9) });

export const jointNamed = (sketch, name) => sketch.joints.find((joint) => joint.name === name);

export const edited = (sketch, ...edits) => edits.reduce((now, edit) => sketchOf(edit(now)), sketch);

export const body =
  (...corners) =>
  (sketch) =>
    addBody(
      sketch,
      corners.map((at) => spotOn(sketch, at)),
    );

export const at =
  (place, edit, ...more) =>
  (sketch) =>
    edit(sketch, spotOn(sketch, place), ...more);

export const EMPTY = sketchOf(BLANK);

export const fourBar = (a = A, b = B, c = C, d = D) =>
  edited(EMPTY, body(a, b), body(b, c), body(c, d), at(a, fix), at(d, fix), at(a, addMotor));

/**
 * The coupler's point when the crank has turned by `turn`, for a four-bar drawn at these places. The law of cosines in
 * the triangle B, C, D gives the coupler's angle.
 */
export function couplerPoint([a, b, c, d, e], turn) {
  const length = (p, q) => Math.hypot(q[0] - p[0], q[1] - p[1]);
  const heading = (p, q) => Math.atan2(q[1] - p[1], q[0] - p[0]);
  const from = (p, reach, angle) => [p[0] + reach * Math.cos(angle), p[1] + reach * Math.sin(angle)];
  const pin = from(a, length(a, b), heading(a, b) + turn);
  const [coupler, rocker, diagonal] = [length(b, c), length(c, d), length(pin, d)];
  const side = Math.sign(Math.sin(heading(b, c) - heading(b, d)));
  const angle =
    heading(pin, d) + side * Math.acos((coupler ** 2 + diagonal ** 2 - rocker ** 2) / (2 * coupler * diagonal));
  return from(pin, length(b, e), angle + heading(b, e) - heading(b, c));
}
