import { type Entry, WHEELWORK } from './race.ts';
import type { Result } from './result.ts';

export const figure = (value: number): string =>
  value === 0 || (value >= 0.01 && value < 1e5) ? String(Number(value.toPrecision(3))) : value.toExponential(0);

/** A table of engines on one kind of scene, with the targets that Wheelwork misses. */
export class Standings implements Result {
  readonly head: string[];
  readonly rows: string[][] = [];
  readonly misses: string[] = [];
  readonly shortfalls: string[] = [];

  constructor(time: string, ...errors: string[]) {
    this.head = ['scene', 'engine', time, "over Wheelwork's", ...errors];
  }

  /** The first entry is Wheelwork's. `scale` turns a run's seconds into the column's unit. */
  add(scene: string, entries: Entry[], nativeSeconds: number | undefined, scale: number): void {
    const [own, ...peers] = entries as [Entry, ...Entry[]];
    const native =
      nativeSeconds === undefined ? [] : [{ ...own, name: `${WHEELWORK}, native`, seconds: nativeSeconds }];
    for (const { name, seconds, errors } of [own, ...native, ...peers]) {
      const cells = [figure(seconds * scale), figure(seconds / own.seconds), ...errors.map(figure)];
      this.rows.push([name === own.name ? scene : '', name, ...cells, ...this.head.slice(cells.length + 2).fill('')]);
    }
  }

  /** Wheelwork is to be `times` as fast as the fastest peer whose name starts so. */
  wantSpeed(scene: string, [own, ...peers]: Entry[], times: number, peer = ''): void {
    const fastest = Math.min(...peers.filter(({ name }) => name.startsWith(peer)).map(({ seconds }) => seconds));
    const ratio = fastest / (own as Entry).seconds;
    if (ratio >= times) return;
    this.shortfalls.push(`${scene}: ${figure(ratio)} times as fast as ${peer || 'the fastest peer'}, for ${times}`);
  }

  wantBelow(what: string, value: number | undefined, most: number): void {
    if (!(Number(value) <= most)) this.misses.push(`${what} is ${figure(Number(value))}, above ${figure(most)}`);
  }
}
