import { useState } from 'preact/hooks';
import { type Named, Select, TextInput } from '../parts/inputs';
import { unitsLike } from '../schema';
import { fromSi, numberIn, siValueOf, splitQuantity, typeset, unitNamed } from '../units';

/** What was typed as a value of the document: a number if it is one, and otherwise text for the core to judge. */
export const valueTyped = (text: string): number | string | undefined => numberIn(text) ?? (text.trim() || undefined);

/** A default as it reads in the unit that stands beside it. */
function amountIn(fallback: unknown, si: string, unit: string): string | undefined {
  const [value, shown] = [siValueOf(fallback, si), unitNamed(si, unit)];
  return value === undefined || shown.unit !== unit ? undefined : String(Number(fromSi(value, shown).toPrecision(6)));
}

interface Props extends Named {
  title: string;
  /** The SI unit, or empty. */
  si: string;
  value: unknown;
  fallback?: unknown;
  /** The unit to offer while there is no value. */
  preferred?: string;
  onChange(value: number | string | undefined): void;
}

/** A number and its unit. Choosing another unit keeps the number, since people type the number first. */
export function QuantityInput({ title, si, value, fallback, preferred, onChange, ...named }: Props) {
  const [offered, setOffered] = useState<string>();
  const given = splitQuantity(value);
  const usual = splitQuantity(fallback);
  const unit = (value === undefined ? (offered ?? (usual.unit || preferred)) : given.unit) || si;
  const placeholder = amountIn(fallback, si, unit) ?? usual.amount;
  if (!si) {
    const text = [given.amount, given.unit].join(' ').trim();
    return (
      <TextInput {...named} text={text} placeholder={placeholder} onChange={(typed) => onChange(valueTyped(typed))} />
    );
  }
  const give = (typed: string, inUnit: string) => {
    setOffered(inUnit);
    const isBare = numberIn(typed) !== undefined && (inUnit !== si || given.unit !== '');
    onChange(isBare ? `${typed.trim()} ${inUnit}` : valueTyped(typed));
  };
  const units = unitsLike(si).map((one) => one.unit);
  return (
    <span class="quantity">
      <TextInput {...named} text={given.amount} placeholder={placeholder} onChange={(typed) => give(typed, unit)} />
      <Select
        label={`Unit of ${title}`}
        options={units}
        chosen={unit}
        titleOf={typeset}
        onChange={(chosen) => (value === undefined ? setOffered(chosen) : give(given.amount, chosen))}
      />
    </span>
  );
}
