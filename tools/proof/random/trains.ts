import type { Draft } from './draft.ts';
import { carriedStage, planetaryStage } from './planetaries.ts';

const CONVERTER_TABLE = [
  [0, 16, 2],
  [0.9, 30, 1],
];

/** Joins a new shaft to the one that is given, and gives the new one. */
type Stage = (draft: Draft, from: string) => string;

function joined(draft: Draft, kind: string, from: string, settings: object): string {
  const to = draft.shaft();
  const [a, b] = draft.dice.chance(0.8) ? [from, to] : [to, from];
  draft.add(kind, { a, b, ...settings });
  return to;
}

function sizeOf({ dice, module }: Draft): object {
  return {
    ...dice.maybe(0.6, { module: dice.pick([1, 1, 1, 1.25, 0.75, 0.4, 2.5]) * module }),
    ...dice.maybe(0.3, { width: dice.whole(3, 10) * module }),
    ...dice.maybe(0.25, { backlash: dice.between(0.02, 0.2) * module }),
  };
}

function cutOf(draft: Draft): object {
  const { dice } = draft;
  return {
    ...sizeOf(draft),
    ...dice.maybe(0.25, { helix: `${dice.sign() * dice.whole(8, 30)} deg` }),
    ...dice.maybe(0.2, { pressure_angle: dice.pick(['14.5 deg', '25 deg']) }),
    ...dice.maybe(0.25, { shift: dice.pick([dice.between(0, 0.4), [dice.between(0, 0.5), dice.between(-0.2, 0.4)]]) }),
  };
}

const spur: Stage = (draft, from) =>
  joined(draft, 'mesh', from, { teeth: [draft.dice.whole(7, 30), draft.dice.whole(12, 80)], ...cutOf(draft) });

const cycloidal: Stage = (draft, from) => {
  const teeth = [draft.dice.whole(6, 24), draft.dice.whole(24, 72)];
  return joined(draft, 'mesh', from, { teeth, profile: 'cycloidal', ...sizeOf(draft) });
};

const internal: Stage = (draft, from) => {
  const pinion = draft.dice.whole(14, 28);
  const teeth = [pinion, pinion + draft.dice.whole(7, 50)];
  return joined(draft, 'mesh', from, { teeth, internal: true, ...cutOf(draft) });
};

const byRatio: Stage = (draft, from) => {
  const { dice } = draft;
  const ratio = dice.sign() * dice.pick([1, 1.5, 2, 3.75, 12, 0.4, Math.PI]);
  return joined(draft, 'mesh', from, { ratio, ...dice.maybe(0.3, { module: draft.module }) });
};

const idler: Stage = (draft, from) => {
  const [first, middle, last] = [0, 1, 2].map(() => draft.dice.whole(14, 40));
  const cut = draft.dice.maybe(0.7, { module: draft.module });
  const [between, to] = [draft.shaft(), draft.shaft()];
  draft.add('mesh', { a: from, b: between, teeth: [first, middle], ...cut });
  draft.add('mesh', { a: between, b: to, teeth: [middle, last], ...cut });
  return to;
};

// The power splits over two layshafts and meets again.
const loop: Stage = (draft, from) => {
  const { dice } = draft;
  const [first, second] = [0, 1].map(() => [dice.whole(14, 24), dice.whole(24, 40)]);
  const cut = dice.maybe(0.7, { module: draft.module });
  const to = draft.shaft();
  for (const layshaft of [draft.shaft(), draft.shaft()]) {
    draft.add('mesh', { a: from, b: layshaft, teeth: first, ...cut });
    draft.add('mesh', { a: layshaft, b: to, teeth: second, ...cut });
  }
  return to;
};

// Two pairs share one centre distance, and a clutch picks between them.
const twoSpeeds: Stage = (draft, from) => {
  const { dice } = draft;
  const [sum, low, high] = [dice.whole(50, 70), dice.whole(14, 20), dice.whole(22, 30)];
  const cut = dice.maybe(0.6, { module: draft.module });
  const [to, loose] = [draft.shaft(), draft.shaft()];
  draft.add('mesh', { a: from, b: to, teeth: [low, sum - low], ...cut });
  draft.add('mesh', { a: from, b: loose, teeth: [high, sum - high - dice.whole(0, 1)], ...cut });
  draft.add('clutch', { a: loose, b: to, capacity: 0.01 });
  return to;
};

const belt: Stage = (draft, from) => {
  const { dice } = draft;
  const teeth = [dice.whole(14, 30), dice.whole(14, 60)];
  const size = dice.chance(0.5) ? { teeth } : { diameters: teeth.map((count) => count * draft.module) };
  return joined(draft, 'belt', from, { ...size, ...dice.maybe(0.25, { crossed: true }) });
};

