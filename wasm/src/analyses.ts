import { checked, core } from './core.js';
import { sourceText, toJson } from './json.js';
import type { MachineDocument, Quantity } from './types.js';

type Source = MachineDocument | string | Uint8Array;

interface At {
  /** The time of the run to look at; 0 if left out. */
  at?: Quantity;
}

export interface Modes {
  /** The count of free motions. */
  rigid: number;
  /** Lowest first. */
  modes: {
    /** In Hz. */
    frequency: number;
    damping_ratio: number;
    /** By axis, the largest being 1. A body's place and an arm's joints go by their paths. */
    shape: Record<string, number>;
    /** For each path of `watch`, [a, b]: it moves as a·cos ωt - b·sin ωt while the largest moves as cos ωt. */
    watched?: Record<string, [number, number]>;
  }[];
  /** The real eigenvalues other than 0, largest first. */
  real: number[];
  stable: boolean;
  /** Lowest first, in rad/s. `mode` is a place in `modes`. */
  critical_speeds: { order: number; mode: number; speed: number }[];
  warnings: string[];
}

export interface FrequencyResponse {
  /** The phase is in radians from -π to π, and negative when lagging. */
  points: { frequency: number; gain: number; phase: number }[];
  warnings: string[];
}

export interface LinearModel {
  states: string[];
  A: number[][];
  B: number[][];
  C: number[][];
  D: number[][];
  warnings: string[];
}

export interface Fit {
  /** In SI. The standard error is null for a value that the data does not decide. */
  fitted: { path: string; value: number; error: number | null; unit: string }[];
  /** What is left of each column, by its path. */
  rms: Record<string, number>;
  warnings: string[];
  document: MachineDocument;
}

export interface FitOptions {
  /** The settings or parameters to fit. */
  free: string[];
  /** The path of each heading that is not one itself. */
  columns?: Record<string, string>;
  /** It is called after each step. If it throws, the fit ends with that error. */
  progress?(step: { runs: number; values: number[]; rms: Record<string, number> }): void;
}

export type Statistics = Record<string, Record<'mean' | 'rms' | 'min' | 'max' | 'min_at' | 'max_at' | 'last', number>>;

const analyse = (verb: string, source: Source, options: object) =>
  JSON.parse(checked(core.analyse(verb, sourceText(source), toJson(options, 'options'))));

/** The natural frequencies and their shapes. `orders` count the turns of the axis `of`. */
export function modes(source: Source, options: At & { orders?: number[]; of?: string; watch?: string[] } = {}): Modes {
  return analyse('modes', source, options);
}

/** The gain and the phase from a signal or a parameter to a number of the state. */
export function response(
  source: Source,
  options: At & { input: string; output: string; frequencies: { from: Quantity; to: Quantity; count?: number } },
): FrequencyResponse {
  return analyse('response', source, options);
}

/** x' = A·x + B·u and y = C·x + D·u, for small changes. */
export function linearise(source: Source, options: At & { inputs?: string[]; outputs?: string[] } = {}): LinearModel {
  return analyse('linearise', source, options);
}

/** The mean, the RMS and the true extremes of each path, from the motion itself and not from samples. */
export function statistics(source: Source, options: { watch: string[]; until: Quantity; from?: Quantity }): Statistics {
  return analyse('statistics', source, options);
}

/** The least-squares values of some settings. `data` is a CSV file, with `time` and paths as its headings. */
export function fit(source: Source, data: string | Uint8Array, { progress, ...options }: FitOptions): Fit {
  // An exception must not pass through the core, which could not free what it holds.
  let thrown: { error: unknown } | undefined;
  const goesOn = (step: string): boolean => {
    try {
      progress?.(JSON.parse(step));
    } catch (error) {
      thrown = { error };
    }
    return !thrown;
  };
  try {
    return JSON.parse(checked(core.fit(sourceText(source), data, toJson(options, 'options'), goesOn)));
  } catch (error) {
    throw thrown ? thrown.error : error;
  }
}
