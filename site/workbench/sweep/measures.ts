const highest = (values: Float64Array): number => values.reduce((most, value) => Math.max(most, value));
const lowest = (values: Float64Array): number => values.reduce((least, value) => Math.min(least, value));

/** By the trapezoidal rule, since the samples are not evenly spaced. */
function mean(values: Float64Array, times: Float64Array): number {
  const weightOf = (index: number) => (times[index + 1] ?? times[index] ?? 0) - (times[index - 1] ?? times[index] ?? 0);
  const span = (times.at(-1) ?? 0) - (times[0] ?? 0);
  return values.reduce((sum, value, index) => sum + value * weightOf(index), 0) / (2 * span);
}

/** The ways to make one number of a signal's samples. */
export const MEASURES = {
  value: (values: Float64Array): number => values.at(-1) ?? 0,
  amplitude: (values: Float64Array): number => (highest(values) - lowest(values)) / 2,
  highest,
  lowest,
  mean,
};

export type Measure = keyof typeof MEASURES;

export const measured = (measure: Measure, name: string): string =>
  measure === 'value' ? name : `${measure} of ${name}`;
