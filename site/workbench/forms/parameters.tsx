import { parameterIn, pathOfValue } from '../document/parameters';
import { isObject, valueAt } from '../document/values';
import { PARAMETER } from '../schema';
import { splitQuantity, typeset } from '../units';
import { Collection } from './collection';
import { Field } from './field';
import { type Form, FormContext, liesUnder, useForm } from './form';
import { Remarks } from './remarks';

function summaryOf(document: unknown, name: string): string {
  const { value = '', min, max } = parameterIn(document, name);
  return typeset(min === undefined || max === undefined ? `${value}` : `${value} · from ${min} to ${max}`);
}

function ParameterForm({ name }: { name: string }) {
  const form = useForm();
  const path = ['parameters', name];
  const parameter = parameterIn(form.document, name);
  const isLong = isObject(valueAt(form.document, path));
  // A value that stands alone becomes an object with its first limit.
  const set: Form['set'] = (place, given) =>
    isLong || place.length === path.length
      ? form.set(place, given ?? (isLong ? undefined : 0))
      : given !== undefined && form.set(path, { ...parameter, [String(place.at(-1))]: given });
  const preferredUnit = splitQuantity(parameter.value).unit;
  const ofWhole = form.problems.filter((problem) => isLong && liesUnder(problem, path) && problem.path.length === 2);
  const { value: _, ...given } = parameter;
  return (
    <FormContext.Provider value={{ ...form, set }}>
      <Remarks problems={ofWhole} evident={path.length} />
      {Object.keys({ ...PARAMETER.properties, ...given }).map((key) => (
        <Field
          key={key}
          name={key}
          schema={{ ...PARAMETER.properties?.[key], preferredUnit }}
          path={key === 'value' ? pathOfValue(form.document, name) : [...path, key]}
          value={parameter[key]}
          required={key === 'value'}
        />
      ))}
    </FormContext.Provider>
  );
}

export function Parameters({ tell }: { tell(text: string): void }) {
  return (
    <Collection
      {...{ tell, summaryOf }}
      among="parameters"
      purpose="for formulas and sliders"
      starter={1}
      Form={ParameterForm}
    />
  );
}
