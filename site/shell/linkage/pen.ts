import type { Vector } from '../plane';
import { type Anchor, inWorld, type Poses } from './linkage';

/** What every piece of one frame's drawing needs. */
export interface Pen {
  poses: Poses;
  /** Pixels to a metre. */
  scale: number;
  /** Half a bar's width, in pixels. Pins, blocks and marks are multiples of it. */
  gauge: number;
  /** The attributes of an element's group. */
  tag(name: string, classes?: string): { class: string; 'data-name': string };
}

export const toPixels = ([x, y]: Vector, scale: number): Vector => [x * scale, -y * scale];
export const onPage = ({ poses, scale }: Pen, anchor: Anchor): Vector => toPixels(inWorld(poses, anchor), scale);
