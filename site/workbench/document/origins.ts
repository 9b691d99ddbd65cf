import { declarationOf, expanded, useOf } from './definitions';
import { isFormula, namesIn } from './formulas';
import { isObject, type Path, valueAt } from './values';

/** How the core starts to tell of a mistake in a formula. It may cut the formula short, and counts characters from 1. */
export const IN_FORMULA = /in "(=.*?)"?, at character (\d+), /s;

/** The core quotes a definition's formula with its names in full. The mistake is at the same name of the written one. */
function inWrittenFormula(cause: string, written: unknown): string {
  const [, quoted, character] = IN_FORMULA.exec(cause) ?? [];
  if (quoted === undefined || !isFormula(written)) return cause;
  const at = [...quoted].slice(0, Number(character) - 1).join('').length;
  const index = namesIn(quoted).findLastIndex(({ from }) => from <= at);
  const [full, own] = [namesIn(quoted)[index], namesIn(written)[index]];
  if (Number(character) > quoted.length) return cause.replace(IN_FORMULA, '');
  const place = !full || !own ? at : at < full.to ? own.from : own.to + at - full.to;
  const counted = [...written.slice(0, place)].length + 1;
  return cause.replace(IN_FORMULA, () => `in ${JSON.stringify(written)}, at character ${counted}, `);
}

/** Where a part of an assembly is written. A parameter's value may be given by the assembly itself. */
function originOf(document: unknown, assembly: string, element: unknown, [top = '', ...steps]: string[]): Path {
  const { use: outer, name } = declarationOf(document, assembly);
  const [parameter = '', field = 'value'] = steps;
  const isGiven = top === 'parameters' && field === 'value' && valueAt(element, [top, parameter]) !== undefined;
  if (isGiven) return [...(outer === undefined ? [] : ['assemblies', outer]), 'elements', name, top, parameter];
  const path = ['assemblies', useOf(element) ?? '', top, ...steps];
  return top === 'parameters' && !isObject(valueAt(document, path.slice(0, 4))) ? path.slice(0, 4) : path;
}

/** A message about a part of an assembly, such as `elements.first.out.inertia`, with the path at which that is written. */
export function atOrigin(message: string, document: unknown): string {
  const [, top = '', full = '', cause = ''] = /^(elements|parameters)\.(.*?): (.*)$/s.exec(message) ?? [];
  if (valueAt(document, ['assemblies']) === undefined) return message;
  const around = expanded(document).filter(([name, one]) => full.startsWith(`${name}.`) && useOf(one) !== undefined);
  for (const [assembly, element] of around.reverse()) {
    const steps = full.slice(assembly.length + 1).split('.');
    if (valueAt(document, ['assemblies', useOf(element) ?? '', top, steps[0] ?? '']) === undefined) continue;
    const path = originOf(document, assembly, element, [top, ...steps]);
    const which = path[0] === 'assemblies' ? ` This is in “${assembly}”.` : '';
    return `${path.join('.')}: ${inWrittenFormula(cause, valueAt(document, path))}${which}`;
  }
  return message;
}
