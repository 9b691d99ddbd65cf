import type { Node } from 'jsonc-parser';
import { isFormula } from './formulas';
import { atOrigin, IN_FORMULA } from './origins';
import { childOf, endOf, keyOf, type Outline } from './outline';

/** One of the core's messages, with the place that it names. */
export interface Problem {
  severity: 'error' | 'warning';
  message: string;
  /** As far as the document has it. A field that is missing leads to its element. */
  path: string[];
  from: number;
  to: number;
  /** A formula with a mistake, and the word or sign in it at which that is. */
  formula?: { text: string; from: number; to: number };
}

// A name may hold a colon, so the message cannot be cut at one: the document's own names are tried against it.
function stepInto(node: Node, rest: string): string | undefined {
  if (node.type === 'array') return /^\d+(?=[.:])/.exec(rest)?.[0];
  const names: string[] = node.children?.map(({ children }) => children?.[0]?.value) ?? [];
  const fitting = names.filter((name) => rest.startsWith(name) && /[.:]/.test(rest.charAt(name.length)));
  return fitting.sort((one, other) => other.length - one.length)[0];
}

function follow(root: Node, message: string): { node: Node; path: string[] } {
  const path: string[] = [];
  let node = root;
  for (let rest = message; ; ) {
    const step = stepInto(node, rest);
    const child = step === undefined ? undefined : childOf(node, step);
    if (step === undefined || !child) return { node, path };
    path.push(step);
    node = child;
    if (rest[step.length] === ':') return { node, path };
    rest = rest.slice(step.length + 1);
  }
}

function placeOfSyntaxError(text: string, message: string): { from: number; to: number } {
  const [, line = 1, column = 1] = /^[^:]*, line (\d+), column (\d+)/.exec(message)?.map(Number) ?? [];
  let start = 0;
  for (let passed = 1; passed < line; passed++) start = text.indexOf('\n', start) + 1 || start;
  const end = text.includes('\n', start) ? text.indexOf('\n', start) : text.length;
  // The core counts characters, of which some take two places here.
  const upTo = [...text.slice(start, Math.min(start + 2 * column, end))].slice(0, column);
  const to = start + upTo.join('').length;
  return { from: to - (upTo.at(-1)?.length ?? 0), to };
}

function placeInFormula(
  node: Node,
  message: string,
  text: string,
): Pick<Problem, 'from' | 'to' | 'formula'> | undefined {
  const [, , character] = IN_FORMULA.exec(message) ?? [];
  if (character === undefined || !isFormula(node.value)) return undefined;
  const from = [...node.value].slice(0, Number(character) - 1).join('').length;
  const to = from + (/^(?:[\p{L}\p{N}_.]+|`[^`]*`|.)/su.exec(node.value.slice(from))?.[0].length ?? 0);
  // An escape takes several places of the text for one of the formula.
  const written = text.slice(node.offset + 1, endOf(node)).match(/\\u.{4}|\\?./gs) ?? [];
  const inText = (place: number) => node.offset + 1 + written.slice(0, place).join('').length;
  return { from: inText(from), to: inText(Math.max(to, from + 1)), formula: { text: node.value, from, to } };
}

/** A formula that has no value at time 0 is named only within the cause. Its path goes to the front, as any other. */
const withFormulaFirst = (message: string): string =>
  message.replace(
    /^\w+: the machine cannot start\. the formula of (elements\.[^,]+?\.\w+) (?!and )([^.]*)$/,
    '$1: the machine cannot start, since at time 0 this formula $2.',
  );

export function locate(told: string, severity: Problem['severity'], text: string, outline?: Outline): Problem {
  if (!outline) return { severity, message: told, path: [], ...placeOfSyntaxError(text, told) };
  const message = atOrigin(withFormulaFirst(told), outline.value);
  const direct = follow(outline.root, message);
  const inElements = follow(outline.root, `elements.${message}`);
  const { node, path } = direct.path.length === 0 && inElements.path.length > 1 ? inElements : direct;
  const from = (keyOf(node) ?? node).offset;
  // Of an object or a list only the name is marked, or a whole element would be underlined.
  return {
    severity,
    message,
    path,
    from,
    to: node.children ? node.offset + 1 : endOf(node),
    ...placeInFormula(node, message, text),
  };
}
