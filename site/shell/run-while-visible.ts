import type { Simulation } from './simulation';

/** Runs the simulation while `stage` is on screen in a visible tab. Returns a function that tells whether it is. */
export function runWhileVisible(
  simulation: Pick<Simulation, 'frame' | 'setWatched'>,
  stage: Element,
  signal: AbortSignal,
  /** What to assume until the browser first tells. */
  startsOnScreen = true,
): () => boolean {
  let onScreen = startsOnScreen;
  let request = 0;
  const isVisible = () => onScreen && !document.hidden;

  const frame = () => {
    request = requestAnimationFrame(frame);
    simulation.frame();
  };
  const update = () => {
    cancelAnimationFrame(request);
    simulation.setWatched(isVisible());
    if (isVisible()) request = requestAnimationFrame(frame);
  };

  const observer = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)?.isIntersecting ?? onScreen;
    update();
  });
  observer.observe(stage);
  document.addEventListener('visibilitychange', update, { signal });
  signal.addEventListener('abort', () => {
    observer.disconnect();
    cancelAnimationFrame(request);
  });
  update();
  return isVisible;
}
