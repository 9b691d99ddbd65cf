/** Seeded chance, by the generator Mulberry32, so that a machine's seed is all that it takes to make it again. */
export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x9e3779b1);
  }

  #next(): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  /** With three digits, so that a document is easy to read. */
  between(least: number, most: number): number {
    return Number((least + (most - least) * this.#next()).toPrecision(3));
  }

  whole(least: number, most: number): number {
    return least + Math.floor((most - least + 1) * this.#next());
  }

  chance(share: number): boolean {
    return this.#next() < share;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.whole(0, choices.length - 1)] as T;
  }

  sign(): number {
    return this.pick([-1, 1]);
  }

  /** The settings, by that chance, or else none. */
  maybe(share: number, settings: object): object {
    return this.chance(share) ? settings : {};
  }
}
