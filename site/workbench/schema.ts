import published from '../../schema/machine.schema.json';
import { type Members, valueAt } from './document/values';

/** A part of the published JSON Schema, as far as forms and completion read it. */
export interface Schema {
  $ref?: string;
  description?: string;
  type?: string | string[];
  default?: unknown;
  const?: unknown;
  enum?: string[];
  examples?: unknown[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  items?: Schema;
  prefixItems?: Schema[];
  minItems?: number;
  maxItems?: number;
  'x-type'?: string;
  'x-unit'?: string;
  'x-range'?: { min?: number; max?: number; above?: boolean };
  'x-length-of'?: string;
  'x-names'?: string;
  'x-tie'?: 'port' | 'attachment' | 'mention';
  'x-sets-speed'?: boolean;
  'x-needs'?: Members;
  /** The page's own: where any unit is taken, the one that a number gets if it is typed alone. */
  preferredUnit?: string;
}

export interface Kind extends Schema {
  'x-state': { name: string; unit: string; meaning: string }[];
  'x-commands'?: Record<string, Schema>;
  'x-creates'?: Record<string, string>;
  'x-group'?: string;
  'x-starter'?: Record<string, Members>;
  /** What its starter needs at the top of the document. */
  'x-starter-document'?: Record<string, Members>;
  'x-stands-for'?: string[];
  'x-output-units': Record<string, Record<string, string>>;
  'x-plotted'?: string[];
  /** Its form on a straight axis. */
  'x-straight'?: Kind;
}

/** SI = shown × factor + offset. */
export interface Unit {
  unit: string;
  factor: number;
  offset?: number;
}

export const DOCUMENT = published as unknown as Schema;
export const DECLARABLE_KINDS: string[] = published.$defs.element.properties.kind.enum;
const UNITS: Record<string, Unit[]> = published['x-units'];
export const USUAL_UNITS: Unit[] = Object.values(UNITS).flat();

export function kindNamed(name: string | undefined, isStraight = false): Kind | undefined {
  const kind = valueAt(published.$defs.kinds.$defs, [name ?? '']) as Kind | undefined;
  return (isStraight && kind?.['x-straight']) || kind;
}

/** The noun of a reference to a mass. */
export const STRAIGHT_AXIS = 'straight axis';

/** A number in any unit. */
export const ANY_NUMBER: Schema = { type: ['number', 'string'], 'x-unit': '*' };

/** A parameter is a number, or an object of these. */
export const PARAMETER = resolved(valueAt(published, ['properties', 'parameters', 'additionalProperties']) as Schema);

export const commandsOf = (kind: string | undefined): Record<string, Schema> => kindNamed(kind)?.['x-commands'] ?? {};

/** With all that it refers to merged in. */
export function resolved({ $ref, ...own }: Schema): Schema {
  return $ref ? { ...resolved(valueAt(published, $ref.split('/').slice(1)) as Schema), ...own } : own;
}

export function schemaWithin(parent: Schema, step: string | number): Schema | undefined {
  const { properties, additionalProperties, prefixItems, items } = parent;
  const others = typeof additionalProperties === 'object' ? additionalProperties : undefined;
  const named = (valueAt(properties, [step]) as Schema | undefined) ?? others;
  // The first row of a table has a schema of its own only since it may hold units.
  const item = prefixItems?.[Number(step)];
  const found = typeof step === 'number' ? (item && !('if' in item) ? item : items) : named;
  return found && resolved(found);
}

export const allows = ({ type }: Schema, wanted: string): boolean => [type].flat().includes(wanted);
export const isSignal = ({ properties }: Schema): boolean => properties?.sine !== undefined;

/** Whether a reference to such a thing, say a "shaft", may name an element of this kind. */
export const standsFor = (kind: string, noun: string): boolean =>
  kindNamed(kind)?.['x-stands-for']?.includes(noun) ?? false;

/** Empty for a plain number, and for one that may have any unit. */
export const siUnitOf = ({ 'x-unit': unit = '' }: Schema): string => (unit === '*' ? '' : unit);

/** The usual units of a dimension, its SI unit first. */
export const unitsLike = (si: string): Unit[] => (valueAt(UNITS, [si]) as Unit[]) ?? [{ unit: si, factor: 1 }];

/** The units to offer for a setting: those of its dimension, and for a module the diametral pitch. */
export function unitNamesOf(schema: Schema): string[] {
  const isModule = schema.examples?.some((example) => String(example).endsWith(' DP'));
  return [...unitsLike(siUnitOf(schema)).map(({ unit }) => unit), ...(isModule ? ['DP'] : [])];
}

/** A description without its Markdown. */
export const meaningOf = ({ description = '' }: Schema): string => description.replaceAll('`', '');
