// The core reads formulas. The page only finds the names in one, to complete them and to follow a rename.

export const isFormula = (value: unknown): value is `=${string}` => typeof value === 'string' && value.startsWith('=');

/** With the arguments that each takes. */
export const FUNCTIONS: Record<string, string> = {
  ...Object.fromEntries('abs sign floor sqrt exp log tanh asin acos atan'.split(' ').map((name) => [name, 'x'])),
  sin: 'angle',
  cos: 'angle',
  tan: 'angle',
  atan2: 'y, x',
  min: 'a, b',
  max: 'a, b',
  mod: 'x, period',
  clamp: 'x, least, most',
  if: 'condition, then, else',
};

export const OPERATORS = ['and', 'or', 'not'];
export const RESERVED = [...OPERATORS, 'pi', 'time'];

const LETTER = String.raw`[\p{L}_°]`;
const WORD = String.raw`${LETTER}[\p{L}\p{N}_]*`;
const STEP = `(?:${WORD}|\`[^\`]*\`?)`;
const SPEED_UNIT = String.raw`(?:km/h|(?:m|mm|ft|rad|deg)/s)(?![\p{L}\p{N}_.(])`;
const UNIT = String.raw`\[[^\]]*\]?|${SPEED_UNIT}|(?!(?:${OPERATORS.join('|')})\b)${WORD}`;
const NUMBER = String.raw`(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?(?:\s*(?:${UNIT}))?`;
const TOKEN = new RegExp(String.raw`${NUMBER}|(${STEP}(?:\.(?:${STEP}|\d+)?)*)(?=(\s*\()?)`, 'gu');

/** A name or a path in a formula. */
export interface Name {
  from: number;
  to: number;
  /** Without backquotes. */
  steps: string[];
  isCalled: boolean;
}

/** A unit is no name, although a parameter may be spelt like it. */
export function namesIn(formula: string): Name[] {
  return [...formula.matchAll(TOKEN)].flatMap(({ index, 1: name, 2: bracket }) => {
    if (name === undefined || OPERATORS.includes(name)) return [];
    return { from: index, to: index + name.length, steps: name.replaceAll('`', '').split('.'), isCalled: !!bracket };
  });
}

/** A path as a formula must write it. A number after the first step is an item of a list. */
export function writtenName(steps: string[]): string {
  const isPlain = (step: string, index: number) =>
    index === 0 ? /^[a-z_]\w*$/i.test(step) && !RESERVED.includes(step) : /^([a-z_]\w*|\d+)$/i.test(step);
  return steps.map((step, index) => (isPlain(step, index) ? step : `\`${step}\``)).join('.');
}
