import { InputError } from './errors.js';
import type { GearboxModel } from './gearbox-model.js';
import { Machine } from './machine.js';
import type { MachineDocument, MachineState, Settings } from './types.js';

export interface Control {
  set(command: Settings): void;
}

/** Builds a machine element by element. The first step, command or reading starts it, and its elements are then fixed. */
export class Drivetrain {
  readonly #elements = new Map<string, MachineDocument['elements'][string]>();
  readonly #models = new Map<string, GearboxModel>();
  #machine: Machine | undefined;
  #disposed = false;
  #controls: ReadonlyMap<string, Control> | undefined;

  /** Adds an element of any kind, as a document writes it. */
  add(name: string, element: { kind: string } & Settings): this {
    this.#checkAlive();
    if (this.#machine) throw new InputError(`elements.${name}: the drivetrain has started. Add all elements first.`);
    if (this.#elements.has(name)) throw new InputError(`elements.${name}: this name is used twice.`);
    this.#elements.set(name, element);
    return this;
  }

  /** Adds a gearbox between two shafts: under your own model, or else the manual box. */
  gearbox(name: string, input: string, output: string, model?: GearboxModel): this {
    this.add(name, { kind: 'gearbox', input, output });
    if (model) this.#models.set(name, model);
    return this;
  }

  get machine(): Machine {
    this.#checkAlive();
    this.#machine ??= new Machine(
      { format: 1, elements: Object.fromEntries(this.#elements) },
      { models: Object.fromEntries(this.#models) },
    );
    return this.#machine;
  }

  /** By element name. */
  get controls(): ReadonlyMap<string, Control> {
    this.#controls ??= new Map(
      Object.keys(this.machine.report().elements).map((element) => [
        element,
        { set: (command: Settings) => this.machine.set({ element, command }) },
      ]),
    );
    return this.#controls;
  }

  step(duration: number): void {
    this.machine.step(duration);
  }

  state(): MachineState {
    return this.machine.state();
  }

  dispose(): void {
    this.#machine?.dispose();
    this.#disposed = true;
  }

  #checkAlive(): void {
    if (this.#disposed) throw new InputError('drivetrain: it has been disposed of. Create a new one.');
  }
}
