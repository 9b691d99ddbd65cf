import {
  type Camera,
  DepthStencilFormat,
  DepthTexture,
  EqualStencilFunc,
  type IUniform,
  type Mesh,
  NoBlending,
  ReplaceStencilOp,
  ShaderMaterial,
  type ShaderMaterialParameters,
  UnsignedInt248Type,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import type { Model } from './model';
import { LAMPS } from './studio';

const SOURCES = import.meta.glob<string>('./shaders/*', { query: '?raw', import: 'default', eager: true });

export const MOST_CUTS = 4;

const joined = (files: string[]) => files.map((file) => SOURCES[`./shaders/${file}`]).join('\n');

// A costly pass skips the background by stencil, since software rendering runs both sides of a shader's branch.
export const MARK_BACKGROUND = { stencilWrite: true, stencilRef: 1, stencilZPass: ReplaceStencilOp };
export const SKIP_BACKGROUND = { stencilWrite: true, stencilFunc: EqualStencilFunc };

export const flatTarget = (size = 1) => new WebGLRenderTarget(size, size, { stencilBuffer: true });

/** A target whose depths can be read. */
export function deepTarget(size = 1): WebGLRenderTarget {
  const depthTexture = Object.assign(new DepthTexture(size, size, UnsignedInt248Type), { format: DepthStencilFormat });
  return new WebGLRenderTarget(size, size, { depthTexture, stencilBuffer: true });
}

/** Makes materials from the files in shaders/, all on one set of uniforms, and draws with them. */
export class Passes {
  readonly uniforms: Record<string, IUniform> = {};
  private readonly quad = new FullScreenQuad();

  constructor(readonly renderer: WebGLRenderer) {}

  /** A uniform must be set before the first drawing that uses it. */
  set(values: Record<string, unknown>): void {
    for (const [name, value] of Object.entries(values)) {
      this.uniforms[name] ??= { value };
      this.uniforms[name].value = value;
    }
  }

  /** For the model's meshes. */
  meshMaterial(files: string[], settings: ShaderMaterialParameters = {}): ShaderMaterial {
    return this.material(['solids.glsl', 'place.vert'], ['cuts.glsl', ...files], settings);
  }

  /** For every pixel of a target. */
  screenMaterial(files: string[], settings: ShaderMaterialParameters = {}): ShaderMaterial {
    return this.material(['screen.vert'], files, { depthTest: false, ...settings });
  }

  /** Draws on it from now on; null is the canvas. */
  begin(target: WebGLRenderTarget | null): void {
    this.renderer.setRenderTarget(target);
    this.renderer.clear();
  }

  drawLayer({ scene }: Model, layer: number, camera: Camera, material: ShaderMaterial): void {
    camera.layers.set(layer);
    scene.overrideMaterial = material;
    this.renderer.render(scene, camera);
    camera.layers.set(0);
  }

  drawMesh(mesh: Mesh, camera: Camera, material: ShaderMaterial): void {
    camera.layers.enableAll();
    mesh.material = material;
    this.renderer.render(mesh, camera);
    camera.layers.set(0);
  }

  fill(target: WebGLRenderTarget | null, material: ShaderMaterial): void {
    this.renderer.setRenderTarget(target);
    this.quad.material = material;
    this.quad.render(this.renderer);
  }

  private material(vertex: string[], fragment: string[], settings: ShaderMaterialParameters): ShaderMaterial {
    return new ShaderMaterial({
      uniforms: this.uniforms,
      vertexShader: joined(vertex),
      fragmentShader: joined(fragment),
      blending: NoBlending,
      ...settings,
      defines: { MOST_CUTS, LAMPS: LAMPS.length, ...settings.defines },
    });
  }
}
