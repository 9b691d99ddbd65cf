// jsonc-parser's own `modify` lays out again every line that it touches, and drops the comments beside a removed member.
import { createScanner, type Node } from 'jsonc-parser';
import { INDENT, inline, layOut } from './layout';
import { childOf, endOf, keyOf, nodeAt, type Outline } from './outline';
import type { Path } from './values';

/** Places are those of the text before any change. */
export interface Change {
  from: number;
  to?: number;
  insert?: string;
}

/** A member of an object, or with no key an item of a list. */
type Entry = [key: string | undefined, value: unknown];

const lineStart = (text: string, at: number): number => text.lastIndexOf('\n', at - 1) + 1;

function skipBlanks(text: string, from: number, direction: 1 | -1): number {
  let at = from;
  while (/[ \t]/.test(text.charAt(direction > 0 ? at : at - 1))) at += direction;
  return at;
}

function indentAt(text: string, at: number): string {
  const start = lineStart(text, at);
  return text.slice(start, skipBlanks(text, start, 1));
}

const startsLine = (text: string, at: number): boolean => text[skipBlanks(text, at, -1) - 1] === '\n';

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

const labelOf = (key: string | undefined): string => (key === undefined ? '' : `${JSON.stringify(key)}: `);

function appendTo(text: string, parent: Node, entries: Entry[]): Change[] {
  const last = parent.children?.at(-1);
  const onLines = (indent: string) =>
    entries.map(([key, value]) => `\n${indent}${labelOf(key)}${layOut(value, indent)}`).join(',');
  if (!last) {
    const indent = indentAt(text, parent.offset);
    const closing = text.slice(parent.offset, endOf(parent)).includes('\n') ? '' : `\n${indent}`;
    return [{ from: parent.offset + 1, insert: onLines(indent + INDENT) + closing }];
  }
  if (!startsLine(text, last.offset)) {
    return [{ from: endOf(last), insert: entries.map(([key, value]) => `, ${labelOf(key)}${inline(value)}`).join('') }];
  }
  // After any comment on the last member, and with a trailing comma if the writer uses them.
  const end = text.slice(0, endOf(parent) - 1).trimEnd().length;
  const lines = onLines(indentAt(text, last.offset));
  if (commaAfter(text, last) !== undefined) return [{ from: end, insert: `${lines},` }];
  return [
    { from: endOf(last), insert: ',' },
    { from: end, insert: lines },
  ];
}

/** Gives the value at `path`, and makes the objects on the way to it. */
export function setValue({ text, root }: Outline, path: Path, value: unknown): Change[] {
  let node = root;
  let depth = 0;
  for (const step of path) {
    const child = childOf(node, step);
    if (!child) break;
    node = child;
    depth++;
  }
  const wrapped = (from: number) => path.slice(from).reduceRight((inner, step) => ({ [step]: inner }), value);
  if (depth < path.length && node.children) {
    return appendTo(text, node, [[node.type === 'object' ? String(path[depth]) : undefined, wrapped(depth + 1)]]);
  }
  return [{ from: node.offset, to: endOf(node), insert: layOut(wrapped(depth), indentAt(text, node.offset)) }];
}

/** Adds to a collection at the top of the document, such as `elements` or `script`, and makes it if need be. */
export function addTo(outline: Outline, collection: string, entries: Entry[]): Change[] {
  const node = childOf(outline.root, collection);
  const isList = entries.every(([key]) => key === undefined);
  if (node?.type === (isList ? 'array' : 'object')) return appendTo(outline.text, node, entries);
  const value = isList ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  // What the elements use is read more easily before them.
  const next = node || collection === 'script' ? undefined : childOf(outline.root, 'elements')?.parent;
  if (!next || !startsLine(outline.text, next.offset)) return setValue(outline, [collection], value);
  const indent = indentAt(outline.text, next.offset);
  return [{ from: next.offset, insert: `${labelOf(collection)}${layOut(value, indent, Number(!isList))},\n${indent}` }];
}

function cut(text: string, member: Node): Change[] {
  const comma = commaAfter(text, member);
  const adjoins = comma === skipBlanks(text, endOf(member), 1);
  const end = adjoins ? comma + 1 : endOf(member);
  const [before, after] = [skipBlanks(text, member.offset, -1), skipBlanks(text, end, 1)];
  const farComma = comma === undefined || adjoins ? [] : [{ from: comma, to: comma + 1 }];
  const isFirstOnLine = startsLine(text, member.offset);
  if (isFirstOnLine && text[after] === '\n') return [{ from: before - 1, to: after }, ...farComma];
  if (isFirstOnLine || before === member.offset) return [{ from: member.offset, to: after }, ...farComma];
  return [{ from: before, to: end }, ...farComma];
}

/** Removes members and items with their commas. Comments beside them stay. */
export function removeValues({ text, root }: Outline, paths: Path[]): Change[] {
  const nodes = paths.flatMap((path) => nodeAt(root, path) ?? []);
  const members = new Set(nodes.map((node) => (keyOf(node) ? (node.parent as Node) : node)));
  const changes = [...members].flatMap((member) => cut(text, member));
  for (const member of members) {
    const siblings = member.parent?.children ?? [];
    if (member !== siblings.at(-1) || commaAfter(text, member) !== undefined) continue;
    const newLast = siblings.findLast((sibling) => !members.has(sibling));
    const comma = newLast && commaAfter(text, newLast);
    if (comma !== undefined) changes.push({ from: comma, to: comma + 1 });
  }
  return changes;
}

export function renameKey({ root }: Outline, path: Path, name: string): Change[] {
  const node = nodeAt(root, path);
  const key = node && keyOf(node);
  return key ? [{ from: key.offset, to: endOf(key), insert: JSON.stringify(name) }] : [];
}
