import type { Vector } from '../../../shell/plane';

// These few lines spare the workbench the download of three.js.

export type Point = [number, number, number];

export interface Frame {
  origin: Point;
  axes: [Point, Point, Point];
}

export const along = (from: Point, way: Point, distance: number) =>
  from.map((value, axis) => value + distance * (way[axis] as number)) as Point;
export const dot = (a: Point, b: Point) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Point, b: Point): Point => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const normalised = (way: Point) => along([0, 0, 0], way, 1 / (Math.hypot(...way) || 1));

/** From a `position` and an `orientation` [w, x, y, z] of the state. Without them it is the world's own frame. */
export function frameOf(pose: unknown): Frame {
  const { position = [0, 0, 0], orientation = [1, 0, 0, 0] } = (pose ?? {}) as {
    position?: Point;
    orientation?: [number, ...Point];
  };
  const [w, ...vector] = orientation;
  const turn = (way: Point) => along(way, cross(vector, along(cross(vector, way), way, w)), 2);
  return { origin: position, axes: [turn([1, 0, 0]), turn([0, 1, 0]), turn([0, 0, 1])] };
}

export const inFrame = ({ axes }: Frame, way: Point) =>
  axes.reduce((sum, axis, index) => along(sum, axis, way[index] as number), [0, 0, 0]);

const AZIMUTH = -1.05;
const ELEVATION = 0.4;
const RIGHT: Point = [-Math.sin(AZIMUTH), Math.cos(AZIMUTH), 0];
export const TOWARD_EYE: Point = [
  Math.cos(AZIMUTH) * Math.cos(ELEVATION),
  Math.sin(AZIMUTH) * Math.cos(ELEVATION),
  Math.sin(ELEVATION),
];
const UP = cross(TOWARD_EYE, RIGHT);

/** A parallel projection, with y up. */
export const projected = (point: Point): Vector => [dot(point, RIGHT), dot(point, UP)];
