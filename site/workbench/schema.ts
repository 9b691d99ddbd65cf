import published from '../../schema/machine.schema.json';
import { kindNameOf, type Members, type Path, valueAt } from './document/values';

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
}

export interface Kind extends Schema {
  'x-state': { name: string; unit: string; meaning: string }[];
  'x-commands'?: Record<string, Schema>;
  'x-creates'?: Record<string, string>;
  'x-group'?: string;
  'x-starter'?: Record<string, Members>;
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

export const commandsOf = (kind: string | undefined): Record<string, Schema> => kindNamed(kind)?.['x-commands'] ?? {};

/** With all that it refers to merged in. */
export function resolved({ $ref, ...own }: Schema): Schema {
  return $ref ? { ...resolved(valueAt(published, $ref.split('/').slice(1)) as Schema), ...own } : own;
}

export function schemaWithin(parent: Schema, step: string | number): Schema | undefined {
  const { properties, additionalProperties, prefixItems, items } = parent;
  const others = typeof additionalProperties === 'object' ? additionalProperties : undefined;
  const named = (valueAt(properties, [step]) as Schema | undefined) ?? others;
  const found = typeof step === 'number' ? (prefixItems?.[step] ?? items) : named;
  return found && resolved(found);
}

/** What may stand at a path. Under an element that depends on its kind, and under a command on its element's. */
export function schemaAt(document: unknown, path: Path, kinds: Map<string, string>): Schema | undefined {
  const [top, key = '', third] = path;
  const walk = (from: Schema | undefined, depth: number) =>
    path.slice(depth).reduce((schema, step) => schema && schemaWithin(schema, step), from);
  const kind = top === 'elements' && path.length > 1 && kindNamed(kindNameOf(valueAt(document, [top, key])));
  if (kind && third !== 'kind') return walk(kind, 2);
  if (top !== 'script' || third !== 'command') return walk(DOCUMENT, 0);
  return walk({ properties: commandsOf(kinds.get(String(valueAt(document, [top, key, 'element'])))) }, 3);
}

export const allows = ({ type }: Schema, wanted: string): boolean => [type].flat().includes(wanted);
export const isSignal = ({ properties }: Schema): boolean => properties?.sine !== undefined;

/** Whether a reference to such a thing, say a "shaft", may name an element of this kind. */
export const standsFor = (kind: string, noun: string): boolean =>
  kindNamed(kind)?.['x-stands-for']?.includes(noun) ?? false;

/** Empty for a plain number. */
export const siUnitOf = (schema: Schema): string => schema['x-unit'] ?? '';

/** The usual units of a dimension, its SI unit first. */
export const unitsLike = (si: string): Unit[] => (valueAt(UNITS, [si]) as Unit[]) ?? [{ unit: si, factor: 1 }];

/** The units to offer for a setting: those of its dimension, and for a module the diametral pitch. */
export function unitNamesOf(schema: Schema): string[] {
  const isModule = schema.examples?.some((example) => String(example).endsWith(' DP'));
  return [...unitsLike(siUnitOf(schema)).map(({ unit }) => unit), ...(isModule ? ['DP'] : [])];
}

/** A description without its Markdown. */
export const meaningOf = ({ description = '' }: Schema): string => description.replaceAll('`', '');
