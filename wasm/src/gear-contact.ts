import { checked, core, shield } from './core.js';
import { InputError } from './errors.js';
import type { FlankPressure, GearLoad, GearPose, GearTable, GearVariables, MeshCycle } from './gear-types.js';
import { sourceText } from './json.js';
import type { MachineDocument } from './types.js';
import type { ContactHandle } from './wheelwork.js';

const NAMES = ['angle', 'penetration', 'distance_error', 'axial_offset', 'twist', 'tilt'] as const;
const KNOWN = new Set<string>(NAMES);
const NO_TURN = [1, 0, 0, 0];
// The numbers of one pose or one load in the handle's buffer.
const EACH = 7;

// A safety net for objects that are dropped without dispose().
const forgotten = new FinalizationRegistry<ContactHandle>((handle) => handle.delete());

function plainNumber(value: unknown, path: string): number {
  if (typeof value !== 'number') throw new InputError(`${path}: ${String(value)} is not a number in SI units.`);
  return value;
}

/**
 * The forces between two gears, for use in another multibody code. The table fills in as look-ups reach its parts.
 * Variables that are left out are 0.
 */
export class GearContact {
  #handle: ContactHandle | undefined;
  #building = false;
  readonly #address: number;
  readonly #at: number;

  /** @param source A gear_pair's settings; or a document, its text or a built-in name, with the pair's name if it has several. */
  constructor(source: Record<string, unknown> | MachineDocument | string | Uint8Array, element = '') {
    const text = sourceText(source);
    const handle = new core.ContactHandle();
    try {
      checked(handle.open(text, String(element)));
    } catch (error) {
      handle.delete();
      throw error;
    }
    this.#handle = handle;
    this.#address = handle.address();
    this.#at = handle.buffer() / Float64Array.BYTES_PER_ELEMENT;
    forgotten.register(this, handle, this);
  }

  /** The six variables of two gears anywhere in space. */
  variables(first: GearPose, second: GearPose): GearVariables {
    checked(this.#withPoses(first, second).variables());
    const number = (place: number) => this.#read(place);
    return {
      angle: number(0),
      penetration: number(1),
      distance_error: number(2),
      axial_offset: number(3),
      twist: number(4),
      tilt: number(5),
    };
  }

  /** From the table: the load on gear 2, in the pair's frame. */
  lookUp(variables: Partial<GearVariables>): GearLoad {
    this.#withVariables(variables);
    checked(core._lookUpContact(this.#address));
    return this.#load(0);
  }

  /** The same by the direct solve. */
  solve(variables: Partial<GearVariables>): GearLoad {
    checked(this.#withVariables(variables).solve());
    return this.#load(0);
  }

  /** From the table: the load on each gear, in the world's frame. */
  loads(first: GearPose, second: GearPose): [GearLoad, GearLoad] {
    checked(this.#withPoses(first, second).loads());
    return [this.#load(0), this.#load(EACH)];
  }

  pressures(variables: Partial<GearVariables>): FlankPressure[] {
    return JSON.parse(checked(this.#withVariables(variables).pressures()));
  }

  /** @param torque On gear 1; the rated one if left out. */
  cycle(misalignment: Partial<GearVariables> = {}, torque?: number): MeshCycle {
    const given = plainNumber(torque ?? 0, 'torque');
    return JSON.parse(checked(this.#withVariables(misalignment).cycle(torque === undefined, given)));
  }

  /** The whole table. It takes seconds, so call it in a worker. To give up, throw from `onProgress`. */
  table({ onProgress }: { onProgress?(share: number): void } = {}): GearTable {
    const handle = this.#open();
    const tell = (share: number) =>
      shield(() => {
        onProgress?.(share);
        return true;
      });
    this.#building = true;
    try {
      return JSON.parse(checked(handle.table(tell)));
    } finally {
      this.#building = false;
    }
  }

  /** Frees the memory at once. */
  dispose(): void {
    if (!this.#handle) return;
    this.#open().delete();
    forgotten.unregister(this);
    this.#handle = undefined;
  }

  #open(): ContactHandle {
    if (!this.#handle) throw new InputError('gear contact: it has been disposed of.');
    if (this.#building) throw new InputError('gear contact: it cannot be used from within onProgress.');
    return this.#handle;
  }

  #withVariables(variables: Partial<GearVariables>): ContactHandle {
    const handle = this.#open();
    if (typeof variables !== 'object' || variables === null) {
      throw new InputError(`variables: ${String(variables)} is not an object such as { penetration: 2e-5 }.`);
    }
    for (const name in variables) {
      if (KNOWN.has(name)) continue;
      throw new InputError(`${name}: there is no such variable. Choose from ${NAMES.join(', ')}.`);
    }
    // Written out, since reading them by key takes as long as the look-up.
    const heap = core.HEAPF64;
    const at = this.#at;
    heap[at] = plainNumber(variables.angle ?? 0, 'angle');
    heap[at + 1] = plainNumber(variables.penetration ?? 0, 'penetration');
    heap[at + 2] = plainNumber(variables.distance_error ?? 0, 'distance_error');
    heap[at + 3] = plainNumber(variables.axial_offset ?? 0, 'axial_offset');
    heap[at + 4] = plainNumber(variables.twist ?? 0, 'twist');
    heap[at + 5] = plainNumber(variables.tilt ?? 0, 'tilt');
    return handle;
  }

  #withPoses(first: GearPose, second: GearPose): ContactHandle {
    const handle = this.#open();
    this.#write(first?.position, 3, 0, 'first.position');
    this.#write(first.orientation ?? NO_TURN, 4, 3, 'first.orientation');
    this.#write(second?.position, 3, EACH, 'second.position');
    this.#write(second.orientation ?? NO_TURN, 4, EACH + 3, 'second.orientation');
    return handle;
  }

  #write(list: ArrayLike<number> | undefined, length: number, place: number, path: string): void {
    if (list?.length !== length) throw new InputError(`${path}: it is not a list of ${length} numbers.`);
    for (let i = 0; i < length; i++) core.HEAPF64[this.#at + place + i] = plainNumber(list[i], path);
  }

  #read(place: number): number {
    return core.HEAPF64[this.#at + place] as number;
  }

  #load(place: number): GearLoad {
    const outside = this.#read(place + 6);
    return {
      force: [this.#read(place), this.#read(place + 1), this.#read(place + 2)],
      torque: [this.#read(place + 3), this.#read(place + 4), this.#read(place + 5)],
      out_of_range: outside === 0 ? [] : NAMES.filter((_, bit) => outside & (1 << bit)),
    };
  }
}
