import { convert, type MachineDocument, type Quantity, type Settings } from 'wheelwork';
import type { Vector } from '../../shell/plane';
import { loadCore } from '../../workbench/core';
import { resultOf } from '../../workbench/document/evaluation';
import { isFormula } from '../../workbench/document/formulas';
import { freeName } from '../../workbench/document/names';
import { withValue } from '../../workbench/document/values';

// Formulas are worked out by the workbench's code, which reaches the core through this.
await loadCore();

export type Element = MachineDocument['elements'][string];

export const GROUND = 'ground';
export const USUAL_GRAVITY = 9.81;

/** An edit that cannot be made. Its message is a sentence for the page, and `where` names the parts to mark. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly where: string[] = [],
  ) {
    super(message);
  }
}

export const settingsOf = ({ elements }: MachineDocument, name: unknown): Settings => elements[String(name)] ?? {};

export const ofKind = ({ elements }: MachineDocument, ...kinds: string[]): [string, Element][] =>
  Object.entries(elements).filter(([, { kind }]) => kinds.includes(kind));

/** Whether this is a body with an outline, which the page calls a shape. */
export const isSolid = (document: MachineDocument, name: string): boolean =>
  settingsOf(document, name).kind === 'body' && settingsOf(document, name).outline !== undefined;

export const solidsIn = (document: MachineDocument): string[] =>
  Object.keys(document.elements).filter((name) => isSolid(document, name));

/** A constant setting in this SI unit, or nothing if it is left out or varies. */
export function constantOf(document: MachineDocument, value: unknown, unit: string): number | undefined {
  if (typeof value === 'number') return value;
  if (typeof value !== 'string') return undefined;
  return isFormula(value) ? resultOf(document, value)?.value : convert(value as Quantity, unit);
}

export function vectorOf(document: MachineDocument, value: unknown, unit = 'm'): Vector {
  const [x, y] = Array.isArray(value) ? value : [];
  return [constantOf(document, x, unit) ?? 0, constantOf(document, y, unit) ?? 0];
}

// Coarse enough to write 0.1 + 0.2 as 0.3, and fine enough for redundant joints to agree.
const DECIMALS = 13;

export const rounded = (value: number): number => Number(value.toFixed(DECIMALS)) + 0;
export const written = ([x, y]: Vector): Vector => [rounded(x), rounded(y)];

/** A setting that is given as undefined is taken out. */
export function withSettings(document: MachineDocument, name: string, settings: Settings): MachineDocument {
  const changed = Object.entries(settings).reduce<unknown>(
    (whole, [key, value]) => withValue(whole, ['elements', name, key], value),
    document,
  );
  return changed as MachineDocument;
}

/** A named point of a body. Without a place it is taken out. */
export function withPoint(document: MachineDocument, body: string, name: string, at?: Vector): MachineDocument {
  const points = withValue(document.elements[body]?.points, [name], at && written(at)) as Settings;
  return withSettings(document, body, { points: Object.keys(points).length > 0 ? points : undefined });
}

export const unusedName = (document: MachineDocument, stem: string): string =>
  freeName(stem, [GROUND, ...Object.keys(document.elements)]);
