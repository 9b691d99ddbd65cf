import { useState } from 'preact/hooks';
import { isFormula } from '../document/formulas';
import { type Path, valueAt } from '../document/values';
import { type Named, Select } from '../parts/inputs';
import { type Schema, siUnitOf, unitsLike } from '../schema';
import { fromSi, siValueOf, splitQuantity, typeset, unitNamed } from '../units';
import { isRefusedAt, useForm } from './form';
import { FormulaInput } from './formula-input';
import { shownQuantity, valueTyped } from './typed-quantity';

/** A default as it reads in the unit that stands beside it. */
function amountIn(fallback: unknown, si: string, unit: string): string | undefined {
  const [value, shown] = [siValueOf(fallback, si), unitNamed(si, unit)];
  return value === undefined || shown.unit !== unit ? undefined : String(Number(fromSi(value, shown).toPrecision(6)));
}

interface Quantity {
  path: Path;
  /** The SI unit, or empty. */
  si: string;
  value: unknown;
  fallback?: unknown;
  /** The unit to offer while there is no value. */
  preferred?: string;
  /** It may have any unit, which is then a part of its text. A number that is typed alone keeps the last. */
  takesAnyUnit?: boolean;
  onChange(value: number | string | undefined): void;
}

/** What a setting's schema says of its quantity. */
export const unitsOf = (schema: Schema) => ({
  si: siUnitOf(schema),
  fallback: schema.default,
  preferred: schema.preferredUnit,
  takesAnyUnit: schema['x-unit'] === '*',
});

/** What a number's text input needs, and the unit that it is in. The unit lasts through any mistake. */
export function useQuantity({ path, si, value, fallback, preferred, takesAnyUnit, onChange }: Quantity) {
  const form = useForm();
  const [chosen, choose] = useState<string>();
  const usual = splitQuantity(fallback);
  const accepted = value === undefined ? undefined : valueAt(form.accepted, path);
  const acceptedUnit = typeof accepted === 'number' ? si : splitQuantity(accepted).unit;
  const lastUnit = chosen ?? (acceptedUnit || usual.unit || preferred || si);
  const invalid = isRefusedAt(form, path);
  const given = splitQuantity(value);
  const { amount, unit } = si
    ? shownQuantity(value, si, lastUnit, invalid)
    : { amount: `${given.amount} ${given.unit}`.trim(), unit: '' };

  const give = (typed: string, inUnit: string) => {
    choose(inUnit);
    const bare = valueTyped(typed);
    const staysBare = typeof bare === 'number' && inUnit === si && given.unit === '';
    onChange(staysBare ? bare : valueTyped(typed, inUnit));
  };
  return {
    unit,
    setUnit: (next: string) => (value === undefined ? choose(next) : give(splitQuantity(amount).amount, next)),
    input: {
      text: amount,
      edition: unit,
      invalid,
      placeholder: takesAnyUnit
        ? `${usual.amount} ${usual.unit}`.trim()
        : (amountIn(fallback, si, unit) ?? usual.amount),
      onChange: (typed: string) => give(typed, takesAnyUnit ? given.unit || usual.unit || preferred || '' : unit),
    },
  };
}

interface Props extends Quantity, Named {
  title: string;
  /** Those to offer, if not the usual ones. */
  units?: string[];
  /** A formula here may read the state. */
  withState?: boolean;
}

/** A number and its unit. Choosing another unit keeps the number, since people type the number first. */
export function QuantityInput({ title, units, id, label, describedBy, withState, ...quantity }: Props) {
  const { unit, setUnit, input } = useQuantity(quantity);
  const isWorkedOut = isFormula(quantity.value);
  const options = units ?? unitsLike(quantity.si).map((one) => one.unit);
  return (
    <span class={isWorkedOut ? 'quantity worked-out' : 'quantity'}>
      <FormulaInput {...{ id, label, describedBy, withState }} {...input} />
      {quantity.si && !isWorkedOut && (
        <Select label={`Unit of ${title}`} options={options} chosen={unit} titleOf={typeset} onChange={setUnit} />
      )}
    </span>
  );
}
