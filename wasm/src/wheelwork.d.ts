// What bindings.cpp exports. The build puts wheelwork.js beside the package's own files.
import type { ModelNode } from './types.js';

export interface Handle {
  open(source: string | Uint8Array, bridges: object[]): boolean;
  restore(snapshot: string | Uint8Array): boolean;
  address(): number;
  set(command: string): boolean;
  keep(command: string): number;
  control(paths: string): number;
  controlValues(control: number): number;
  watch(paths: string): number;
  state(): string;
  drainEvents(): string;
  drainSounds(gearbox: string): string;
  droppedEvents(): number;
  report(): string;
  gradient(setting: string): string;
  document(): string;
  snapshot(): string;
  delete(): void;
}

export interface ContactHandle {
  open(source: string | Uint8Array, element: string): boolean;
  address(): number;
  buffer(): number;
  variables(): boolean;
  solve(): boolean;
  loads(): boolean;
  pressures(): string;
  cycle(rated: boolean, torque: number): string;
  table(progress: (share: number) => boolean | null): string;
  delete(): void;
}

export interface Core {
  HEAPF64: Float64Array;
  Handle: new () => Handle;
  ContactHandle: new () => ContactHandle;
  _machineTime(address: number): number;
  _stepMachine(address: number, duration: number): number;
  _advanceMachine(address: number, time: number): number;
  _setAgain(address: number, kept: number, value: number): number;
  _writeControl(address: number, control: number): number;
  _readWatch(address: number, watch: number): number;
  _lookUpContact(address: number): number;
  takeFailure(): { refused: boolean; message: string; needsSecondModule: boolean };
  builtIn(name: string): string;
  convert(quantity: string, unit: string): string;
  embedTables(source: string | Uint8Array, files: Map<string, string | Uint8Array>): string;
  headingsOf(file: string | Uint8Array): string;
  verdict(source: string | Uint8Array): string;
  analyse(verb: string, source: string | Uint8Array, options: string): string;
  fit(
    source: string | Uint8Array,
    data: string | Uint8Array,
    options: string,
    goesOn: (step: string) => boolean,
  ): string;
  modelOf(source: string | Uint8Array, lite: boolean, part: string, assembled: boolean): ModelNode[] | undefined;
  modelReport(source: string | Uint8Array): string;
  exportModel(
    source: string | Uint8Array,
    format: string,
    lite: boolean,
    part: string,
    assembled: boolean,
    animate: number,
  ): Uint8Array<ArrayBuffer> | undefined;
}

export default function instantiate(options: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => unknown): unknown;
}): Core;
