const DURATION_MS = 900;

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Starts and ends at rest, for a share of the time from 0 to 1. */
export const eased = (share: number): number => share * share * (3 - 2 * share);

/** A change of view, on the wall clock. Under `prefers-reduced-motion` it is over at once. */
export class Transition {
  private readonly endsAt = performance.now() + (prefersStillness() ? 0 : DURATION_MS);

  /** From 0 to 1. */
  get progress(): number {
    return eased(Math.min(1 - (this.endsAt - performance.now()) / DURATION_MS, 1));
  }
}
