import { isObject } from './values';

const WIDTH = 100;
export const INDENT = '  ';
/** With more items than this, a list is data, which nobody reads item by item. */
export const LONG_LIST = 30;

/** JSON on one line, spaced as people write it. */
export function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isObject(value)) return Object.is(value, -0) ? '-0.0' : JSON.stringify(value);
  const members = Object.entries(value).map(([key, member]) => `${JSON.stringify(key)}: ${inline(member)}`);
  return members.length > 0 ? `{ ${members.join(', ')} }` : '{}';
}

/** A number, or a short row of a table. */
const isCompact = (item: unknown): boolean => (Array.isArray(item) ? item.length <= 3 : !isObject(item));

/** As many items to a line as fit. */
function filled(items: string[], width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + item.length + 2 < width) lines[lines.length - 1] = `${last}, ${item}`;
    else lines.push(item);
  }
  return lines;
}

/** JSON that takes several lines only where one would be too long, and in its first `openLevels` levels. */
export function layOut(value: unknown, indent = '', openLevels = 0): string {
  const line = inline(value);
  if (typeof value !== 'object' || value === null || line.length === 2) return line;
  if (openLevels <= 0 && indent.length + line.length <= WIDTH) return line;
  const isList = Array.isArray(value);
  const inner = indent + INDENT;
  if (isList && value.length > LONG_LIST && value.every(isCompact))
    return `[\n${inner}${filled(value.map(inline), WIDTH - inner.length).join(`,\n${inner}`)}\n${indent}]`;
  const lines = Object.entries(value).map(
    ([key, member]) => `${inner}${isList ? '' : `${JSON.stringify(key)}: `}${layOut(member, inner, openLevels - 1)}`,
  );
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}

/** A document with a line for each element and each command. */
export const documentText = (document: unknown): string => `${layOut(document, '', 2)}\n`;
