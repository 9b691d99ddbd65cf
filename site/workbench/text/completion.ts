import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { getLocation, parse } from 'jsonc-parser';
import { commandableNames } from '../document/commands';
import { isFormula } from '../document/formulas';
import { inline } from '../document/layout';
import { curveInputs } from '../document/names';
import { MOST_OUTLINED } from '../document/outline';
import { candidatesAt, schemaAt, scopeAt } from '../document/schemas';
import { readsState, suggestionsAt } from '../document/suggestions';
import { membersOf, type Path, valueAt } from '../document/values';
import { isSignal, kindNamed, meaningOf, resolved, type Schema, siUnitOf, unitNamesOf } from '../schema';
import { splitQuantity, typeset } from '../units';

const quoted = (text: string, more: Partial<Completion> = {}): Completion => ({
  label: JSON.stringify(text),
  displayLabel: text,
  ...more,
});

function keysOf(schema: Schema, present: unknown, typed: string, hasColon: boolean): Completion[] {
  return Object.entries(schema.properties ?? {})
    .filter(([key]) => key === typed || !Object.hasOwn(membersOf(present), key))
    .map(([key, property]) =>
      quoted(key, {
        apply: JSON.stringify(key) + (hasColon ? '' : ': '),
        detail: typeset(siUnitOf(resolved(property))),
        info: meaningOf(property) || undefined,
        boost: schema.required?.includes(key) ? 1 : 0,
      }),
    );
}

function valuesOf(schema: Schema, path: Path, document: unknown, typed: string): Completion[] {
  const key = String(path.at(-1));
  const names = (list: string[]) => list.map((name) => quoted(name));
  if (key === 'kind' && schema.enum)
    return schema.enum.map((kind) => quoted(kind, { info: meaningOf(kindNamed(kind) ?? {}) }));
  if (schema.enum) return names(schema.enum);
  if (schema['x-names']) return names(candidatesAt(document, path, schema['x-names']));
  if (key === 'element') return names(commandableNames(document));
  if (key === 'of') return names(curveInputs(document));
  if (schema['x-type'] === 'flag') return [{ label: 'true' }, { label: 'false' }];
  if (schema['x-type'] === 'gear') return (schema.examples ?? []).map((gear) => ({ label: inline(gear) }));
  if (schema.const !== undefined) return [{ label: inline(schema.const) }];

  const si = siUnitOf(schema);
  const amount = splitQuantity(typed).amount || '1';
  const units = si && /\d/.test(amount) ? unitNamesOf(schema) : [];
  const signals = isSignal(schema) && typed === '' ? SIGNALS : [];
  return [...units.map((unit, index) => quoted(`${amount} ${unit}`, { boost: -index })), ...signals];
}

const SIGNALS: Completion[] = [
  { label: 'sine', apply: '{ "sine": { "amplitude": 1, "frequency": "1 Hz" } }', boost: -20 },
  { label: 'table', apply: '{ "table": [[0, 0], [1, 1]] }', boost: -20 },
  { label: 'curve', apply: '{ "curve": { "of": "", "points": [[0, 1], [100, 0]] } }', boost: -20 },
];

/** Settings, kinds, names, choices, units, commands and the names in formulas, by the place in the document. */
export function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  if (state.doc.length > MOST_OUTLINED) return null;
  const text = state.doc.toString();
  const { path, isAtPropertyKey, previousNode } = getLocation(text, pos);
  const touched = previousNode && previousNode.offset < pos && pos <= previousNode.offset + previousNode.length;
  const word = /[\w$]*$/.exec(text.slice(Math.max(pos - 50, 0), pos))?.[0] ?? '';
  const inQuotes = touched && text[previousNode.offset] === '"';
  const from = touched ? previousNode.offset : pos - word.length;
  const closes = inQuotes && previousNode.length > 1 && text[from + previousNode.length - 1] === '"';
  // Unasked, a list opens only inside quotes: after a bare number, Enter must stay a new line.
  if (!explicit && (!inQuotes || (closes && pos === from + previousNode.length))) return null;
  const to = closes ? from + previousNode.length : pos;
  const typed = text.slice(from + Number(!!inQuotes), pos);

  const document: unknown = parse(text, [], { allowTrailingComma: true });
  const place = isAtPropertyKey ? path.slice(0, -1) : path;
  const schema = schemaAt(document, place);
  const { scope, within } = scopeAt(document, path);
  if (!isAtPropertyKey && inQuotes && isFormula(typed) && schema?.['x-type'] !== 'text') {
    const formula = text.slice(from + 1, closes ? to - 1 : to);
    const found = suggestionsAt(scope, formula, typed.length, {
      withState: readsState(schema ?? {}),
      isAsked: explicit,
    });
    if (!found) return null;
    const options = found.options.map(({ name, insert, detail }) => ({
      label: JSON.stringify(insert).slice(1, -1),
      displayLabel: name,
      detail,
    }));
    return { from: from + 1 + found.from, to: from + 1 + found.to, options, filter: false };
  }
  if (!schema) return null;
  const options = isAtPropertyKey
    ? keysOf(schema, valueAt(document, place), typed, /^\s*:/.test(text.slice(to, to + 20)))
    : valuesOf(schema, within, scope, typed);
  const bare = (words: string) => words.toLowerCase().replaceAll(' ', '');
  const rank = ({ label, displayLabel = label, boost = 0 }: Completion) =>
    boost + (bare(displayLabel).startsWith(bare(typed)) ? 100 : 0);
  const fitting = options.filter(({ label }) => bare(label).includes(bare(typed)));
  return { from, to, options: fitting.sort((one, other) => rank(other) - rank(one)), filter: false };
}
