import type { Command, MachineDocument, MachineEvent, MachineState, Quantity, Report } from 'wheelwork';

/** What a run starts from. */
export type Origin = { text: string } | { snapshot: string };

/** To an element, or to the parameters. */
export type AnyCommand = (Command & { parameters?: never }) | { parameters: Record<string, Quantity>; element?: never };

export type TimedCommand = AnyCommand & { at: number };

export const untimed = ({ at: _, ...command }: TimedCommand): AnyCommand => command;

/** For each path, the time and value of each sample. */
export type Samples = Map<string, { times: number[]; values: number[] }>;

/** What has happened since the last answer. */
export interface Progress {
  state: MachineState;
  /** The watts into each port's shaft, in the order of `portsOf`. */
  powers: Float64Array;
  samples: Samples;
  /** The latest of `eventCount`. */
  events: MachineEvent[];
  eventCount: number;
  /** Of this very state. A large machine's comes only now and then. */
  snapshot?: string;
  /** Why the run cannot go on. */
  failure?: string;
}

export interface Opened {
  document: MachineDocument;
  report: Report;
  state: MachineState;
  powers: Float64Array;
  snapshot: string;
  /** The worker has loaded the core's second module, for this machine or an earlier one. */
  usesSecondModule: boolean;
}

export interface Leg {
  until: number;
  /** The mean time between two samples. */
  interval: number;
  paths: string[];
}

/** The same run again, between two times. */
export interface Replay {
  origin: Origin;
  commands: TimedCommand[];
  paths: string[];
  times: Float64Array;
}

/** What a worker does for the page. A refusal is thrown. */
export interface Service {
  /** Goes on to `time` in silence, if that is given. */
  open(origin: Origin, time?: number): Opened;
  /** Answers within moments, however far it has come, unless a single step takes longer. */
  advance(leg: Leg): Progress;
  command(command: AnyCommand, paths: string[]): Progress;
  snapshot(): string;
  /** A column of values for each path. */
  replay(replay: Replay): Float64Array[];
}

export type Request = { [Name in keyof Service]: { name: Name; given: Parameters<Service[Name]> } }[keyof Service];

export type Reply = { result: unknown } | { refusal: string; errorName: string } | { share: number };
