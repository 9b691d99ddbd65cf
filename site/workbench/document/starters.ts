import { frameNames, kindsByName, namesOfKind, turningNames } from './references';
import { elementsOf, itemsOf, kindNameOf, type Members, membersOf, valueAt } from './values';

const COUPLINGS = ['mesh', 'spring', 'clutch', 'freewheel', 'differential', 'planetary', 'gear_pair', 'gearbox'];
const ENDS = ['a', 'b', 'housing', 'carrier', 'left', 'right', 'sun', 'ring', 'input', 'output'];

/** Finds what a new element can attach to, and adds what is lacking. */
class Fitter {
  readonly added: [string, Members][] = [];
  private readonly used = new Set<string>();
  private readonly elements: Members[];

  constructor(
    private readonly document: unknown,
    private readonly chosen: string | undefined,
  ) {
    this.elements = Object.values(elementsOf(document)).map(membersOf);
  }

  /** Returns its name. */
  add(kind: string, settings: Members = STARTERS[kind]?.(this) ?? {}, stem = kind): string {
    const taken = new Set([...kindsByName(this.document).keys(), ...this.added.map(([name]) => name)]);
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem}_${count}`;
    this.added.push([name, { kind, ...settings }]);
    return name;
  }

  /** Any shaft: the chosen one, else the end of the train, else the first. */
  shaft(): string {
    const shafts = turningNames(this.document);
    const coupled = this.coupled();
    const last = shafts.findLast((name) => coupled.has(name));
    return this.take(shafts.find((name) => name === this.chosen && (last || name === shafts[0])) ?? last ?? shafts[0]);
  }

  /** A shaft to act on: the chosen one, else the latest. */
  target(): string {
    const shafts = turningNames(this.document);
    return this.take(shafts.find((name) => name === this.chosen) ?? shafts.at(-1));
  }

  /** A shaft whose speed nothing settles yet, so that no coupling can contradict it. */
  looseShaft(): string {
    const coupled = this.coupled();
    const isLoose = (name: string) =>
      !coupled.has(name) &&
      !this.used.has(name) &&
      valueAt(this.document, ['elements', name, 'kind']) === 'shaft' &&
      valueAt(this.document, ['elements', name, 'speed']) === undefined &&
      !this.elements.some(({ kind, on, wheel }) => (kind === 'drive' && on === name) || wheel === name);
    return this.take(turningNames(this.document).find(isLoose));
  }

  /** A second given speed might contradict the first. */
  drivenShaft(): string {
    const hasSpeeds = this.elements.some(({ kind, speed }) => speed !== undefined || kind === 'transaxle');
    return hasSpeeds ? this.looseShaft() : this.target();
  }

  body(suits: (body: Members) => boolean): string | undefined {
    return namesOfKind(this.document, 'body').findLast((name) => suits(membersOf(elementsOf(this.document)[name])));
  }

  frame(): string {
    const frames = frameNames(this.document).filter((frame) => !frame.endsWith('.rotor'));
    return frames.at(-1) ?? `${this.add('arm')}.link_2`;
  }

  lastLink(): string {
    return frameNames(this.document).findLast((frame) => frame.includes('.link_')) ?? 'ground';
  }

  /** For the names that a transaxle creates, which must be new. */
  prefix(): Members {
    return this.elements.length > 0 ? { prefix: `car${this.elements.length}_` } : {};
  }

  private take(name: string | undefined): string {
    const taken = name ?? this.add('shaft');
    this.used.add(taken);
    return taken;
  }

  private coupled(): Set<unknown> {
    const couplings = this.elements.filter((element) => COUPLINGS.includes(kindNameOf(element)));
    return new Set(couplings.flatMap((element) => ENDS.map((end) => element[end])));
  }
}

const link = (length: number, mass: number) => ({
  a: length,
  mass,
  centre: [-length / 2, 0, 0],
  inertia: [0.002, 0.02, 0.02],
  damping: 0.05,
});

// biome-ignore format: a point a pair, on one line
const SQUARE = [[0.1, 0.1], [-0.1, 0.1], [-0.1, -0.1], [0.1, -0.1]];
// biome-ignore format: as above
const BOX = [[1, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

const STARTERS: Record<string, (fitter: Fitter) => Members> = {
  shaft: () => ({ inertia: '0.1 kg*m^2' }),
  torque: (fitter) => ({ on: fitter.target(), torque: '1 N*m' }),
  drive: (fitter) => ({ on: fitter.drivenShaft(), speed: '60 rpm' }),
  drag: (fitter) => ({ on: fitter.target(), viscous: 0.05 }),
  mesh: (fitter) => ({ a: fitter.shaft(), b: fitter.looseShaft(), teeth: [20, 40] }),
  spring: (fitter) => ({ a: fitter.shaft(), b: fitter.looseShaft(), stiffness: '5 N*m/rad', damping: 0.02 }),
  clutch: (fitter) => ({ a: fitter.shaft(), b: fitter.looseShaft(), capacity: '2 N*m' }),
  brake: (fitter) => ({ on: fitter.target(), capacity: '0.5 N*m' }),
  freewheel: (fitter) => ({ a: fitter.looseShaft(), b: fitter.looseShaft() }),
  differential: (fitter) => ({ carrier: fitter.shaft(), left: fitter.looseShaft(), right: fitter.looseShaft() }),
  planetary: (fitter) => ({
    sun: fitter.shaft(),
    ring: fitter.looseShaft(),
    carrier: fitter.looseShaft(),
    teeth: [30, 70],
  }),
  gear_pair: (fitter) => ({
    a: fitter.shaft(),
    b: fitter.looseShaft(),
    module: '3 mm',
    teeth: [21, 34],
    width: '24 mm',
  }),
  gearbox: (fitter) => ({ input: fitter.shaft(), output: fitter.looseShaft(), gear: 1 }),
  transaxle: (fitter) => ({ gear: 1, speed: '700 rpm', ...fitter.prefix() }),
  body: () => ({ mass: '1 kg', inertia: 0.007, angle: '20 deg', tips: SQUARE }),
  force: (fitter) => ({ on: fitter.body(({ fixed }) => !fixed) ?? fitter.add('body'), force: [0, '5 N'] }),
  contact: (fitter) => ({
    tips: fitter.body(({ tips, walls }) => itemsOf(tips).length > 0 && !walls) ?? fitter.add('body'),
    walls:
      fitter.body(({ walls }) => itemsOf(walls).length > 0) ?? fitter.add('body', { fixed: true, walls: BOX }, 'box'),
    restitution: 0.7,
    friction: 0.2,
  }),
  pendulum: () => ({ length: '0.994 m', mass: '1.5 kg', angle: '10 deg', q: 4000 }),
  weight: (fitter) => ({ on: fitter.target(), mass: '2 kg', radius: '25 mm', drop: '1 m' }),
  escapement: (fitter) => {
    const wheel = fitter.add('shaft', { inertia: 3e-6 }, 'escape_wheel');
    fitter.add('torque', { on: wheel, torque: '0.6 mN*m' }, 'train');
    return { wheel, pendulum: fitter.add('pendulum', { ...STARTERS.pendulum?.(fitter), angle: '3.3 deg' }) };
  },
  arm: () => ({
    rung: 'dynamic',
    links: [{ d: 0.8, alpha: '90 deg', armature: 0.1 }, link(0.4, 2), link(0.3, 1)],
  }),
  motor: (fitter) => ({
    rung: 'dynamic',
    mount: fitter.lastLink(),
    axis: [0, 0, 1],
    initial_angle: 0,
    inertia: 0.002,
    damping: 0.001,
    torque: '0.05 N*m',
  }),
  part: (fitter) => ({ mount: fitter.frame(), mass: '0.5 kg', inertia: [0.001, 0.001, 0.001] }),
  load: (fitter) => ({ on: fitter.frame(), force: [0, 0, '-5 N'] }),
};

/** A new element with values that run, last in a list of whatever else it needs. It attaches to `chosen` if it can. */
export function startersFor(kind: string, document: unknown, chosen?: string): [string, Members][] {
  const fitter = new Fitter(document, chosen);
  fitter.add(kind);
  return fitter.added;
}
