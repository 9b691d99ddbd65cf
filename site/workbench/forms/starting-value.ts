import { allows, isSignal, type Schema } from '../schema';

/** Something valid to begin a new item or command with. */
export function startingValue(schema: Schema): unknown {
  const range = schema['x-range'];
  if (schema['x-type'] === 'flag') return true;
  if (schema['x-type'] === 'gear') return 1;
  if (schema.enum) return schema.enum[0];
  if (allows(schema, 'number') || allows(schema, 'integer') || isSignal(schema)) {
    return range?.above ? Math.min(1, range.max ?? 1) : Math.max(range?.min ?? 0, 0);
  }
  return allows(schema, 'array') ? Array(schema.minItems ?? 1).fill(0) : {};
}
