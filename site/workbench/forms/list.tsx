import type { ComponentType } from 'preact';
import { useId } from 'preact/hooks';
import { isFormula } from '../document/formulas';
import { itemsOf, withValue } from '../document/values';
import { Remove } from '../parts/inputs';
import { usePaging } from '../parts/use-paging';
import { allows, isSignal, type Schema, schemaWithin } from '../schema';
import { typeset } from '../units';
import { type ControlProps, FormContext, useForm } from './form';
import { FormulaInput } from './formula-input';
import { unitsOf, useQuantity } from './quantity';
import { startingValue } from './starting-value';

const isPlain = (item: Schema): boolean => !isSignal(item) && !allows(item, 'array') && !item.properties;

/** A number with its unit written after it. Another unit is typed. */
function Cell({ title, schema, path, value, id, describedBy }: ControlProps) {
  const { set } = useForm();
  const onChange = (given: unknown) => set(path, given ?? 0);
  const { unit: own, input } = useQuantity({ ...unitsOf(schema), path, value, onChange });
  const unit = isFormula(value) ? '' : own;
  const unitId = useId();
  return (
    <span class="cell" style={{ '--unit-letters': typeset(unit).length, '--letters': input.text.length }}>
      <FormulaInput id={id} label={title} describedBy={`${unitId} ${describedBy ?? ''}`.trim()} {...input} />
      <small id={unitId}>{typeset(unit)}</small>
    </span>
  );
}

export interface ListProps extends ControlProps {
  /** Draws an item, which may be a list again. */
  Item: ComponentType<ControlProps>;
  /** How many items at the start are drawn elsewhere. */
  skipped?: number;
}

/** A list: a few numbers side by side, or rows that can be added and removed. */
export function ListControl({ title, schema, path, value, Item, skipped = 0, ...named }: ListProps) {
  const form = useForm();
  const { minItems = 0, maxItems = Number.POSITIVE_INFINITY } = schema;
  const isGiven = Array.isArray(value);
  const fallback = itemsOf(schema.default);
  const length = Math.max(isGiven ? value.length : fallback.length, minItems);
  const { shown, more } = usePaging(Array.from({ length: length - skipped }, (_, index) => skipped + index));
  const itemSchema = (index: number): Schema => ({ ...schemaWithin(schema, index), default: fallback[index] });

  // The first change to a list that is left out, or is too short, writes the whole of it.
  const set: typeof form.set = (place, given) => {
    if (isGiven && value.length === length) return form.set(place, given);
    const filler = schema['x-type'] === 'counts' ? given : 0;
    const whole = Array.from({ length }, (_, index) => itemsOf(value)[index] ?? fallback[index] ?? filler);
    form.set(path, withValue(whole, place.slice(path.length), given));
  };
  const add = () => set([...path, length], itemsOf(value).at(-1) ?? startingValue(itemSchema(length)));
  const propsOf = (index: number): ControlProps => ({
    ...(index === 0 ? named : {}),
    title: `${title} ${index + 1}`,
    schema: itemSchema(index),
    path: [...path, index],
    value: itemsOf(value)[index],
  });

  const isRow = isPlain(itemSchema(0));
  const canShrink = length > minItems + skipped;
  return (
    <FormContext.Provider value={{ ...form, set }}>
      <div class={isRow ? 'cells' : 'rows'} tabIndex={-1}>
        {shown.map((index) =>
          isRow ? (
            <Cell key={index} {...propsOf(index)} />
          ) : (
            <div class="row" key={index}>
              <span class="row-number" aria-hidden="true">
                {index + 1}
              </span>
              <Item {...propsOf(index)} label={`${title} ${index + 1}`} />
              {canShrink && (
                <Remove label={`Remove ${title} ${index + 1}`} onClick={() => set([...path, index], undefined)} />
              )}
            </div>
          ),
        )}
        {isRow && canShrink && (
          <Remove label={`Remove ${title} ${length}`} onClick={() => set([...path, length - 1], undefined)} />
        )}
        {more}
        {length < maxItems && (
          <button type="button" class="plain more" aria-label={`Add to ${title}`} onClick={add}>
            Add
          </button>
        )}
      </div>
    </FormContext.Provider>
  );
}
