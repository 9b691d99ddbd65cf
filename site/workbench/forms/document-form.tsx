import type { ComponentChildren } from 'preact';
import type { Bench } from '../bench';
import { outlineOfDefinition, useOf } from '../document/definitions';
import { removeValues, setValue } from '../document/edits';
import { resultOf } from '../document/evaluation';
import { namesIn } from '../document/formulas';
import { elementNamed } from '../document/names';
import { MOST_OUTLINED, type Outline } from '../document/outline';
import { renameInDefinition, renamesBySetting, renamesThrough } from '../document/renames';
import { valueAt } from '../document/values';
import { type EditedForm, FormContext, liesUnder } from './form';

type Parts = Omit<EditedForm, 'set'>;

function wholeForm(bench: Bench, { value: document }: Outline): Parts {
  const { run } = bench.player;
  const isLive = (name: string) => valueAt(run?.report.parameters, [name, 'live']) === true;
  return {
    document,
    accepted: run?.document,
    problems: bench.problems,
    edit: (changesOf, renames) => bench.edit(changesOf, renames),
    resultOf(formula) {
      const result = resultOf(document, formula);
      return result && { ...result, mayChange: namesIn(formula).some(({ steps }) => isLive(steps.at(-1) ?? '')) };
    },
  };
}

/** Of a definition, as the element `assembly` uses it. */
function definitionForm(bench: Bench, { value }: Outline, assembly: string, use: string): Parts {
  const { run } = bench.player;
  const start = ['assemblies', use];
  return {
    document: value,
    accepted: valueAt(run?.document, start),
    problems: bench.problems
      .filter((problem) => liesUnder(problem, start))
      .map((problem) => ({
        ...problem,
        path: problem.path.slice(start.length),
        message: problem.message.slice(start.join('.').length + 1),
      })),
    edit: (changesOf, renames = []) =>
      bench.edit(
        (whole) => {
          const inner = outlineOfDefinition(whole, use);
          return inner ? [...changesOf(inner), ...renameInDefinition(whole, use, renames)] : [];
        },
        renamesThrough(bench.editor.outline?.value, use, renames),
      ),
    resultOf(_, [top, name, ...rest]) {
      const built = valueAt(run?.report.elements, [`${assembly}.${name}`, 'settings', ...rest]);
      const isKnown = top === 'elements' && typeof built === 'number' && bench.standing === 'running';
      return isKnown ? { value: built, unit: '' } : undefined;
    },
  };
}

interface Props {
  bench: Bench;
  /** The full name of an assembly, whose definition is then what is edited. */
  assembly?: string;
  children: ComponentChildren;
}

/** Has the fields inside it read and change the bench's text. */
export function DocumentForm({ bench, assembly = '', children }: Props) {
  const { outline, text } = bench.editor;
  if (!outline) {
    const cause =
      text.length > MOST_OUTLINED
        ? 'This document is too long for forms. Change it under Text.'
        : 'Forms need a text that is JSON. Mend it under Text, or undo the last change.';
    return <p class="nothing">{cause}</p>;
  }
  const use = useOf(elementNamed(outline.value, assembly)) ?? '';
  const definition = outlineOfDefinition(outline, use);
  const parts = definition ? definitionForm(bench, definition, assembly, use) : wholeForm(bench, outline);
  const form: EditedForm = {
    ...parts,
    set: (path, value) =>
      parts.edit(
        (now) => (value === undefined ? removeValues(now, [path]) : setValue(now, path, value)),
        renamesBySetting(parts.document, path, value),
      ),
  };
  return <FormContext.Provider value={form}>{children}</FormContext.Provider>;
}
