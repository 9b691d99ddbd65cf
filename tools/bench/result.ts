/** A benchmark's table, and the targets that it missed. */
export interface Result {
  head: string[];
  rows: string[][];
  /** These fail the run. */
  misses: string[];
  /** Aims in speed against a peer. They depend on the machine, so they are only reported. */
  shortfalls?: string[];
}

/** Of the processor, so that other programs do not count. */
export function secondsFor(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}
