// What a document asks for, in SI, and what the model's report says was chosen.
import { Machine, type MachineDocument, type ModelReport, modelReport } from 'wheelwork';

export type Point = [number, number];

/** Those that the proof reads. Each is there only for the kinds that have it. */
export interface Settings {
  a: string;
  b: string;
  on: string;
  fixed?: boolean;
  place?: Point;
  teeth?: Point;
  ratio?: number;
  internal?: boolean;
  planets?: number;
  module?: number;
  profile?: string;
  pressure_angle?: number;
  helix?: number;
  shift?: number | Point;
  backlash?: number;
  radius?: number;
  falls?: number;
  drop?: number;
  slack?: boolean;
  between?: string[];
  tips?: string;
  walls?: string;
  wheel?: string;
  pendulum?: string;
}

export interface Element {
  name: string;
  kind: string;
  settings: Settings;
  /** These are from the machine's report. */
  created_by?: string;
  on_a: Point;
  on_b: Point;
  centre_distance?: number;
  working_pressure_angle?: number;
  backlash?: number;
}

export interface Design extends ModelReport {
  elements: Map<string, Element>;
  make: { backlash?: number; bore_allowance?: number };
}

export function designOf(document: MachineDocument): Design {
  const machine = new Machine(document);
  const report = machine.report();
  machine.dispose();
  const elements = Object.entries(report.elements).map(([name, entry]): [string, Element] => [
    name,
    { settings: {}, ...entry, name } as unknown as Element,
  ]);
  return { ...modelReport(document), elements: new Map(elements), make: (report.settings?.make ?? {}) as object };
}

export function elementsOf({ elements }: Design, ...kinds: string[]): Element[] {
  return [...elements.values()].filter(({ kind }) => kinds.includes(kind));
}

export function isChosen({ chosen }: Design, name: string, wanted: string): boolean {
  return chosen.some(({ element, setting }) => element === name && setting === wanted);
}

export function hasNote({ notes }: Design, name: string, wording: RegExp): boolean {
  return notes.some((note) => note.startsWith(`elements.${name}: `) && wording.test(note));
}
