import type { MachineDocument, Report, Settings } from 'wheelwork';

/** Where an element takes hold of a shaft. `role` is the setting that names the shaft. */
export interface End {
  role: string;
  shaft: Part;
}

/** An element of the machine, declared or created, with what it is joined to. */
export interface Part {
  name: string;
  kind: string;
  settings: Settings;
  /** Its entry in the report. */
  facts: Settings;
  /** Those on the ground are left out. */
  ends: End[];
  /** The parts that have an end on it. */
  attached: Part[];
  /** The transaxle that created it. */
  creator?: Part;
}

const ROLES = [
  'on',
  'a',
  'b',
  'housing',
  'carrier',
  'left',
  'right',
  'sun',
  'ring',
  'input',
  'output',
  'wheel',
  'pendulum',
];

export const turns = ({ kind }: Part) => kind === 'shaft' || kind === 'pendulum' || kind === 'body';
export const shaftAt = (part: Part, role: string) => part.ends.find((end) => end.role === role)?.shaft;

/** A plain number, which a document may also give as text or in per cent. */
export function plainNumber(value: unknown, fallback: number): number {
  const number = Number.parseFloat(String(value)) / (/%|percent/i.test(String(value)) ? 100 : 1);
  return Number.isFinite(number) ? number : fallback;
}

export function teethOf({ settings: { teeth } }: Part): [number, number] | undefined {
  return Array.isArray(teeth) ? [plainNumber(teeth[0], 1), plainNumber(teeth[1], 1)] : undefined;
}

/** The elements that a transaxle creates, as a document would declare them. */
function createdBy(car: string, prefix: string, report: Report): [string, Settings][] {
  const at = (name: string) => prefix + name;
  const teeth = report.elements[car]?.teeth as Settings | undefined;
  // Every forward pair has the efficiency of one mesh.
  const [efficiency] = Object.values(report.elements[at('gearbox')]?.efficiencies ?? {});
  const shaft = { kind: 'shaft' };
  const wheel = (side: string) => ({
    [`Halfshaft_${side}`]: shaft,
    [`road_load_${side}`]: { kind: 'drag', on: at(`Halfshaft_${side}`) },
    [`brake_${side}`]: { kind: 'brake', on: at(`Halfshaft_${side}`) },
  });
  const elements = {
    engine: { kind: 'engine', on: at('flywheel') },
    flywheel: shaft,
    clutch: { kind: 'clutch', a: at('flywheel'), b: at('Shaft_In') },
    Shaft_In: shaft,
    gearbox: { kind: 'gearbox', input: at('Shaft_In'), output: at('Shaft_Out') },
    // The core counts every shaft positive in a forward gear, and this one really turns against the others.
    Shaft_Out: { ...shaft, reversed: true },
    final_drive: { kind: 'mesh', a: at('Shaft_Out'), b: at('Diff_Carrier'), teeth: teeth?.final_drive, efficiency },
    Diff_Carrier: shaft,
    differential: {
      kind: 'differential',
      carrier: at('Diff_Carrier'),
      left: at('Halfshaft_L'),
      right: at('Halfshaft_R'),
    },
    ...wheel('L'),
    ...wheel('R'),
    brake: { kind: 'pedal' },
    throttle: { kind: 'pedal' },
  };
  return Object.entries(elements).map(([name, settings]) => [at(name), settings]);
}

export function partsOf(document: MachineDocument, report: Report): Part[] {
  const parts = new Map<string, Part>();
  const add = (name: string, settings: Settings, creator?: Part) => {
    const facts = report.elements[name];
    // While a document is being edited, it may be ahead of its report.
    if (!facts || facts.kind !== settings?.kind) return false;
    return parts.set(name, { name, kind: String(facts.kind), settings, facts, ends: [], attached: [], creator });
  };
  for (const [name, settings] of Object.entries(document.elements ?? {})) {
    if (!add(name, settings) || settings.kind !== 'transaxle') continue;
    for (const created of createdBy(name, String(settings.prefix ?? ''), report)) add(...created, parts.get(name));
  }
  for (const part of parts.values()) {
    if (part.kind === 'force' || part.kind === 'load') continue;
    for (const role of ROLES) {
      const name = part.settings[role];
      const shaft = typeof name === 'string' ? parts.get(name) : undefined;
      if (!shaft || !turns(shaft) || turns(part)) continue;
      part.ends.push({ role, shaft });
      shaft.attached.push(part);
    }
  }
  return [...parts.values()];
}

/** At most about `most` parts: those nearest to the one named, and then those that follow it in the document. */
export function excerpt(parts: Part[], most: number, around?: string): Part[] {
  if (parts.length <= most) return parts;
  const first = Math.max(
    0,
    parts.findIndex(({ name }) => name === around),
  );
  const kept = new Set<Part>();
  const keep = (part: Part) => {
    if (kept.size >= most) return;
    kept.add(part);
    // Without all its shafts, a coupling would seem to be held by the ground.
    for (const { shaft } of part.ends) kept.add(shaft);
  };
  for (let index = 0; kept.size < most; index++) {
    keep(parts[(first + index) % parts.length] as Part);
    for (const part of kept) part.attached.forEach(keep);
  }
  return parts.filter((part) => kept.has(part));
}
