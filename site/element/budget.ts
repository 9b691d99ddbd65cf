// The machines run on the page's own thread, so all of them together get a budget of its time.

// They may take this share of the wall clock.
const MOST_LOAD = 0.4;
// Time that was not used is kept up to this much, which is the longest that they hold up a frame.
const MOST_SAVED_MS = 30;

let balance = MOST_SAVED_MS;
let countedAt = performance.now();

/** The machines that are playing and in view. */
export const playing = new Set<object>();

/** The milliseconds that one of them may take now. It is negative until a step that overran has been made up for. */
export function allowance(): number {
  const now = performance.now();
  balance = Math.min(balance + MOST_LOAD * (now - countedAt), MOST_SAVED_MS);
  countedAt = now;
  return balance / Math.max(playing.size, 1);
}

/** Does the work, and takes its time from the budget. */
export function charged<Result>(work: () => Result): Result {
  const began = performance.now();
  try {
    return work();
  } finally {
    balance -= performance.now() - began;
  }
}
