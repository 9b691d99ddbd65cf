import {
  NoBlending,
  NormalBlending,
  type PerspectiveCamera,
  ShaderMaterial,
  Vector2,
  type Vector3,
  Vector4,
  WebGLRenderer,
} from 'three';
import { FXAAShader } from 'three/addons/shaders/FXAAShader.js';
import { LAYERS, type Model } from './model';
import { deepTarget, flatTarget, MARK_BACKGROUND, Passes, SKIP_BACKGROUND } from './passes';
import { CAP, Saw } from './saw';
import { Shadows } from './shadows';
import { CUT_FACE_ROW } from './solid-table';
import { Studio } from './studio';

export interface Quality {
  /** The canvas's, in its own pixels. */
  width: number;
  height: number;
  /** Draws at up to twice the canvas's size, and averages. At 1 it smooths edges afterwards. */
  oversampling: number;
  /** The shadows' resolution over the canvas's; 0 for none. */
  shadows: number;
}

function materialsOf(passes: Passes) {
  const surface = ['surface-code.glsl', 'surface.frag'];
  const lighting = ['solids.glsl', 'seen.glsl', 'studio.glsl'];
  const glass = { blending: NormalBlending, transparent: true, premultipliedAlpha: true, depthTest: false };
  return {
    whole: passes.meshMaterial(surface),
    cut: passes.meshMaterial(surface, { defines: { CUT: 1 } }),
    cap: passes.meshMaterial(surface, CAP),
    light: passes.screenMaterial(['surface-code.glsl', ...lighting, 'light.frag'], SKIP_BACKGROUND),
    floor: passes.screenMaterial(['surface-code.glsl', 'seen.glsl', 'floor.frag'], MARK_BACKGROUND),
    translucent: passes.meshMaterial([...lighting, 'translucent.frag'], glass),
    liquidCap: passes.meshMaterial([...lighting, 'translucent.frag'], { ...glass, ...CAP }),
    shrink: passes.screenMaterial(['shrink.frag']),
    smoothEdges: new ShaderMaterial({
      ...FXAAShader,
      uniforms: passes.uniforms,
      depthTest: false,
      blending: NoBlending,
    }),
  };
}

/**
 * Draws a model. It first notes which solid each pixel shows and how that faces, then lights each pixel once, so the
 * light's cost does not grow with the number of teeth. The same notes say what is under the pointer.
 */
export class Painter {
  private readonly renderer: WebGLRenderer;
  private readonly passes: Passes;
  private readonly studio = new Studio();
  private readonly shadows: Shadows;
  private readonly saw: Saw;
  private readonly materials: ReturnType<typeof materialsOf>;
  private readonly surfaces = deepTarget();
  private readonly picture = flatTarget();
  private quality?: Quality;

  /** The context needs an alpha channel, and neither depth nor antialiasing. */
  constructor(context: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas: context.canvas, context, alpha: true });
    this.renderer.setClearColor(0, 0);
    this.renderer.autoClear = false;
    this.passes = new Passes(this.renderer);
    this.shadows = new Shadows(this.passes);
    this.saw = new Saw(this.passes);
    this.materials = materialsOf(this.passes);
    Object.assign(this.passes.uniforms, this.studio.uniforms);
    context.canvas.addEventListener('webglcontextrestored', () => {
      // three.js starts again with an opaque clear colour, which the shaders would read as a solid.
      this.renderer.setClearColor(0, 0);
      this.shadows.forget();
    });
  }

  dispose(): void {
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  setQuality(quality: Quality): void {
    if (JSON.stringify(quality) === JSON.stringify(this.quality)) return;
    this.quality = quality;
    const { width, height, shadows } = quality;
    const scaled = (scale: number) => [Math.ceil(width * scale) || 1, Math.ceil(height * scale) || 1] as const;
    const mostOversampling = this.renderer.capabilities.maxTextureSize / Math.max(width, height);
    this.renderer.setSize(width, height, false);
    for (const target of [this.surfaces, this.picture]) {
      target.setSize(...scaled(Math.min(quality.oversampling, mostOversampling)));
    }
    this.shadows.setSize(...scaled(shadows));
  }

  /** `focus` is the point that the camera looks at. */
  paint(model: Model, camera: PerspectiveCamera, focus: Vector3, lightTilt = 0): void {
    const { passes, materials, saw, picture } = this;
    const { shadows = 0, oversampling = 1 } = this.quality ?? {};
    model.settle();
    saw.aim(model);
    this.studio.face(camera.position.clone().sub(focus), lightTilt);
    this.describe(camera);
    passes.set({ solids: model.table.texture, shaded: shadows > 0 });

    passes.begin(this.surfaces);
    passes.drawLayer(model, LAYERS.whole, camera, materials.whole);
    passes.drawLayer(model, LAYERS.cut, camera, materials.cut);
    saw.close(model, LAYERS.cut, camera, materials.cap, CUT_FACE_ROW);
    if (shadows > 0) this.shadows.cast(model, camera, focus, this.studio.toKey);

    passes.begin(picture);
    passes.fill(picture, materials.floor);
    passes.fill(picture, materials.light);
    passes.drawLayer(model, LAYERS.liquid, camera, materials.translucent);
    const liquid = model.liquidRow();
    if (liquid !== undefined) saw.close(model, LAYERS.liquid, camera, materials.liquidCap, liquid);
    passes.drawLayer(model, LAYERS.translucent, camera, materials.translucent);
    passes.fill(null, oversampling > 1 ? materials.shrink : materials.smoothEdges);
  }

  /** The row in the table of solids that the last picture shows at a point, given in shares from its top left. */
  rowAt(across: number, down: number): number {
    const { width, height } = this.surfaces;
    const [row = 0] = this.rowsIn(Math.floor(across * width), Math.floor((1 - down) * height), 1, 1);
    return row;
  }

  /** Every row that the last picture shows, in order. */
  rowsInSight(): number[] {
    return [...this.rowsIn(0, 0, this.surfaces.width, this.surfaces.height)].sort((a, b) => a - b);
  }

  private rowsIn(x: number, y: number, width: number, height: number): Set<number> {
    const bytes = new Uint8Array(4 * width * height);
    this.renderer.readRenderTargetPixels(this.surfaces, x, y, width, height, bytes);
    const codes = new DataView(bytes.buffer);
    const rows = new Set<number>();
    // As shaders/surface-code.glsl wrote them.
    for (let pixel = 0; pixel < bytes.length; pixel += 4) rows.add(codes.getUint16(pixel + 2) & 0xfff);
    return rows;
  }

  private describe(camera: PerspectiveCamera): void {
    const { surfaces, picture } = this;
    camera.updateMatrixWorld();
    const [across = 1, , , , , up = 1, , , skewX = 0, skewY = 0] = camera.projectionMatrix.elements;
    this.passes.set({
      surfaces: surfaces.texture,
      depths: surfaces.depthTexture,
      picture: picture.texture,
      lens: new Vector4(2 / across, 2 / up, (skewX - 1) / across, (skewY - 1) / up),
      nearAndFar: new Vector2(camera.near, camera.far),
      cameraToWorld: camera.matrixWorld,
      pixelAngle: 2 / (up * surfaces.height),
      // FXAAShader's names.
      tDiffuse: picture.texture,
      resolution: new Vector2(1 / picture.width, 1 / picture.height),
    });
  }
}
