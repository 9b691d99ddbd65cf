import { checked, core } from './core.js';
import { InputError } from './errors.js';
import { bridge, type GearboxModel } from './gearbox-model.js';
import { sourceText, toJson } from './json.js';
import type { Sound } from './life-types.js';
import type { Command, MachineDocument, MachineEvent, MachineState, ParameterCommand, Report } from './types.js';
import type { Handle } from './wheelwork.js';

export interface MachineOptions {
  /** Your own models, by the name of the gearbox that each controls. */
  models?: Record<string, GearboxModel>;
}

/** Gives the present values, in a new array or in the one that you pass. */
export type Watch = (into?: Float64Array) => Float64Array;

/** Takes one SI number for each path. */
export type Control = (values: ArrayLike<number>) => void;

class Saved {
  constructor(readonly text: string | Uint8Array) {}
}

// A safety net for machines that are dropped without dispose().
const forgotten = new FinalizationRegistry<Handle>((handle) => handle.delete());

function seconds(value: number, what: string): number {
  if (typeof value !== 'number') throw new InputError(`${what}: ${String(value)} is not a number of seconds.`);
  return value;
}

const isPlainObject = (value: unknown): boolean => value?.constructor === Object;

/** Of a command that is one finite number and nothing else: that number, and a key for its element and field. */
function soleNumber(entry: Command | ParameterCommand): { key: string; value: number } | undefined {
  if (!isPlainObject(entry) || Object.keys(entry).length !== 2) return undefined;
  if (typeof entry.element !== 'string' || !isPlainObject(entry.command)) return undefined;
  const [field, other] = Object.keys(entry.command);
  const value = field !== undefined && other === undefined ? entry.command[field] : undefined;
  if (!Number.isFinite(value)) return undefined;
  return { key: `${entry.element.length}:${entry.element}${field}`, value: value as number };
}

function pathsText(paths: readonly string[], what: string, example: string): string {
  if (!Array.isArray(paths) || paths.some((path) => typeof path !== 'string')) {
    throw new InputError(`${what}: give a list of paths, such as ["${example}"].`);
  }
  return JSON.stringify(paths);
}

/**
 * A machine document in motion. Its state at a time depends on the document and the commands, never on the steps by
 * which it got there. Bad input throws an InputError and changes nothing; a run that cannot go on throws a RunError.
 */
export class Machine {
  #handle: Handle | undefined;
  readonly #address: number;
  #callsUnderWay = 0;
  // Most of a command's cost is in writing and parsing its text, so the core keeps those that set one number.
  readonly #keptCommands = new Map<string, number>();
  readonly #controls = new Map<string, number>();
  readonly #watches = new Map<string, number>();

  /** @param source A document, its text, a file's bytes, or a built-in name. */
  constructor(source: MachineDocument | string | Uint8Array, options: MachineOptions = {}) {
    const bridges = Object.entries(options.models ?? {}).map(([name, model]) => bridge(name, model));
    const handle = new core.Handle();
    try {
      if (source instanceof Saved) checked(handle.restore(source.text));
      else checked(handle.open(sourceText(source), bridges));
    } catch (error) {
      handle.delete();
      throw error;
    }
    this.#handle = handle;
    this.#address = handle.address();
    forgotten.register(this, handle, this);
  }

  /** A new machine that goes on from a snapshot: its text, or a file's bytes. */
  static restore(snapshot: string | Uint8Array): Machine {
    const text =
      typeof snapshot === 'string' || snapshot instanceof Uint8Array ? snapshot : toJson(snapshot, 'snapshot');
    return new Machine(new Saved(text) as never);
  }

  /** The simulated time in seconds. */
  get time(): number {
    return this.#direct(core._machineTime, 0);
  }

