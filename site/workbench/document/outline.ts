import { getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser';
import type { Path } from './values';

/** A document's text with the place of each value in it. */
export interface Outline {
  text: string;
  root: Node;
  value: unknown;
}

// Past this, parsing on the page would be felt. The core still reads the text, in its worker.
export const MOST_OUTLINED = 3_000_000;

/** Nothing for a text that is not JSON, but for comments and trailing commas, or is too long. */
export function outlineOf(text: string): Outline | undefined {
  if (text.length > MOST_OUTLINED) return undefined;
  const errors: ParseError[] = [];
  try {
    const root = parseTree(text, errors, { allowTrailingComma: true });
    return root?.type === 'object' && errors.length === 0 ? { text, root, value: getNodeValue(root) } : undefined;
  } catch {
    // Thousands of open brackets overflow the parser's stack.
    return undefined;
  }
}

export const endOf = (node: Node): number => node.offset + node.length;

export function childOf(parent: Node, step: string | number): Node | undefined {
  if (parent.type === 'array') return parent.children?.[Number(step)];
  return parent.children?.findLast(({ children }) => children?.[0]?.value === String(step))?.children?.[1];
}

export const nodeAt = (root: Node, path: Path): Node | undefined =>
  path.reduce<Node | undefined>((node, step) => node && childOf(node, step), root);

/** The name under which a value stands, unless it is an item of a list. */
export const keyOf = (node: Node): Node | undefined =>
  node.parent?.type === 'property' ? node.parent.children?.[0] : undefined;
