const MOST_POINTS = 5000;
const BUCKETS = 1200;

/** One signal over a whole run. However long that is, it stays small and keeps its peaks. */
export class Series {
  times: number[] = [];
  values: number[] = [];

  add(times: ArrayLike<number>, values: ArrayLike<number>): this {
    for (let index = 0; index < times.length; index++) {
      const [time, value] = [times[index] ?? 0, values[index] ?? 0];
      // A command can give one time a second value. As in the core, the later holds.
      if (time === this.times.at(-1)) this.values[this.values.length - 1] = value;
      else if (time > (this.times.at(-1) ?? -1)) {
        this.times.push(time);
        this.values.push(value);
      }
    }
    if (this.times.length > MOST_POINTS) this.thin();
    return this;
  }

  /** Keeps both ends, and the lowest and the highest sample of each stretch of time. */
  private thin(): void {
    const { times, values } = this;
    const first = times[0] ?? 0;
    const width = ((times.at(-1) ?? 0) - first) / BUCKETS;
    const extremes = new Map<number, [low: number, high: number]>();
    for (const [index, value] of values.entries()) {
      const bucket = Math.floor(((times[index] ?? 0) - first) / width);
      const [low, high] = extremes.get(bucket) ?? [index, index];
      extremes.set(bucket, [value < (values[low] ?? 0) ? index : low, value > (values[high] ?? 0) ? index : high]);
    }
    const kept = new Set([0, times.length - 1, ...[...extremes.values()].flat()]);
    this.times = times.filter((_, index) => kept.has(index));
    this.values = values.filter((_, index) => kept.has(index));
  }
}
