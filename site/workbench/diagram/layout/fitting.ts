import type { Part } from '../parts';
import { type Contents, contentsOf, legibilityOf, trialsOf } from './sheet';

// Figures may shrink beside their letters down to half their size.
const LETTERINGS = [1, 1.2, 1.4, 1.7, 2];
// Shares of the screen's height. Up to the first, the buttons under the diagram stay in sight with it.
const HEIGHTS = [0.62, 0.9, 1.4];
// Larger letters never bring a sheet back from below this.
const HOPELESS = 0.45;

/**
 * How to draw a machine whole with letters that can be read, and the height that this takes. It takes more height before
 * it shrinks the figures. A machine that is too large for both is drawn small, to be zoomed.
 */
export function fitted(
  parts: Part[],
  width: number,
  screenHeight: number,
  mostKeyed?: number,
): { contents: Contents; height: number } {
  const tried = new Map<number, { contents: Contents; height: number; legibility: number }>();
  const tryOut = (lettering: number) => {
    const contents = contentsOf(parts, lettering, mostKeyed);
    const trials = trialsOf(contents, [width, 0]);
    const height = Math.min(...trials.filter(({ size }) => size[0] <= width + 1e-9).map(({ size }) => size[1]));
    const legibility = Math.max(
      ...trials.map((trial) => legibilityOf(trial, [width, Math.max(...HEIGHTS) * screenHeight])),
    );
    const outcome = { contents, height: Math.ceil(height), legibility };
    tried.set(lettering, outcome);
    return outcome;
  };
  const usual = tryOut(1);
  for (const share of usual.legibility < HOPELESS ? [] : HEIGHTS) {
    for (const lettering of LETTERINGS) {
      const outcome = tried.get(lettering) ?? tryOut(lettering);
      if (outcome.height <= share * screenHeight) return outcome;
    }
  }
  return { contents: usual.contents, height: Math.min(...HEIGHTS) * screenHeight };
}
