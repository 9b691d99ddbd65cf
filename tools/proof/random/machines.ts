import type { MachineDocument } from 'wheelwork';
import { clock } from './clocks.ts';
import { Dice } from './dice.ts';
import { Draft } from './draft.ts';
import { planetaries } from './planetaries.ts';
import { train } from './trains.ts';

const FAMILIES = [train, train, planetaries, train, clock];

/** Of five seeds in a row, three give trains, one planetaries and one a clock. */
export function randomMachine(seed: number): MachineDocument {
  const dice = new Dice(seed);
  const draft = new Draft(dice);
  const family = FAMILIES[seed % FAMILIES.length] ?? train;
  family(draft);
  const make = {
    ...dice.maybe(0.7, { backlash: `${dice.between(0.03, 0.2)} mm` }),
    ...dice.maybe(0.7, { bore_allowance: `${dice.between(0.05, 0.3)} mm` }),
    ...dice.maybe(0.5, { kerf: `${dice.between(0.05, 0.2)} mm` }),
  };
  return { format: 1, name: `Random ${family.name} ${seed}`, ...dice.maybe(0.4, { make }), elements: draft.elements };
}
