import { PerspectiveCamera, Scene, Vector3 } from 'three';
import type { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { CSS2DRenderer } from 'three/addons/renderers/CSS2DRenderer.js';
import type { Machine } from 'wheelwork';
import type { Exhibit, Timed } from '../exhibit';
import type { KeyMap } from '../keys';
import { Transition } from '../transition';
import { aim, between, clip, FIELD_OF_VIEW_DEG, frame, type Shot } from './framing';
import { pinLabels } from './labels';
import { Model } from './model';
import { createOrbit, orbitKeys } from './orbit';
import { Painter, type Quality } from './painter';
import { listenForPointing } from './pointing';
import { viewportOf } from './viewport';

// Room around the model for labels, whose leader lines grow with the stage.
const MARGIN = { acrossPixels: 44, acrossShare: 0.045, upPixels: 10 };
// Labels are placed for the first view. Turned further than this, in radians, they would lie across the model.
const LABELLED_TURN = 0.6;
// What a laptop's built-in graphics light in a frame.
const MOST_PIXELS = 5e6;
// How many times nearer than the frame the reader may come.
const MOST_ZOOM = { usual: 4, roaming: 60 };

interface Layers {
  /** The model is framed in this. */
  stage: HTMLElement;
  /** Reaches beyond the stage, under the read-outs, so that shadow and close-up can fade out there. */
  canvas: HTMLCanvasElement;
  labels: HTMLElement;
}

function qualityOf({ width, height }: DOMRect, lite: boolean): Quality {
  const finest = Math.max(Math.min(Math.sqrt(MOST_PIXELS / (width * height)), 3), 1);
  const ratio = Math.min(devicePixelRatio, lite ? 1.5 : 2, finest);
  return {
    width: Math.round(width * ratio),
    height: Math.round(height * ratio),
    oversampling: lite || finest / ratio < 1.5 ? 1 : Math.min(finest / ratio, 2),
    shadows: lite ? 0 : Math.min(1 / ratio, 1),
  };
}

/** Draws an exhibit, and only when something has changed. */
export class View<Subject extends Timed = Machine> {
  readonly keys: KeyMap;
  private readonly painter: Painter;
  private readonly labelRenderer: CSS2DRenderer;
  private readonly labels = new Scene();
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG);
  private readonly orbit: OrbitControls;
  private readonly annotate?: () => void;
  private loaded?: { model: Model; lite: boolean };
  private outline: Vector3[] = [];
  private shot?: string;
  private framing?: string;
  /** Where the camera was last put, before the reader had a hand in it. */
  private home?: Shot;
  private readonly carried = new Vector3();
  private move?: { from: Shot; direction: Vector3; transition: Transition };
  private posed?: { machine: Subject; pose(): void };
  private drawnTime?: number;
  private resized = true;
  private pixelRatio = devicePixelRatio;

  constructor(
    private readonly layers: Layers,
    context: WebGL2RenderingContext,
    private readonly exhibit: Exhibit<Subject>,
  ) {
    const { canvas, labels } = layers;
    this.painter = new Painter(context);
    this.labelRenderer = new CSS2DRenderer({ element: labels });
    this.shot = exhibit.shot;
    this.camera.position.set(...exhibit.viewFrom);
    this.orbit = createOrbit(this.camera, canvas);
    this.orbit.zoomToCursor = exhibit.roams === true;
    this.annotate = exhibit.attach?.(viewportOf(this.camera, canvas));
    this.keys = { ...orbitKeys(this.orbit), ...this.pointingKeys(), v: { press: () => this.recentre() } };
    this.orbit.addEventListener('change', () => this.invalidate());
    canvas.addEventListener('dblclick', () => this.recentre());
    canvas.addEventListener('webglcontextrestored', () => this.invalidate());
    const observer = new ResizeObserver(() => {
      this.resized = true;
      this.invalidate();
    });
    observer.observe(canvas);
    if (!exhibit.roams) return;
    // The buttons under such a stage come and go within the canvas.
    observer.observe(layers.stage);
    // A glide would take the camera out of the reader's hand.
    this.orbit.addEventListener('start', () => {
      if (this.move) this.lookFrom(this.move.direction);
      this.move = undefined;
    });
  }

  /** An exhibit that has no nodes yet leaves the stage as it is. */
  load(lite: boolean): void {
    const nodes = this.exhibit.nodes(lite);
    if (nodes.length === 0) return;
    const model = new Model(nodes, this.exhibit.reach);
    this.loaded?.model.dispose();
    this.loaded = { model, lite };
    this.posed = undefined;
    this.compose(model);
    this.resized = true;
    this.invalidate();
  }

  /** A browser allows a page only about 16 WebGL contexts, and is slow to collect those that are no longer used. */
  dispose(): void {
    this.orbit.dispose();
    this.loaded?.model.dispose();
    this.painter.dispose();
  }

  invalidate(): void {
    this.drawnTime = undefined;
  }

  /** Answers whether there was anything new to draw. */
  draw(machine: Subject): boolean {
    const { exhibit, camera, layers } = this;
    if (!this.loaded || this.drawnTime === machine.time) return false;
    const { model, lite } = this.loaded;
    if (this.posed?.machine !== machine) this.posed = { machine, pose: exhibit.animate(model, machine) };
    if (this.resized || this.pixelRatio !== devicePixelRatio) this.fitCanvas(lite);
    this.followShot(model);
    this.posed.pose();
    this.goAlong();
    if (exhibit.roams) clip(camera, this.direction().length());
    model.chosen = exhibit.pointing?.chosen;
    this.painter.paint(model, camera, this.orbit.target, exhibit.lightTilt);
    this.labelRenderer.render(this.labels, camera);
    this.annotate?.();
    const moving = this.move !== undefined || this.framing !== exhibit.framing || exhibit.moving === true;
    const turn = this.direction().angleTo(new Vector3(...exhibit.viewFrom));
    layers.labels.classList.toggle('put-away', moving || turn > LABELLED_TURN || !exhibit.labelsApply());
    this.drawnTime = moving ? undefined : machine.time;
    return true;
  }

  private pointingKeys(): KeyMap {
    const { pointing } = this.exhibit;
    if (!pointing) return {};
    const pathAt = (row: number) => this.loaded?.model.pathAt(row);
    const sight = {
      at: (across: number, down: number) => pathAt(this.painter.rowAt(across, down)),
      all: () => [...new Set(this.painter.rowsInSight().flatMap((row) => pathAt(row) ?? []))],
    };
    return listenForPointing(this.layers.canvas, sight, pointing);
  }

  /** Takes from the exhibit what to name and what to keep in view. */
  private compose(model: Model): void {
    const { exhibit, labels } = this;
    for (const group of labels.children) group.clear();
    labels.clear().add(pinLabels(exhibit.labels(model)));
    const framed = exhibit.framed?.(model) ?? model.outline().concat(exhibit.reach ?? []);
    this.outline = framed.map((at) => new Vector3(...at));
  }

  private followShot(model: Model): void {
    const { exhibit } = this;
    const isNewShot = this.shot !== exhibit.shot;
    if (isNewShot || this.framing !== exhibit.framing) {
      ({ shot: this.shot, framing: this.framing } = exhibit);
      this.compose(model);
      if (isNewShot) this.glide(new Vector3(...exhibit.viewFrom));
      else if (!this.hasRoamed()) this.glide(this.move?.direction ?? this.direction());
    }
    if (!this.move) return;
    const { from, direction, transition } = this.move;
    const { progress } = transition;
    this.stand(between(from, this.shotFrom(direction), progress));
    if (progress === 1) this.move = undefined;
  }

  private glide(direction: Vector3): void {
    this.move = { from: this.present(), direction, transition: new Transition() };
  }

  /** Shots leave out how far the camera has been carried. */
  private present(): Shot {
    const { camera, orbit, carried } = this;
    return { position: camera.position.clone().sub(carried), target: orbit.target.clone().sub(carried) };
  }

  private goAlong(): void {
    const step = new Vector3(...(this.exhibit.carried ?? [])).sub(this.carried);
    for (const point of [this.camera.position, this.orbit.target, this.carried]) point.add(step);
  }

  /** The reader has zoomed or panned, in an exhibit that leaves it so. */
  private hasRoamed(): boolean {
    if (!this.exhibit.roams || !this.home) return false;
    const distance = this.home.position.distanceTo(this.home.target);
    const strayed = this.present().target.distanceTo(this.home.target) + Math.abs(this.direction().length() - distance);
    return strayed > 1e-3 * distance;
  }

  private fitCanvas(lite: boolean): void {
    this.resized = false;
    this.pixelRatio = devicePixelRatio;
    const canvas = this.layers.canvas.getBoundingClientRect();
    const stage = this.layers.stage.getBoundingClientRect();
    const { left, top, width, height } = canvas;
    this.painter.setQuality(qualityOf(canvas, lite));
    this.labelRenderer.setSize(width, height);
    this.camera.setViewOffset(stage.width, stage.height, left - stage.left, top - stage.top, width, height);
    if (this.exhibit.roams && this.shot !== this.exhibit.shot) this.recentre();
    else if (!this.hasRoamed()) this.lookFrom(this.direction());
  }

  private direction(): Vector3 {
    return this.camera.position.clone().sub(this.orbit.target);
  }

  private recentre(): void {
    this.move = undefined;
    this.lookFrom(new Vector3(...this.exhibit.viewFrom));
  }

  private lookFrom(direction: Vector3): void {
    if (this.loaded) this.stand(this.shotFrom(direction));
  }

  private shotFrom(direction: Vector3): Shot {
    const tangent = Math.tan((FIELD_OF_VIEW_DEG * Math.PI) / 360);
    const { clientWidth: width, clientHeight: height } = this.layers.stage;
    const side = this.exhibit.sideMargin ?? MARGIN.acrossPixels + MARGIN.acrossShare * width;
    const across = (tangent * (width - 2 * side)) / height;
    const up = (tangent * (height - 2 * MARGIN.upPixels)) / height;
    return frame(this.outline, direction, across, up);
  }

  private stand(shot: Shot): void {
    const distance = shot.position.distanceTo(shot.target);
    const [position, target] = [shot.position.clone().add(this.carried), shot.target.clone().add(this.carried)];
    const mostZoom = this.exhibit.roams ? MOST_ZOOM.roaming : MOST_ZOOM.usual;
    this.home = shot;
    aim(this.camera, { position, target });
    this.orbit.target.copy(target);
    Object.assign(this.orbit, { minDistance: distance / mostZoom, maxDistance: distance * 3 }).update();
  }
}
