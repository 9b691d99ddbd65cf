import type { Machine, ModelNode } from 'wheelwork';
import type { Point } from './geometry';
import type { Model } from './scene/model';

export type Side = 'above' | 'below' | 'left' | 'right';

export interface Label {
  text: string;
  /** In the world, in metres. */
  at: Point;
  side: Side;
  /** A name has a leader line. A gear's number or the like has none. */
  leader: boolean;
}

/** Between the model and the canvas, whose pixels are CSS pixels from its top left corner. */
export interface Viewport {
  canvas: HTMLCanvasElement;
  toCanvas(point: Point): [number, number];
  /** The point of the plane z = 0 under a pixel, if that plane is there. */
  toPlane(x: number, y: number): [number, number] | undefined;
}

/** The solid that the reader points at, as "Node/solid". */
export interface Pointing {
  readonly chosen: string | undefined;
  /** A mouse chooses by a click, and not by where it rests. */
  readonly byClick?: boolean;
  choose(path: string | undefined): void;
}

/** What an exhibit's pose follows: a machine, or what is known of one that runs in a worker. */
export interface Timed {
  readonly time: number;
}

/** What a page puts on the stage. It needs no three.js, so the read-outs start before that has loaded. */
export interface Exhibit<Subject extends Timed = Machine> {
  /** For those who cannot see the stage. */
  description: string;
  /** The direction from the model to the camera. */
  viewFrom: Point;
  nodes(lite: boolean): ModelNode[];
  labels(model: Model): Label[];
  /** False while something covers the parts that the labels name. */
  labelsApply(): boolean;
  /** Returns the function that poses the model as the machine stands, before each drawing. */
  animate(model: Model, machine: Subject): () => void;
  /** Points that moving parts will reach, to be kept in view along with the model at rest. */
  reach?: Point[];
  /** The points to keep in view, for an exhibit that shows only a part of its model. */
  framed?(model: Model): Point[];
  /** Radians by which the overhead light comes down toward the viewer. Flat metal that faces them is dark without it. */
  lightTilt?: number;
  /** Change this to have the model built and framed again. */
  edition?: number;
  /** Change this to have the camera glide to `viewFrom`, with new labels and a new frame. */
  shot?: string;
  /** Change this to have the camera glide to a new frame, from the side at which it is. */
  framing?: string;
  /** How far the camera has gone along with a machine that travels. */
  carried?: Point;
  /** The reader may zoom far in. Their zoom and pan outlast a new model, frame or size, until `shot` changes. */
  roams?: boolean;
  /** True if the last pose was on its way to another, which needs drawing even while time stands still. */
  moving?: boolean;
  /** Pixels to leave at each side, if the labels need no room there. */
  sideMargin?: number;
  /** For an exhibit whose solids answer to the pointer, a tap and the keys [ and ]. */
  pointing?: Pointing;
  /** For drawing on the picture and taking hold of it. Returns the function to call after each drawing. */
  attach?(viewport: Viewport): () => void;
}
