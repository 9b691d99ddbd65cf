import type { Kinds } from './kinds.js';
import type { BearingEvent, BreakEvent, LifeState, PittingEvent } from './life-types.js';
import type { Gear, Quantity } from './values.js';

export type { Gear, Quantity, Signal } from './values.js';

export type Settings = Record<string, unknown>;

export interface Command {
  element: string;
  command: Settings;
}

/** New values for parameters that only signals use. */
export interface ParameterCommand {
  parameters: Record<string, Quantity>;
  element?: undefined;
  command?: undefined;
}

type NamedValues = Record<string, Quantity | { value: Quantity; min?: Quantity; max?: Quantity; about?: string }>;

export interface MachineDocument {
  format: number;
  name?: string;
  about?: string;
  $schema?: string;
  gravity?: Quantity;
  /** Allowances for making the parts. They have no effect on the motion. */
  make?: { backlash?: Quantity; bore_allowance?: Quantity; kerf?: Quantity };
  step?: Quantity;
  tolerance?: number;
  /** False keeps only the latest command of each sort. Such a machine can be snapshotted, but not replayed. */
  record?: boolean;
  parameters?: NamedValues;
  /** Look-up tables that formulas call by name. */
  maps?: Record<string, Settings | string>;
  assemblies?: Record<
    string,
    { ports?: string[]; parameters?: NamedValues; elements: MachineDocument['elements']; about?: string }
  >;
  elements: Record<string, { kind: string } & Settings>;
  script?: ({ at: Quantity } & (Command | ParameterCommand))[];
}

/** A transaxle's numbers, or the part of them that differs from the built-in spec. */
export type GearboxSpec = Settings;

type StateOf<Kind extends keyof Kinds, Outputs extends keyof Kinds[Kind]['state']> = Partial<
  Pick<Kinds[Kind]['state'], Outputs>
>;

/** What an element of any kind reports. `Kinds` has the exact type for each kind. */
export interface ElementState
  extends StateOf<'shaft', 'angle' | 'speed' | 'acceleration'>,
    StateOf<'clutch', 'torque' | 'slip' | 'locked' | 'lost'>,
    StateOf<'drive', 'power' | 'work'>,
    StateOf<'body', 'position' | 'velocity'>,
    StateOf<'arm', 'angles' | 'speeds' | 'torques'>,
    StateOf<'transaxle', 'road_speed' | 'distance' | 'node_angles' | 'node_travels'> {
  [output: string]: unknown;
}

export interface ConeState {
  /** °C */
  temperature: number;
  /** 0 when new, 1 when worn out. */
  wear: number;
  friction: number;
}

export interface GearboxState {
  /** The gear whose dogs are in. */
  gear: Gear;
  /** The gear that the lever asks for. */
  target: Gear;
  phase: 'idle' | 'disengage' | 'gate' | 'approach' | 'sync' | 'pass';
  grinding: boolean;
  /** Travel in mm, by the sleeve's name. */
  sleeves: Record<string, number>;
  cones: Record<string, ConeState>;
  life: LifeState;
}

export interface Energy {
  input: number;
  stored: number;
  lost: number;
  /** input - lost - (stored - stored at the start) */
  residual: number;
}

export interface MachineState {
  time: number;
  elements: Record<string, ElementState>;
  /** By the gearbox's name. A user's own model puts whatever its `state()` returns here. */
  models: Record<string, GearboxState>;
  /** Their present values in SI, if the document has any. */
  parameters?: Record<string, number>;
  energy: Energy;
  hash: string;
}

interface EventBase {
  /** The simulated time at which it happened. */
  at: number;
  element: string;
}

export interface SlipEvent extends EventBase {
  type: 'machine:slip';
  slipping: boolean;
  /** From a gearbox: true when grinding starts, false when it ends. */
  grind?: boolean;
  gear?: Gear;
}

export interface ShiftEvent extends EventBase {
  type: 'machine:shift';
  gear: Gear;
  ok: boolean;
  /** The shift's duration. */
  time: number;
  /** `superseded`: another gear was asked for first. */
  reason?: 'load' | 'blocked' | 'broken' | 'superseded';
  /** Refused for load: the torque on the dogs, and the torque under which they let go. */
  torque?: number;
  release_torque?: number;
  /** Blocked: the gear's speed less the shaft's, and whether the input shaft was free of the engine. */
  slip?: number;
  input_free?: boolean;
  /** Blocked forward gear: the slip under which the sleeve passes. */
  pass_speed?: number;
  /** Blocked reverse: the road speed, and the speed under which reverse goes in. */
  road_speed?: number;
  reverse_below?: number;
}

