import type { Statistics } from 'wheelwork';

/** What a run gives of one signal, in SI. A run to a single time gives only `last`. */
export type Figures = Partial<Statistics[string]>;

/**
 * The ways to make one number of a signal. `zero` is that of the unit that will show it, since the RMS of a temperature
 * depends on its scale.
 */
export const MEASURES = {
  value: ({ last = 0 }) => last,
  amplitude: ({ min = 0, max = 0 }) => (max - min) / 2,
  highest: ({ max = 0 }) => max,
  lowest: ({ min = 0 }) => min,
  mean: ({ mean = 0 }) => mean,
  RMS: ({ rms = 0, mean = 0 }, zero) => zero + Math.sqrt(Math.max(rms ** 2 - 2 * zero * mean + zero ** 2, 0)),
} satisfies Record<string, (figures: Figures, zero: number) => number>;

export type Measure = keyof typeof MEASURES;

export const measured = (measure: Measure, name: string): string =>
  measure === 'value' ? name : `${measure} of ${name}`;
