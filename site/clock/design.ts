import { Machine, type MachineDocument, type Settings } from 'wheelwork';
import { toDegrees } from './units';
import { beatOf, HOUR_S, type Pair, type Stage, settingsOf, turnTimeOf, type Works, worksOf } from './works';

export const ESCAPEMENTS = { deadbeat: 'Deadbeat', recoil: 'Recoil' };

/** The setting that makes each kind of source stronger, and the unit that the page writes it in. */
const STRENGTHS = { weight: ['mass', 'kg'], spring: ['stiffness', 'N*m/rad'], torque: ['torque', 'N*m'] } as const;

/** What a reader may change in any clock, beside its train. The length is in m, and the angles are in degrees. */
export interface Figures {
  type: keyof typeof ESCAPEMENTS;
  length: number;
  lift: number;
  lock: number;
  drop: number;
  escapeTeeth: number;
  /** The mass, stiffness or torque of the strongest source, in SI. A torque that varies has none. */
  strength?: number;
}

/** A clock's document, and what the core makes of it. */
export interface Design extends Works, Figures {
  document: MachineDocument;
}

// Fewer than a double has, so that 3° comes back from radians as 3.
const DIGITS = 12;

export const rounded = (value: number, digits = DIGITS): number => Number(value.toPrecision(digits));

/** Throws if the core refuses the document, or if it is no clock. */
export function designOf(document: MachineDocument): Design {
  const machine = new Machine(document);
  try {
    const works = worksOf(machine);
    const { type, lift, lock, drop, teeth } = settingsOf(works, works.escapement);
    const degrees = (angle: unknown) => rounded(toDegrees(Number(angle)));
    const [source] = works.sources;
    const strength = source && settingsOf(works, source.element)[STRENGTHS[source.kind][0]];
    return {
      ...works,
      document,
      type: type as Figures['type'],
      length: Number(settingsOf(works, works.pendulum).length),
      lift: degrees(lift),
      lock: degrees(lock),
      drop: degrees(drop),
      escapeTeeth: Number(teeth),
      strength: typeof strength === 'number' ? Math.abs(strength) : undefined,
    };
  } finally {
    machine.dispose();
  }
}

/** A setting that is given as undefined is taken out. */
export function withSettings(document: MachineDocument, name: string, settings: Settings): MachineDocument {
  const element = document.elements[name];
  if (!element) throw new Error(`“${name}” is part of an assembly, which only the workbench can change.`);
  const kept = Object.entries({ ...element, ...settings }).filter(([, value]) => value !== undefined);
  return { ...document, elements: { ...document.elements, [name]: Object.fromEntries(kept) as typeof element } };
}

export function freeName({ elements }: MachineDocument, wanted: string): string {
  let name = wanted;
  for (let count = 2; name in elements; count++) name = `${wanted}_${count}`;
  return name;
}

/** The document with these figures. One that is the same as before stays as it was written, which may be a formula. */
export function withFigures(design: Design, changes: Partial<Figures>): MachineDocument {
  const { escapement, pendulum, sources } = design;
  let { document } = design;
  const write = (figure: keyof Figures, element: string, settings: Settings) => {
    const value = changes[figure];
    if (value !== undefined && value !== design[figure]) document = withSettings(document, element, settings);
  };
  const { type, length, escapeTeeth = 0, strength = 0 } = changes;
  write('type', escapement, { type });
  write('length', pendulum, { length: `${length} m` });
  for (const angle of ['lift', 'lock', 'drop'] as const) write(angle, escapement, { [angle]: `${changes[angle]} deg` });
  // The whole number and a half that is nearest to a quarter of the wheel, which is also what the core takes for none.
  const span = 'span' in settingsOf(design, escapement) ? Math.floor(escapeTeeth / 4) + 0.5 : undefined;
  write('escapeTeeth', escapement, { teeth: escapeTeeth, span });
  for (const { element, kind } of sources.slice(0, 1)) {
    const [setting, unit] = STRENGTHS[kind];
    const sign = Number(settingsOf(design, element)[setting]) < 0 ? -1 : 1;
    write('strength', element, { [setting]: `${sign * strength} ${unit}` });
  }
  return document;
}

/** A count that is the same as before stays as it was written. */
export function withPair(document: MachineDocument, { element, side, teeth }: Stage, pair: Pair): MachineDocument {
  const written = document.elements[element]?.teeth;
  const counts = [side, 1 - side].map((role, port) =>
    Array.isArray(written) && pair[role] === teeth?.[role] ? written[port] : pair[role],
  );
  return withSettings(document, element, { teeth: counts });
}

export const namesItsMinuteShaft = (works: Works): boolean => 'minute_shaft' in settingsOf(works, works.escapement);

/** Whether the beat is the one that turns the minute hand once an hour. */
export const keepsHours = (works: Works): boolean =>
  namesItsMinuteShaft(works) || Math.abs(turnTimeOf(works, works.minutes ?? '') / HOUR_S - 1) < 1e-9;

/** The design of an edited document. Where the rate was that of the hands, it still is, whatever the train. */
export function edited(before: Design, document: MachineDocument): Design {
  const after = designOf(document);
  const { escapement, minutes = '' } = before;
  const isSameTrain =
    rounded((turnTimeOf(after, minutes) / beatOf(after) / turnTimeOf(before, minutes)) * beatOf(before)) === 1;
  if (isSameTrain || !keepsHours(before) || !document.elements[escapement]) return after;
  return withMinuteShaft(after, minutes);
}

/** A beat that the document states is brought into line, or the core would warn of it. */
export function withMinuteShaft({ document, escapement }: Design, minutes: string): Design {
  const named = designOf(withSettings(document, escapement, { minute_shaft: minutes }));
  if (document.elements[escapement]?.beat === undefined) return named;
  return designOf(withSettings(named.document, escapement, { beat: beatOf(named) }));
}
