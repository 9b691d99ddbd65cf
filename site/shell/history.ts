/** The recent past of some watched paths, in columns for plotting. */
export class History {
  readonly times: number[] = [];
  private readonly columns: number[][];

  /** Keeps `span` seconds of simulated time. */
  constructor(
    private readonly paths: string[],
    public span: number,
  ) {
    this.columns = paths.map(() => []);
  }

  record(time: number, values: ArrayLike<number>): void {
    this.times.push(time);
    for (const [index, column] of this.columns.entries()) column.push(values[index] ?? 0);
    const expired = this.times.findIndex((sampled) => sampled >= time - this.span);
    for (const column of [this.times, ...this.columns]) column.splice(0, expired);
  }

  of(path: string): number[] {
    const column = this.columns[this.paths.indexOf(path)];
    if (!column) throw new Error(`${path} is not among the recorded paths: ${this.paths.join(', ')}`);
    return column;
  }
}