  step(duration: number): void {
    checked(this.#direct(core._stepMachine, seconds(duration, 'step')));
  }

  advanceTo(time: number): void {
    checked(this.#direct(core._advanceMachine, seconds(time, 'time')));
  }

  /** Gives a command at the present time. */
  set(command: Command | ParameterCommand): void {
    const sole = soleNumber(command);
    const kept = sole && this.#keptCommands.get(sole.key);
    if (kept) {
      checked(this.#call(() => core._setAgain(this.#address, kept, sole.value)));
      return;
    }
    const text = toJson(command, 'command');
    checked(this.#call((handle) => handle.set(text)));
    if (sole) this.#keptCommands.set(sole.key, checked(this.#open().keep(text)));
  }

  /**
   * For commands at every step, to parameters or to signals such as `'push.torque'` and `'arm.torques.2'`. A write is
   * the same as one `set` for each that is not that number already. If it is refused, none of them is set.
   */
  control(paths: readonly string[]): Control {
    const key = pathsText(paths, 'control', 'push.torque');
    const names = [...paths];
    const control = this.#controls.get(key) ?? checked(this.#call((handle) => handle.control(key)));
    this.#controls.set(key, control);
    const first = this.#call((handle) => handle.controlValues(control)) >>> 3;
    return (values) => {
      // The memory of a machine that was disposed of may belong to another by now.
      this.#open();
      if (values?.length !== names.length) {
        throw new InputError(`control: give a list with one number for each of ${key}.`);
      }
      for (let i = 0; i < names.length; i++) {
        const value = values[i];
        if (typeof value !== 'number') throw new InputError(`${names[i]}: give a number in SI, not ${typeof value}.`);
        core.HEAPF64[first + i] = value;
      }
      checked(this.#direct(core._writeControl, control));
    };
  }

  state(): MachineState {
    return this.#json((handle) => handle.state());
  }

  /** For reading numbers at every step. A flag reads as 0 or 1, reverse as -1, and a word as its place in its list. */
  watch(paths: readonly string[]): Watch {
    const key = pathsText(paths, 'watch', 'wheel.speed');
    const count = paths.length;
    const watch = this.#watches.get(key) ?? checked(this.#call((handle) => handle.watch(key)));
    this.#watches.set(key, watch);
    return (into = new Float64Array(count)) => {
      if (count === 0) return into;
      const first = checked(this.#direct(core._readWatch, watch)) >>> 3;
      const heap = core.HEAPF64;
      for (let i = 0; i < count; i++) into[i] = heap[first + i] as number;
      return into;
    };
  }

  /** The events since the last call. The latest 10,000 are kept. */
  drainEvents(): MachineEvent[] {
    return this.#json((handle) => handle.drainEvents());
  }

  /** Empties `life.audio.events` of that gearbox, and returns what it held. It has no effect on the run. */
  drainSounds(gearbox: string): Sound[] {
    if (typeof gearbox !== 'string') throw new InputError('drainSounds: give the name of a gearbox.');
    return this.#json((handle) => handle.drainSounds(gearbox));
  }

  /** How many events were lost because nobody drained them in time. */
  droppedEvents(): number {
    return this.#call((handle) => handle.droppedEvents());
  }

  report(): Report {
    return this.#json((handle) => handle.report());
  }

  /**
   * The derivative of the present state by one number of an arm, motor, part or load, such as `'arm.links.1.mass'`.
   * Each call replays `document()` from time 0, and has no effect on the run.
   */
  gradient(setting: string): Pick<MachineState, 'elements' | 'energy'> {
    if (typeof setting !== 'string') throw new InputError('gradient: give a path, such as "arm.links.1.mass".');
    return this.#json((handle) => handle.gradient(setting));
  }

  /**
   * The document with every command so far in its script, so that it replays to the same bits. One that is too large
   * to be opened again is refused, as is such a snapshot.
   */
  document(): MachineDocument {
    return this.#json((handle) => handle.document());
  }

  /** The whole state as JSON text. */
  snapshot(): string {
    return checked(this.#call((handle) => handle.snapshot()));
  }

  /** Frees the machine's memory. It cannot be used afterwards. */
  dispose(): void {
    if (this.#callsUnderWay > 0) throw new InputError("machine: a gearbox's model cannot dispose of its own machine.");
    forgotten.unregister(this);
    this.#handle?.delete();
    this.#handle = undefined;
  }

  #open(): Handle {
    if (!this.#handle) throw new InputError('machine: it has been disposed of. Create a new one.');
    return this.#handle;
  }

  // As #call, for the plain exports. It makes no closure, which would cost as much as a step.
  #direct(call: (address: number, argument: number) => number, argument: number): number {
    this.#open();
    this.#callsUnderWay++;
    try {
      return call(this.#address, argument);
    } finally {
      this.#callsUnderWay--;
    }
  }

  #call<T>(call: (handle: Handle) => T): T {
    const handle = this.#open();
    this.#callsUnderWay++;
    try {
      return call(handle);
    } finally {
      this.#callsUnderWay--;
    }
  }

  #json<T>(call: (handle: Handle) => string): T {
    return JSON.parse(checked(this.#call(call)));
  }
}
