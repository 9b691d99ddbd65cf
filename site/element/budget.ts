// The machines run on the page's own thread. All together may take this share of the wall clock.
const MOST_LOAD = 0.4;
// Time that was not used is kept up to this much, which is the longest that they hold up a frame.
const MOST_SAVED_MS = 30;

/** The budgets of the machines that are playing and in view. */
const spending = new Set<Budget>();

/** One machine's equal share of that time, so that a heavy one does not hold back the others. */
export class Budget {
  private balance = 0;
  private countedAt = performance.now();

  setPlaying(isPlaying: boolean): void {
    if (isPlaying) spending.add(this);
    else spending.delete(this);
  }

  /** The milliseconds that it may take now. They are negative until work that overran has been made up for. */
  allowance(): number {
    const now = performance.now();
    const share = 1 / Math.max(spending.size, 1);
    this.balance = Math.min(this.balance + share * MOST_LOAD * (now - this.countedAt), share * MOST_SAVED_MS);
    this.countedAt = now;
    return this.balance;
  }

  /** Does the work, and takes its time from the allowance. */
  spend<Result>(work: () => Result): Result {
    const began = performance.now();
    try {
      return work();
    } finally {
      this.balance -= performance.now() - began;
    }
  }
}
