import type { JSX } from 'preact';
import type { Vector } from '../../../shell/plane';
import type { Instant } from '../instant';
import type { Part } from '../parts';

export interface Port {
  at: Vector;
  /** How far to the side of that point its link starts. */
  reach?: number;
  /** Its role is written beside it. */
  named?: boolean;
}

export interface Shape {
  /** Half its width and height. */
  half: Vector;
  round?: boolean;
  /** How far its middle is below its origin. */
  drop?: number;
  /** By role. A link without one starts at the figure's side. */
  ports?: Record<string, Port>;
  /** It has a port at each end, and may stand upright. */
  axial?: boolean;
  /** It moves about, so links run under it to its middle. */
  slides?: boolean;
}

/** Which way a figure faces. */
export class Pose {
  constructor(
    private readonly upright = false,
    private readonly flip: Vector = [1, 1],
  ) {}

  /** For a wheel seen along its axis, which must not be mirrored. */
  place([x, y]: Vector): Vector {
    return this.upright ? [y * this.flip[0], x * this.flip[1]] : [x * this.flip[0], y * this.flip[1]];
  }

  /** 1 if the figure's own x runs to the right or up, as positive travel does, and else -1. */
  get sense(): number {
    return this.upright ? -this.flip[1] : this.flip[0];
  }

  /** For what is seen from the side. */
  get transform(): string {
    return `matrix(${[...this.place([1, 0]), ...this.place([0, 1])].join(' ')} 0 0)`;
  }
}

export interface FigureProps {
  part: Part;
  now: Instant;
  pose: Pose;
}

/** The picture of a kind of element. */
export interface Figure {
  shape(part: Part): Shape;
  Draw(props: FigureProps): JSX.Element;
}

export const roundShape = (radius: number) => (): Shape => ({ half: [radius, radius], round: true });

export function axialShape(half: Vector): Shape {
  return { half, axial: true, ports: { a: { at: [-half[0], 0] }, b: { at: [half[0], 0] } } };
}