const coupling: Stage = (draft, from) => {
  const [kind, settings] = draft.dice.pick<[string, object]>([
    ['clutch', { capacity: draft.dice.between(0.005, 0.1) }],
    ['spring', { stiffness: draft.dice.between(0.5, 5), damping: 0.02 }],
    ['freewheel', {}],
    ['converter', { table: CONVERTER_TABLE }],
  ]);
  return joined(draft, kind, from, settings);
};

const cardan: Stage = (draft, from) =>
  joined(draft, 'cardan', from, {
    angle: `${draft.dice.sign() * draft.dice.whole(5, 35)} deg`,
    ...draft.dice.maybe(0.3, { phase: draft.dice.between(0, 3) }),
  });

const differential: Stage = (draft, carrier) => {
  const [left, right] = [draft.shaft(), draft.shaft()];
  draft.add('differential', { carrier, left, right });
  draft.add('drag', { on: left, viscous: 0.01 });
  return right;
};

const STAGES = [
  ...[spur, spur, spur, spur, cycloidal, internal, byRatio, idler, loop, twoSpeeds],
  ...[belt, coupling, coupling, cardan, differential, planetaryStage, carriedStage],
];

function addLoad(draft: Draft, shaft: string): void {
  const { dice, module } = draft;
  const [line, drive] = dice.pick<[object, object]>([
    [dice.maybe(0.5, { slope: dice.between(-0.4, 0.4) }), { teeth: dice.whole(12, 30), module }],
    [dice.maybe(0.5, { slope: '90 deg' }), { lead: dice.sign() * dice.whole(2, 6) * module }],
    [{ slope: '90 deg' }, { radius: dice.sign() * dice.whole(8, 20) * module }],
    [{}, { radius: dice.sign() * dice.whole(15, 40) * module }],
  ]);
  const mass = draft.add('mass', { mass: dice.between(0.01, 0.1), ...line });
  draft.add('rack', { a: shaft, b: mass, ...drive });
  if (dice.chance(0.4)) draft.add('stop', { on: mass, limits: [-30 * module, 50 * module] });
}

function addFitting(draft: Draft, on: string): void {
  const { dice, module } = draft;
  const start = Number(draft.elements[on]?.angle ?? 0);
  const [kind, settings] = dice.pick<[string, object]>([
    ['brake', { on, capacity: 0.002 }],
    ['brake', { on, capacity: 0.002 }],
    ['spring', { a: on, b: 'ground', stiffness: 0.02 }],
    ['dc_motor', { on, voltage: 1, resistance: 5, constant: 0.02 }],
    ['weight', { on, mass: 0.05, radius: dice.whole(6, 20) * module, falls: dice.whole(1, 3) }],
    ['stop', { on, limits: [start - dice.between(0.5, 2.5), start + dice.between(0.5, 2.5)] }],
  ]);
  draft.add(kind, settings);
}

/** The first two shafts have places, at the distance that their wheels need. */
function placedPair(draft: Draft, first: string): string {
  const { dice, module } = draft;
  const teeth = [dice.whole(14, 30), dice.whole(20, 50)] as const;
  const [x, y, bearing] = [dice.between(-0.1, 0.1), dice.between(-0.1, 0.1), dice.between(-3, 3)];
  const distance = module * ((teeth[0] + teeth[1]) / 2 + dice.pick([0, 0, 0.4]));
  Object.assign(draft.elements[first] as object, { place: [x, y] });
  const second = draft.shaft({ place: [x + distance * Math.cos(bearing), y + distance * Math.sin(bearing)] });
  draft.add('mesh', { a: first, b: second, teeth, ...dice.maybe(0.7, { module }) });
  return second;
}

/** A torque drives it, since a stop would end a run that has a drive. */
export function train(draft: Draft): void {
  const { dice } = draft;
  const first = draft.shaft();
  draft.add('torque', { on: first, torque: dice.sign() * dice.between(0.1, 0.3) });
  draft.add('drag', { on: first, viscous: 0.02 });
  const shafts = [dice.chance(0.25) ? placedPair(draft, first) : first];
  for (let stages = dice.whole(1, 5); stages > 0; stages--) {
    const from = dice.chance(0.8) ? (shafts.at(-1) as string) : dice.pick(shafts);
    shafts.push(dice.pick(STAGES)(draft, from));
  }
  while (dice.chance(0.45)) addFitting(draft, dice.pick(shafts));
  if (dice.chance(0.4)) addLoad(draft, dice.pick(shafts));
}
