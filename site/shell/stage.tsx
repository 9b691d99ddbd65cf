import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Exhibit, Timed } from './exhibit';
import { messageOf } from './format';
import { FrameWatch } from './frame-watch';
import type { View } from './scene/view';
import type { Detail } from './use-detail';

/** What the stage needs of a simulation. */
export interface Staged<Subject> {
  readonly machine: Subject;
  on(type: 'change' | 'frame', listener: () => void): () => void;
}

interface Props<Subject extends Timed> {
  simulation: Staged<Subject>;
  exhibit: Exhibit<Subject>;
  detail: Detail;
  /** The element that takes the keyboard. */
  element: RefObject<HTMLDivElement | null>;
  view: View<Subject> | undefined;
  onView(view: View<Subject>): void;
  /** There will be no picture. */
  onFailure?(): void;
  poster?: string;
}

const NO_WEBGL =
  'This browser has no WebGL, so there is no 3D picture. The machine still runs, and every control works.';

const LOST = 'The graphics card has dropped the picture. The machine still runs, and the picture will come back.';

/** The 3D picture, or a sentence on why there is none. */
export function Stage<Subject extends Timed>(props: Props<Subject>) {
  const { simulation, exhibit, detail, element, view, onView, poster } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const labels = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<string>();
  const [lost, setLost] = useState(false);
  const [drawn, setDrawn] = useState(false);

  useEffect(() => {
    if (!element.current || !canvas.current || !labels.current) return;
    const layers = { stage: element.current, canvas: canvas.current, labels: labels.current };
    const context = layers.canvas.getContext('webgl2', { antialias: false, depth: false, alpha: true });
    if (!context) return setFailure(NO_WEBGL);
    layers.canvas.addEventListener('webglcontextlost', (event) => {
      // Or the browser would not restore it.
      event.preventDefault();
      setLost(true);
    });
    layers.canvas.addEventListener('webglcontextrestored', () => setLost(false));
    import('./scene/view')
      .then(async ({ View }) => {
        if (context.isContextLost())
          await new Promise((go) => layers.canvas.addEventListener('webglcontextrestored', go));
        if (canvas.current) onView(new View(layers, context, exhibit));
      })
      .catch((error) => setFailure(`The picture could not be loaded (${messageOf(error)}). The machine still runs.`));
  }, [exhibit, onView]);

  useEffect(() => () => view?.dispose(), [view]);

  useEffect(() => {
    if (failure) props.onFailure?.();
  }, [failure]);

  useEffect(() => view?.load(detail.lite), [view, detail.lite, exhibit.edition]);

  useEffect(() => view && simulation.on('change', () => view.invalidate()), [view, simulation]);

  useEffect(() => {
    if (!view || lost) return;
    const watch = detail.by === 'default' ? new FrameWatch() : undefined;
    let drawnAt: number | undefined;
    return simulation.on('frame', () => {
      const now = performance.now();
      if (drawnAt !== undefined && watch?.provesSlow(now - drawnAt)) detail.drop();
      drawnAt = view.draw(simulation.machine) ? now : undefined;
      if (drawnAt !== undefined) setDrawn(true);
    });
  }, [view, simulation, detail.by, lost]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus so that its keys act
    <div class="stage" ref={element} role="application" aria-label={exhibit.description} data-lost={lost} tabIndex={0}>
      <canvas ref={canvas} hidden={failure !== undefined} />
      <div class="labels" ref={labels} aria-hidden="true" />
      {poster && !drawn && <img class="poster" src={poster} alt="" />}
      {(failure || lost) && <p class="stage-failure">{failure ?? LOST}</p>}
    </div>
  );
}
