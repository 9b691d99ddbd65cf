import { useEffect, useRef } from 'preact/hooks';
import { isFormula } from '../document/formulas';
import type { Problem } from '../document/problems';
import { remarkOn } from '../document/remarks';
import { type Path, valueAt } from '../document/values';
import { type Schema, schemaWithin, siUnitOf, unitsLike } from '../schema';
import { PREFERRED_UNITS, reading, unitNamed } from '../units';
import { isRefusedAt, useForm } from './form';

// Of a long formula, only so much is shown on each side of a mistake.
const CONTEXT = 60;

function Marked({ text, from, to }: NonNullable<Problem['formula']>) {
  const shown = useRef<HTMLElement>(null);
  useEffect(() => {
    if (shown.current?.closest('.field:focus-within')) shown.current.scrollIntoView({ block: 'nearest' });
  }, [text]);
  return (
    <code ref={shown}>
      {from > CONTEXT && '…'}
      {text.slice(Math.max(from - CONTEXT, 0), from)}
      <mark>{text.slice(from, to) || '\u00a0'}</mark>
      {text.slice(to, to + CONTEXT)}
      {text.length > to + CONTEXT && '…'}
    </code>
  );
}

/** What the core has against a part of a form. The first `evident` steps of each path are plain from where it stands. */
export function Remarks({ problems, evident }: { problems: Problem[]; evident: number }) {
  return problems.map((problem) => (
    <span key={problem.message} class="remark">
      {problem.formula && <Marked {...problem.formula} />}
      {remarkOn(problem, evident)}
    </span>
  ));
}

/** The unit of this dimension that a formula itself writes, or else the one that people think in. */
function unitFor(formula: string, si: string) {
  const written = [...formula.matchAll(/\d\s*(?:\[([^\]]*)\]|(\p{L}+(?:\/[hs]\b)?))/gu)].map(
    (found) => found[1] ?? found[2],
  );
  return unitsLike(si).find(({ unit }) => written.includes(unit)) ?? unitNamed(si, PREFERRED_UNITS[si]);
}

const MOST_RESULTS = 6;

/** What the constant formulas of one field come to. */
export function Results({ schema, path, value }: { schema: Schema; path: Path; value: unknown }) {
  const form = useForm();
  const places: Path[] = Array.isArray(value) ? value.slice(0, MOST_RESULTS).map((_, index) => [index]) : [[]];
  return places.map((place) => {
    const [formula, [index]] = [valueAt(value, place), place];
    const result = isFormula(formula) && !isRefusedAt(form, path) && form.resultOf?.(formula, [...path, ...place]);
    if (!result || schema['x-type'] === 'formula') return null;
    const si = siUnitOf(index === undefined ? schema : (schemaWithin(schema, index) ?? {})) || result.unit;
    return (
      <span key={place.join()} class="result">
        {index === undefined ? 'Comes' : `${formula} comes`} to {reading(result.value, unitFor(formula, si), 6)}
        {!si && schema['x-unit'] === '*' && ' in SI'}
        {result.mayChange && ' at the start'}.
      </span>
    );
  });
}
