import { DECLARABLE_KINDS, kindNamed, meaningOf } from '../schema';

/** What people call a kind, or build from it, where its description does not say so. */
const ALSO_CALLED: Record<string, string> = {
  shaft: 'flywheel inertia rotor wheel axle',
  torque: 'electric traction regeneration',
  mass: 'vehicle cart block',
  mesh: 'gear gears reduction worm',
  spring: 'backlash play',
  drag: 'friction damper bearing resistance air aerodynamic rolling',
  freewheel: 'ratchet one-way sprag',
  planetary: 'epicyclic',
  rack: 'pinion leadscrew ballscrew winch pulley road',
  belt: 'chain pulley sprocket',
  stop: 'end limit bumper',
  dc_motor: 'electric servo generator',
  converter: 'fluid coupling automatic',
  tyre: 'tire wheel grip',
  body: 'bar link plate crank rocker lever linkage',
  pin: 'hinge revolute joint linkage',
  slider: 'prismatic joint piston guide slot linkage',
  rod: 'rope cable link linkage',
  coil: 'damper strut linkage',
  cardan: 'universal hooke joint propshaft',
  signal: 'formula expression table csv file drive cycle profile setpoint',
  lag: 'filter low-pass delay',
  integral: 'integrator energy battery charge',
  sample: 'hold digital',
  pid: 'controller feedback governor driver cruise control',
  rule: 'trigger event when if switch',
  assembly: 'subsystem group',
};

const groupOf = (kind: string): string => kindNamed(kind)?.['x-group'] ?? '';

/** 0 if a word does not fit a kind, and more the better it does. */
function fitOf(kind: string, word: string): number {
  if (kind === word) return 6;
  if (ALSO_CALLED[kind]?.split(' ').includes(word)) return 5;
  const schema = kindNamed(kind) ?? {};
  const others = `${groupOf(kind)} ${Object.keys(kindNamed(kind)?.properties ?? {}).join(' ')}`;
  const texts = [others, meaningOf(schema), ALSO_CALLED[kind] ?? '', kind];
  return 1 + texts.findLastIndex((text) => ` ${text.toLowerCase()}`.replace(/[_(]/g, ' ').includes(` ${word}`));
}

/** The kinds that fit all these words, under their headings. The best fit comes first. */
export function kindsFor(words: string, omit: string[] = []): { group: string; kinds: string[] }[] {
  const wanted = words.toLowerCase().match(/[^\s_]+/g) ?? [];
  const fits = new Map(
    DECLARABLE_KINDS.map((kind) => [kind, wanted.reduce((all, word) => all * fitOf(kind, word), 1)]),
  );
  const kinds = DECLARABLE_KINDS.filter((kind) => fits.get(kind) && !omit.includes(kind)).sort(
    (one, other) => (fits.get(other) ?? 0) - (fits.get(one) ?? 0),
  );
  return [...new Set(kinds.map(groupOf))].map((group) => ({
    group,
    kinds: kinds.filter((kind) => groupOf(kind) === group),
  }));
}
