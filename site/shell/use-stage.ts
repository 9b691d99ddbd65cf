import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type KeyMap, listenToKeys } from './keys';
import { PRESS_EVENT } from './press';
import { runWhileVisible } from './run-while-visible';
import type { Simulation } from './simulation';

interface Options {
  simulation: Simulation;
  /** Holds the stage and its controls. */
  root: RefObject<HTMLElement | null>;
  stage: RefObject<HTMLElement | null>;
  /** What must be on screen for the machine to run, if that is more than the stage. */
  display?: RefObject<HTMLElement | null>;
  fillsPage: boolean;
  keys(): KeyMap;
  /** Comes just before any control or key acts. */
  onTouch?(): void;
}

/** Runs the simulation, and has the keys act, while the stage is in view. */
export function useStage(options: Options): void {
  const { simulation, root, stage, fillsPage } = options;
  const latest = useRef(options);
  latest.current = options;

  useLayoutEffect(() => {
    const [instrument, picture] = [root.current, stage.current];
    if (!instrument || !picture) return;
    const abort = new AbortController();
    const isVisible = runWhileVisible(simulation, options.display?.current ?? picture, abort.signal);
    const hasKeyboard = () => instrument.contains(document.activeElement) || fillsPage;
    listenToKeys(
      () => (isVisible() && hasKeyboard() ? latest.current.keys() : {}),
      abort.signal,
      () => latest.current.onTouch?.(),
    );
    const noteTouch = ({ target }: Event) => {
      if (target instanceof Element && target.closest('button, input')) latest.current.onTouch?.();
    };
    for (const type of [PRESS_EVENT, 'focusin', 'click']) {
      instrument.addEventListener(type, noteTouch, { capture: true, signal: abort.signal });
    }
    // A control that kept the focus after a click would swallow Space and the arrows.
    const takeKeyboard = (event: MouseEvent) => {
      const field =
        event.target instanceof Element &&
        event.target.closest('select, textarea, input[type=text], input[type=number], .model-view');
      if (event.detail > 0 && !field) picture.focus({ preventScroll: true, focusVisible: false });
    };
    instrument.parentElement?.addEventListener('click', takeKeyboard, { signal: abort.signal });
    return () => abort.abort();
  }, [simulation, fillsPage]);
}
