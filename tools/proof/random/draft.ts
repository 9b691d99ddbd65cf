import type { MachineDocument } from 'wheelwork';
import type { Dice } from './dice.ts';

/** A random machine's elements while they are written. */
export class Draft {
  readonly elements: MachineDocument['elements'] = {};
  readonly dice: Dice;
  /** In metres. Most wheels of one machine are cut to about the same size. */
  readonly module: number;

  constructor(dice: Dice) {
    this.dice = dice;
    this.module = dice.pick([0.5e-3, 1e-3, 1.5e-3, 2e-3, 4e-3]);
  }

  /** Gives its name, which is its kind and a number. */
  add(kind: string, settings: object): string {
    const count = Object.values(this.elements).filter((element) => element.kind === kind).length;
    const name = `${kind}_${count + 1}`;
    this.elements[name] = { kind, ...settings };
    return name;
  }

  shaft(settings: object = {}): string {
    const { dice } = this;
    return this.add('shaft', {
      inertia: dice.between(0.001, 0.02),
      ...dice.maybe(0.3, { angle: dice.between(-3, 3) }),
      ...dice.maybe(0.15, { bore: dice.between(1.5, 10) * this.module }),
      ...settings,
    });
  }
}
