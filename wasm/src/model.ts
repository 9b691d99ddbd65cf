import { checked, core } from './core.js';
import { sourceText } from './json.js';
import type { MachineDocument, ModelNode } from './types.js';

export interface ModelOptions {
  /** The same nodes, with at most a fifth of the triangles. */
  lite?: boolean;
  /** Only this "NODE" or "NODE/SOLID". */
  part?: string;
}

/** The triangle meshes of a machine's gearbox, clock, gear pair, arm, or wheels that have a module. */
export function modelOf(source: MachineDocument | string | Uint8Array, { lite, part }: ModelOptions = {}): ModelNode[] {
  return checked(core.modelOf(sourceText(source), Boolean(lite), String(part ?? '')));
}

/** The bytes of a file with that model. A GLB is in metres; an STL and an SVG are in millimetres. */
export function exportModel(
  source: MachineDocument | string | Uint8Array,
  { format = 'glb', lite, part }: ModelOptions & { format?: 'glb' | 'stl' | 'svg' } = {},
): Uint8Array<ArrayBuffer> {
  return checked(core.exportModel(sourceText(source), String(format), Boolean(lite), String(part ?? '')));
}
