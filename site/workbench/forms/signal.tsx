import type { ComponentType } from 'preact';
import { isObject, textOf, valueAt } from '../document/values';
import { Select } from '../parts/inputs';
import { type Schema, schemaWithin } from '../schema';
import { CsvTarget } from './csv-target';
import { type ControlProps, type FieldsProps, useForm } from './form';
import { reshaped, STRUCTURED, shapeOf, signalOfRows, unitOfInput } from './signal-shapes';

/** The schema cannot say what a curve's first column and its period are, since that depends on what the curve is of. */
function curveSchema(curve: Schema, unit: string): Schema {
  const points = schemaWithin(curve, 'points') ?? {};
  const [across, ...rest] = points.items?.prefixItems ?? [];
  const prefixItems = [{ ...across, 'x-unit': unit }, ...rest];
  const period = { ...curve.properties?.period, 'x-unit': unit };
  return {
    ...curve,
    properties: { ...curve.properties, points: { ...points, items: { ...points.items, prefixItems } }, period },
  };
}

/** With what draws the settings of each shape, since those are a form again. */
interface SignalProps extends ControlProps {
  Constant: ComponentType<ControlProps>;
  Fields: ComponentType<FieldsProps>;
}

/** A constant, a formula, a sine, a table over time, or a curve over an axis's speed or position. */
export function SignalControl({ Constant, Fields, ...props }: SignalProps) {
  const { title, schema, path, value } = props;
  const { document, set } = useForm();
  const shape = shapeOf(value);
  const inner = { schema: schemaWithin(schema, shape) ?? {}, path: [...path, shape], value: valueAt(value, [shape]) };
  const axis = textOf(valueAt(document, [...path.slice(0, 2), 'on']));
  const across = unitOfInput(document, textOf(valueAt(inner.value, ['of'])));
  return (
    <CsvTarget
      title={title}
      use="table"
      labels={[shape === 'curve' ? 'the input' : 'time', title]}
      onRead={(rows) => set(path, signalOfRows(rows, value, document, axis))}
    >
      {(button, below) => (
        <>
          {!isObject(value) && <Constant {...props} />}
          <Select
            key="shape"
            label={`Shape of ${title}`}
            options={['constant', 'formula', ...STRUCTURED]}
            chosen={shape}
            onChange={(chosen) => set(path, reshaped(chosen, value, schema, document, axis))}
          />
          {button}
          {below}
          {shape === 'sine' && <Fields {...inner} />}
          {shape === 'curve' && <Fields {...inner} schema={curveSchema(inner.schema, across)} />}
          {shape === 'table' && (
            <Fields {...{ path, value }} schema={{ ...schema, required: ['table'] }} omit={['sine', 'curve']} />
          )}
        </>
      )}
    </CsvTarget>
  );
}
