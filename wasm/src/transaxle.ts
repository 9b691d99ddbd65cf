import type { Drivetrain } from './drivetrain.js';
import { InputError } from './errors.js';
import type { LifeState, Sound } from './life-types.js';
import { Machine } from './machine.js';
import type { Energy, Gear, GearboxSpec, GearboxState, Quantity, Settings } from './types.js';

export interface TransaxleOptions {
  /** Measured data: inertias that replace the estimates, and other names for nodes. */
  dt?: { inertias?: Record<string, Quantity>; nodes?: Record<string, string> };
  gear?: Gear | 'N';
  /** The flywheel's, at the start. */
  speed?: Quantity;
  engine?: 'torque' | 'speed' | 'none';
  /** Pitting and the bearings' fatigue run this many times faster than the machine. */
  fatigueSpeedup?: number;
  /** Of a fan on the housing; the road speed counts where it is higher. */
  airSpeed?: Quantity;
  /** Goes before every element's name, so that two cars fit in one drivetrain. */
  prefix?: string;
}

const SHAFTS = ['flywheel', 'Shaft_In', 'Shaft_Out', 'Diff_Carrier', 'Halfshaft_L', 'Halfshaft_R'] as const;
const LOSSY = ['clutch', 'gearbox', 'final_drive', 'brake_L', 'brake_R', 'road_load_L', 'road_load_R'] as const;
const LOADED = ['engine', ...LOSSY, 'differential'] as const;
const RPM = 30 / Math.PI;

export interface TransaxleState extends GearboxState {
  time: number;
  /** rpm */
  speeds: Record<(typeof SHAFTS)[number], number>;
  /** N·m, each as its element reports it. */
  torques: Record<(typeof LOADED)[number], number>;
  /** W, between the input shaft and the output shaft. */
  power: { in: number; out: number; loss: number };
  /** J so far. */
  losses: Record<(typeof LOSSY)[number], number>;
  /** °C; the cones by their sleeves' names. */
  temperatures: { oil: number; housing: number; cones: Record<string, number> };
  /** Of the whole drivetrain; `residual` is the balance. */
  energy: Energy;
}

/** A gearbox's oil, heat, sound and wear. */
export interface GearboxLife {
  /** Setting one is a command. `airSpeed` reads as the road speed where that is higher. */
  readonly opt: { airSpeed: number; fatigueSpeedup: number };
  state(): LifeState;
  /** Empties the queue of sounds, and returns what it held. */
  drain(): Sound[];
}

export interface Transaxle {
  readonly train: Drivetrain;
  /** `throttle` goes from 0 to 1. `ripple` is the firing pulses, as a share of the design torque. */
  readonly engine: { throttle: number; ripple: number };
  readonly gearbox: {
    readonly life: GearboxLife;
    /** The torque on the input shaft at which that gear, when new, strips. */
    pairLimit(gear: Gear): number;
  };
  /** Of the free gears, as seen from the input shaft. */
  readonly reflectedInertia: number;
  /** The clutch pedal: 0 is up, 1 is down. */
  setPedal(travel: number): void;
  /** The angle of each turning node of the drawn model, about its own axis. */
  nodeAngles(): Record<string, number>;
  state(): TransaxleState;
}

function lifeOf(train: Drivetrain, gearbox: string): GearboxLife {
  const option = (name: keyof GearboxLife['opt']): PropertyDescriptor => ({
    enumerable: true,
    get: () => train.machine.watch([`models.${gearbox}.life.${name}`])()[0],
    set: (value: number) => train.machine.set({ element: gearbox, command: { [name]: value } }),
  });
  const options = { airSpeed: option('airSpeed'), fatigueSpeedup: option('fatigueSpeedup') };
  return {
    opt: Object.defineProperties({}, options) as GearboxLife['opt'],
    state: () => (train.state().models[gearbox] as GearboxState).life,
    drain: () => train.machine.drainSounds(gearbox),
  };
}

/** Adds a car from flywheel to road. `spec` is merged over the built-in spec. */
export function buildTransaxle(train: Drivetrain, spec: GearboxSpec = {}, options: TransaxleOptions = {}): Transaxle {
  const { dt, ...settings } = options;
  const prefix = settings.prefix ?? '';
  const car = `${prefix}car`;
  const element = structuredClone({ kind: 'transaxle', spec, measured: dt, ...settings });
  // Built alone first, so that a bad spec is refused here and not at the first step.
  const trial = new Machine({ format: 1, elements: { [car]: element } });
  const report = trial.report().elements[`${prefix}gearbox`];
  const reflectedInertia = report?.reflected_inertia as number;
  const limits = report?.limits as Record<string, number>;
  trial.dispose();
  train.add(car, element);

  const set = (name: string, command: Settings): void => train.machine.set({ element: prefix + name, command });
  const read = (name: string, output: string): number =>
    train.machine.watch([`elements.${prefix}${name}.${output}`])()[0] as number;
  const readEach = <Name extends string>(names: readonly Name[], output: string, scale = 1): Record<Name, number> =>
    Object.fromEntries(names.map((name) => [name, scale * read(name, output)])) as Record<Name, number>;

  return {
    train,
    reflectedInertia,
    engine: {
      get throttle(): number {
        return read('throttle', 'value');
      },
      set throttle(value: number) {
        set('throttle', { value });
      },
      get ripple(): number {
        return read('engine', 'ripple');
      },
      set ripple(ripple: number) {
        set('engine', { ripple });
      },
    },
    gearbox: {
      life: lifeOf(train, `${prefix}gearbox`),
      pairLimit(gear: Gear): number {
        if (!Object.hasOwn(limits, gear)) throw new InputError(`pairLimit: this gearbox has no gear ${gear}.`);
        return limits[gear] as number;
      },
    },
    setPedal(travel: number): void {
      if (!(travel >= 0 && travel <= 1)) throw new InputError(`setPedal: ${travel} is not from 0 (up) to 1 (down).`);
      set('clutch', { engagement: 1 - travel });
    },
    nodeAngles: () => train.state().elements[car]?.node_angles ?? {},
    state(): TransaxleState {
      const { time, models, energy } = train.state();
      const powerIn = read('gearbox', 'input_torque') * read('Shaft_In', 'speed');
      const powerOut = read('gearbox', 'torque') * read('Shaft_Out', 'speed');
      const box = models[`${prefix}gearbox`] as GearboxState;
      const cones = Object.entries(box.cones).map(([sleeve, { temperature }]) => [sleeve, temperature]);
      return {
        time,
        ...box,
        speeds: readEach(SHAFTS, 'speed', RPM),
        torques: readEach(LOADED, 'torque'),
        power: { in: powerIn, out: powerOut, loss: powerIn - powerOut },
        losses: readEach(LOSSY, 'lost'),
        temperatures: {
          oil: box.life.oil.temperature,
          housing: box.life.housing.temperature,
          cones: Object.fromEntries(cones),
        },
        energy,
      };
    },
  };
}
