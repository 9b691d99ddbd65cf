import {
  BackSide,
  BoxGeometry,
  BufferAttribute,
  type Camera,
  DoubleSide,
  InvertStencilOp,
  Mesh,
  NotEqualStencilFunc,
  type ShaderMaterial,
  type ShaderMaterialParameters,
  Vector3,
} from 'three';
import type { Model } from './model';
import { MOST_CUTS, type Passes } from './passes';

/** What a material needs to draw the faces of a cut. */
export const CAP: ShaderMaterialParameters = {
  side: BackSide,
  stencilWrite: true,
  stencilFunc: NotEqualStencilFunc,
  defines: { CUT: 1, CAP: 1 },
};

/** Closes a cut: draws the far faces of each box wherever they lie inside a solid, which the stencil counts. */
export class Saw {
  private readonly parity: ShaderMaterial;
  private readonly rows = new BufferAttribute(new Float32Array(24), 1);
  private readonly box = new Mesh(new BoxGeometry().translate(0.5, 0.5, 0.5).setAttribute('solid', this.rows));

  constructor(private readonly passes: Passes) {
    this.parity = passes.meshMaterial(['parity.frag'], {
      side: DoubleSide,
      colorWrite: false,
      depthTest: false,
      stencilWrite: true,
      stencilZPass: InvertStencilOp,
    });
  }

  /** Tells the shaders of the model's cuts. */
  aim({ cutBoxes }: Model): void {
    if (cutBoxes.length > MOST_CUTS)
      throw new Error(`A model may have ${MOST_CUTS} boxes cut out, not ${cutBoxes.length}.`);
    const corners = (end: 0 | 1) =>
      Array.from({ length: MOST_CUTS }, (_, cut) => new Vector3(...(cutBoxes[cut]?.box[end] ?? [])));
    this.passes.set({ cutLows: corners(0), cutHighs: corners(1), closing: 0, closingBoxes: 0 });
  }

  /** The faces take the finish in `row` of the table of solids. */
  close(model: Model, layer: number, camera: Camera, material: ShaderMaterial, row: number): void {
    const { passes, box, rows } = this;
    rows.array.fill(row);
    rows.needsUpdate = true;
    for (const [closing, { box: corners, nodes }] of model.cutBoxes.entries()) {
      const meshes = model.meshesOn(layer, nodes);
      if (meshes.length === 0) continue;
      passes.set({ closing, closingBoxes: model.cutsThrough(nodes[0] ?? '') });
      passes.renderer.clearStencil();
      for (const mesh of meshes) passes.drawMesh(mesh, camera, this.parity);
      const [low, high] = corners;
      box.position.set(...low);
      box.scale.set(...high).sub(box.position);
      passes.drawMesh(box, camera, material);
    }
  }
}
