import { useLayoutEffect, useState } from 'preact/hooks';

/** Something that the page shows, and that tells when it has changed. */
export class Observable {
  private readonly listeners = new Set<() => void>();

  /** Returns the undo. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  changed(): void {
    for (const listener of this.listeners) listener();
  }
}

/** Figures that change faster than this cannot be read. */
export const READABLE_MS = 80;

/** Draws the component again when `source` changes, but no more often than every `leastMs`. */
export function useChanges(source: Observable, leastMs = 0): void {
  const [, setCount] = useState(0);
  useLayoutEffect(() => {
    let drawnAt = 0;
    let timer: number | undefined;
    const draw = () => {
      timer = undefined;
      drawnAt = performance.now();
      setCount((count) => count + 1);
    };
    const unsubscribe = source.subscribe(() => {
      const wait = drawnAt + leastMs - performance.now();
      if (timer !== undefined) return;
      if (wait > 0) timer = setTimeout(draw, wait);
      else draw();
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [source, leastMs]);
}
