import { messageOf } from '../../shell/format';
import { withLimitsIn } from '../../shell/refusal';
import { withDecimalPoint } from '../../shell/typed-number';
import { type Unit, USUAL_UNITS } from '../schema';
import { digits, splitQuantity, typeset } from '../units';
import { IN_FORMULA } from './origins';
import type { Problem } from './problems';

const UNITS: Unit[] = [...USUAL_UNITS, { unit: '%', factor: 0.01 }, { unit: '°', factor: Math.PI / 180 }];

/** Teeth to an inch of diameter, for a module in metres. */
const pitchOf = (module: string): string => digits(0.0254 / Number(module));

/** A cause in the unit of the value that it quotes, which is the unit that the value's field shows. */
export function inOwnUnit(cause: string): string {
  const [, quoted = ''] = /^"([^"]*)"/.exec(cause) ?? [];
  try {
    if (cause.includes('has a comma')) withDecimalPoint(quoted);
  } catch (ambiguity) {
    return messageOf(ambiguity);
  }
  const written = typeset(splitQuantity(quoted).unit);
  if (written === 'DP')
    return cause.replace(
      /from (\S+) to (\S+) m\b/,
      (_, least, most) => `from ${pitchOf(most)} to ${pitchOf(least)} DP`,
    );
  const own = UNITS.find(({ unit }) => typeset(unit) === written);
  // A field shows its unit, so the advice on how to write one is not for it.
  return own ? withLimitsIn(cause, written, own.factor, own.offset) : cause.replace(/ A bare number is in .*/, '');
}

/** The steps of a path as the forms label them, which count from 1. */
function labelsOf(path: string[]): string[] {
  const [top, index, part] = path;
  const labels = path.map((step, depth) => (depth > 1 && /^\d+$/.test(step) ? ` ${Number(step) + 1}` : `, ${step}`));
  if (index === undefined) return labels;
  if (top === 'elements') return labels.with(0, '');
  if (top === 'parameters' || top === 'maps') return labels.with(0, top.slice(0, -1)).with(1, ` ${index}`);
  if (top === 'assemblies' && part === 'elements') return labels.with(0, 'definition').with(1, ` ${index}`).with(2, '');
  if (top !== 'script') return labels;
  const within =
    part === undefined ? [] : [{ at: ', time', command: '', parameters: '' }[part] ?? `, ${part}`, ...labels.slice(3)];
  return ['', `command ${Number(index) + 1}`, ...within];
}

/** A problem in the words of the forms. The first `evident` steps of its path are plain from where it is shown. */
export function remarkOn({ message, path }: Problem, evident = 0): string {
  const start = [path, path.slice(1)].map((steps) => steps.join('.')).find((one) => one && message.startsWith(one));
  const rest = start ? message.slice(start.length).replace(/^(: |\.)/, '') : message;
  const cause = inOwnUnit(rest.replace(IN_FORMULA, 'at character $2, '));
  const label = labelsOf(path).slice(evident).join('').replace(/^,? /, '');
  return label ? `${label}: ${cause}` : cause;
}
