import type { Draft } from './draft.ts';

/** Drives one member from `input`, holds or slows a second, and gives the third. */
export function planetaryStage(draft: Draft, input: string): string {
  const { dice } = draft;
  const [held, output] = [dice.chance(0.2) ? 'ground' : draft.shaft(), draft.shaft()];
  const [sun, ring, carrier] = dice.pick([
    [input, held, output],
    [input, held, output],
    [held, input, output],
    [input, output, held],
    [output, held, input],
  ]);
  const teeth = dice.whole(8, 48);
  draft.add('planetary', {
    sun,
    ring,
    carrier,
    teeth: [teeth, teeth + dice.whole(16, 70)],
    ...dice.maybe(0.5, { planets: dice.whole(1, 6) }),
    ...dice.maybe(0.6, { module: draft.module }),
    ...dice.maybe(0.3, { width: dice.whole(3, 10) * draft.module }),
  });
  if (held === 'ground') return output;
  if (dice.chance(0.6)) draft.add('brake', { on: held, capacity: dice.between(0.005, 1) });
  else draft.add('drag', { on: held, viscous: 0.02 });
  if (dice.chance(0.3)) draft.add('clutch', { a: held, b: dice.pick([input, output]), capacity: 0.002 });
  return output;
}

/** The same gear written as meshes on a housing, with a ring or with a second sun behind a stepped planet. */
export function carriedStage(draft: Draft, input: string): string {
  const { dice } = draft;
  const [housing, planet, other] = [draft.shaft(), draft.shaft(), draft.shaft()];
  const [sun, small, step] = [dice.whole(16, 30), dice.whole(14, 22), dice.whole(1, 3)];
  const cut = { housing, ...dice.maybe(0.6, { module: draft.module }) };
  draft.add('mesh', { a: input, b: planet, teeth: [sun, small], ...cut });
  const second = dice.chance(0.6)
    ? { teeth: [small, sun + 2 * small], internal: true }
    : { teeth: [small + step, sun - step] };
  draft.add('mesh', { a: planet, b: other, ...second, ...cut });
  draft.add('drag', { on: other, viscous: 0.05 });
  return housing;
}

export function planetaries(draft: Draft): void {
  const { dice } = draft;
  let shaft = draft.shaft();
  draft.add('drive', { on: shaft, speed: dice.sign() * dice.between(2, 12) });
  for (let stages = dice.pick([1, 1, 2, 3]); stages > 0; stages--) {
    shaft = (dice.chance(0.8) ? planetaryStage : carriedStage)(draft, shaft);
  }
}
