import { Color, DataTexture, FloatType, type Quaternion, RGBAFormat, type Vector3 } from 'three';
import { ACCENT, CUT_FACE, FINISHES, type Finish } from './finishes';

const COLUMNS = 6;
const NUMBERS_A_ROW = 4 * COLUMNS;

/** Row 0 stands for the background. */
export const CUT_FACE_ROW = 1;
export const FIRST_SOLID_ROW = 2;

export interface Placement {
  /** Of the solid's bounding box, in the world, like the rest. */
  centre: Vector3;
  turn: Quaternion;
  axis: Vector3;
  /** From where its node would put it. */
  offset: Vector3;
  /** A bit for each of the model's cuts that cuts it. */
  cuts: number;
  glows: boolean;
}

/** Each solid's finish and place, for shaders/solids.glsl. With it, one draw call serves all the solids of a node. */
export class SolidTable {
  readonly texture: DataTexture;
  private readonly numbers: Float32Array;
  private readonly mixed = new Color();
  private readonly colours = new Map<string, Color>();

  constructor(rows: number) {
    this.numbers = new Float32Array(rows * NUMBERS_A_ROW);
    this.texture = new DataTexture(this.numbers, COLUMNS, rows, RGBAFormat, FloatType);
    this.finish(CUT_FACE_ROW, CUT_FACE);
    this.numbers.set([0, 0, 0, 0, 0, 0, 0, 1, 1], CUT_FACE_ROW * NUMBERS_A_ROW + 8);
  }

  /** `accent` is the share of the accent colour in it. */
  finish(row: number, { colour, metalness, roughness, lay, grain, opacity }: Finish, accent = 0): void {
    // By way of steel, since brass and blue would make purple.
    this.mixed.lerpColors(this.parsed(colour), this.parsed(FINISHES.steel.colour), Math.min(4 * accent, 1));
    const { r, g, b } = this.mixed.lerp(this.parsed(ACCENT), accent);
    this.numbers.set([r, g, b, metalness, roughness, lay, grain, opacity], row * NUMBERS_A_ROW);
    this.texture.needsUpdate = true;
  }

  place(row: number, { centre, turn, axis, offset, cuts, glows }: Placement): void {
    this.numbers.set([...centre, 0, ...turn, ...axis, Number(glows), ...offset, cuts], row * NUMBERS_A_ROW + 8);
    this.texture.needsUpdate = true;
  }

  private parsed(css: string): Color {
    // A heat view makes new colours for ever.
    if (this.colours.size > this.texture.image.height) this.colours.clear();
    const colour = this.colours.get(css) ?? new Color(css);
    this.colours.set(css, colour);
    return colour;
  }
}
