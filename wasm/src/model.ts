import { checked, core } from './core.js';
import { sourceText } from './json.js';
import type { MachineDocument, ModelNode, ModelReport } from './types.js';

type Source = MachineDocument | string | Uint8Array;

export interface ModelOptions {
  /** The same nodes, with far fewer triangles. */
  lite?: boolean;
  /** Only this "NODE" or "NODE/SOLID". */
  part?: string;
  /**
   * The whole machine as it stands together. Without it, a document that has a gearbox, a gear pair, an arm, an
   * escapement or wheels with a module gives those alone.
   */
  assembled?: boolean;
}

interface ExportOptions extends ModelOptions {
  format?: 'glb' | 'stl' | '3mf' | 'svg' | 'dxf' | 'csv';
  /** Seconds of the simulated motion, as a GLB's keyframes. */
  animate?: number;
}

/** A machine's triangle meshes, in nodes that say which outputs move them. */
export function modelOf(source: Source, { lite, part, assembled }: ModelOptions = {}): ModelNode[] {
  return checked(core.modelOf(sourceText(source), Boolean(lite), String(part ?? ''), Boolean(assembled)));
}

/** The bytes of a file with that model. A GLB is in metres and the others in millimetres; a CSV lists the parts. */
export function exportModel(
  source: Source,
  { format = 'glb', lite, part, assembled, animate }: ExportOptions = {},
): Uint8Array<ArrayBuffer> {
  const text = sourceText(source);
  return checked(
    core.exportModel(text, String(format), Boolean(lite), String(part ?? ''), Boolean(assembled), Number(animate ?? 0)),
  );
}

/** What was chosen, and what was left out, to assemble a machine's model. */
export function modelReport(source: Source): ModelReport {
  return JSON.parse(checked(core.modelReport(sourceText(source))));
}
