import type { Draft } from './draft.ts';

/** Pairs of wheel and pinion that turn an escape wheel sixty times for each turn of the minute arbor. */
const GOING_TRAINS = [
  [
    [60, 8],
    [56, 7],
  ],
  [
    [64, 8],
    [60, 8],
  ],
  [
    [80, 10],
    [75, 10],
  ],
  [
    [96, 12],
    [90, 12],
  ],
  [
    [48, 12],
    [40, 10],
    [45, 12],
  ],
  [
    [50, 10],
    [48, 12],
    [36, 12],
  ],
];
const SECONDS_PENDULUM = 0.9936;
/** In N·m, on the escape wheel. */
const ESCAPE_TORQUE = 4e-4;

/** A clock of two to five pairs, with a weight or a spring that turns it either way. */
export function clock(draft: Draft): void {
  const { dice } = draft;
  const module = dice.pick([0.6e-3, 0.85e-3, 1.25e-3, 1.5e-3]);
  const cut = { ...dice.maybe(0.75, { profile: 'cycloidal' }), ...dice.maybe(0.8, { module }) };
  const arbor = (): string =>
    draft.add('shaft', { inertia: 3e-6, ...dice.maybe(0.3, { bore: dice.whole(2, 4) * module }) });
  const winding = Array.from({ length: dice.whole(0, 2) }, () => [dice.whole(48, 96), dice.whole(8, 16)]);
  const pairs = [...winding, ...dice.pick(GOING_TRAINS)];
  const arbors = [arbor(), ...pairs.map(arbor)];
  for (const [index, teeth] of pairs.entries())
    draft.add('mesh', { a: arbors[index], b: arbors[index + 1], teeth, ...cut });
  const minutes = arbors[winding.length];
  if (dice.chance(0.4)) {
    const [between, hours] = [arbor(), arbor()];
    draft.add('mesh', { a: minutes, b: between, teeth: [15, 45], ...cut });
    draft.add('mesh', { a: between, b: hours, teeth: [12, 48], ...cut });
  }

  const torque = pairs.reduce((all, [wheel = 1, pinion = 1]) => (all * wheel) / pinion, ESCAPE_TORQUE);
  if (dice.chance(0.6)) {
    const [radius, falls] = [dice.between(0.012, 0.03), dice.whole(1, 2)];
    const mass = Number(((torque * falls) / (9.81 * radius)).toPrecision(3));
    draft.add('weight', { on: arbors[0], mass, radius, falls, ...dice.maybe(0.7, { drop: dice.between(0.5, 1.3) }) });
  } else {
    const wound = dice.sign() * 30;
    Object.assign(draft.elements[String(arbors[0])] as object, { angle: wound });
    draft.add('spring', { a: arbors[0], b: 'ground', stiffness: Number((torque / 30).toPrecision(3)) });
  }
  const teeth = dice.pick([30, 30, 24, 40]);
  const length = SECONDS_PENDULUM * (30 / teeth) ** 2;
  const pendulum = draft.add('pendulum', { length, mass: dice.between(0.3, 2), q: 3000, angle: '3.5 deg' });
  draft.add('escapement', {
    wheel: arbors.at(-1),
    pendulum,
    teeth,
    type: dice.pick(['deadbeat', 'recoil']),
    radius: dice.whole(20, 28) * module,
    ...dice.maybe(0.7, { minute_shaft: minutes }),
  });
}