export interface ImpactEvent extends EventBase {
  type: 'machine:impact';
  /**
   * Counted from 0. In an escapement the tip is the tooth, and the wall is 0 on the entry pallet, 1 on the exit one.
   * In a `stop` the tip is 0, and the wall is 0 at the lower limit, 1 at the upper one.
   * Between outlines, they are the places of the two bodies in the contact's list.
   */
  tip: number;
  wall: number;
  /** Between outlines: the names of those two bodies. */
  a?: string;
  b?: string;
  /** Along the wall's normal. */
  impulse: number;
  /** Of approach. */
  speed: number;
  /** From a `contact`: where it struck, and the whole impulse on the tip, both in the world's axes. */
  point?: [number, number];
  vector?: [number, number];
  /** From an `escapement`: `landing` is the tick, after a drop; `bank` is a pallet reaching the wheel's rim. */
  cause?: 'landing' | 'face' | 'back' | 'bank';
}

interface RuleEvent extends EventBase {
  type: 'machine:rule';
}

export type MachineEvent = SlipEvent | ShiftEvent | ImpactEvent | RuleEvent | BreakEvent | PittingEvent | BearingEvent;

/** What a clock does once it has settled. The figures are there only if it has a steady swing. */
export interface Verdict {
  goes: boolean;
  /** Why it does not go, or what else a builder should know. */
  notes: string[];
  /** Half the swing, in rad. */
  amplitude?: number;
  /** Seconds a day, positive when it gains. */
  rate?: number;
  beat_error?: number;
  /** W: what goes in, and what each element loses. */
  power?: number;
  losses?: Record<string, number>;
  /** Seconds on one winding. */
  run_time?: number;
  /** kg; also given for a clock that does not go, if some weight would do. */
  least_weight?: number;
  /** m: the pendulum's length at which the rate is 0. */
  length_for_time?: number;
  /** kg: a weight that keeps it going at that length, if its own does not. */
  weight_for_time?: number;
}

export interface Report {
  /** The document's own, such as `gravity`, in SI. */
  settings?: Settings;
  /** In SI, if the document has any. `unit` is empty for a bare number. A `live` one can be set as the machine runs. */
  parameters?: Record<
    string,
    { value: number; unit: string; live: boolean; min?: number; max?: number; about?: string }
  >;
  elements: Record<
    string,
    {
      kind?: string;
      /** In SI, with the defaults. An element that another has created has none, and names that one in `created_by`. */
      settings?: Settings;
      created_by?: string;
      /** The shafts that it exchanges power with, by role. */
      ports?: Record<string, string>;
      /** A body's loops, with the solid on their left. Each piece has its start and its curvature. */
      outline?: [x: number, y: number, curvature: number][][];
      /** The generated shapes of a body's outline. Each has its figures, and its partner's place in the body's frame. */
      generated?: {
        shape: string;
        partner: { position: [number, number]; angle: number };
        [figure: string]: unknown;
      }[];
      [figure: string]: unknown;
    }
  >;
  /** How many motions gears and joints leave free at the start. A drive does not lower the count. */
  freedoms?: number;
  warnings: string[];
}

export interface Solid {
  name: string;
  material: 'steel' | 'forged' | 'brass' | 'aluminium' | 'iron' | 'lining' | 'rubber' | 'paint' | 'oil';
  /** xyz in metres, in the node's frame. */
  positions: Float32Array;
  normals: Float32Array;
  indices: Uint32Array;
  /** In SI units: `mass`, `teeth`, `module` and the like. */
  figures: Record<string, number>;
  /** On top of its node's. It does not turn with the node. */
  explode?: [number, number, number];
  /** The element that it shows, in an assembled model. */
  element?: string;
}

/** How one number of the state moves a node. With d its value less `from`, a node's moves add up as follows. */
export interface NodeMove {
  /** A path, as `watch` takes it. */
  output: string;
  from: number;
  /** The node turns by turn·d about its axis. */
  turn?: number;
  /** It is shifted by slide·d in its parent's frame. */
  slide?: [number, number, number];
  /** It is scaled along its own axes by 1 + stretch·d. */
  stretch?: [number, number, number];
  /** First, d is brought within half of this, as for a road that has no end. */
  period?: number;
}

export interface ModelReport {
  /** The sizes that the document left open, in SI. */
  chosen: { element: string; setting: string; value: number | number[] }[];
  /** What is not drawn as it was asked. */
  notes: string[];
  /** The solids that mesh, each as "NODE/SOLID", with their normal backlash if it is set. */
  pairs: { element: string; gears: [string, string]; backlash?: number }[];
}

/** Solids that move together. At rest a node's frame is the world's (y up) or its parent's, moved to `origin`. */
export interface ModelNode {
  name: string;
  origin: [number, number, number];
  /** In its own frame. Its moves turn it about this. */
  axis: [number, number, number];
  /** Its shift in a fully exploded view, in metres. */
  explode: [number, number, number];
  /** At rest, as [w, x, y, z]. */
  orientation?: [number, number, number, number];
  /** The sleeve with which it slides along x. */
  sleeve?: string;
  /** The node on which it rides, which comes before it in the list. */
  parent?: string;
  /** It is hidden until that node breaks, and then takes its place. */
  replaces?: string;
  moves?: NodeMove[];
  solids: Solid[];
}
