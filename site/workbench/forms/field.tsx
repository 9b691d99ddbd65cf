import { useId, useState } from 'preact/hooks';
import { fittedTo } from '../document/commands';
import { inline } from '../document/layout';
import { curveInputs } from '../document/names';
import { candidatesAt } from '../document/schemas';
import { readsState } from '../document/suggestions';
import { isObject, membersOf, type Path, textOf, valueAt } from '../document/values';
import { Remove, Select, TextInput } from '../parts/inputs';
import { allows, isSignal, meaningOf, resolved, type Schema, siUnitOf, unitNamesOf } from '../schema';
import { PREFERRED_UNITS } from '../units';
import { BodiesControl } from './bodies';
import { CommandsControl } from './commands';
import { CsvTarget } from './csv-target';
import { type ControlProps, type FieldProps, type FieldsProps, liesUnder, useForm } from './form';
import { FormulaInput } from './formula-input';
import { ListControl } from './list';
import { PointsControl } from './points';
import { QuantityInput, unitsOf } from './quantity';
import { Remarks, Results } from './remarks';
import { SignalControl } from './signal';
import { isTable, TableControl } from './table';
import { mayBeTensor, TensorControl } from './tensor';
import { valueTyped } from './typed-quantity';

const isScalar = (schema: Schema): boolean => allows(schema, 'number') || allows(schema, 'integer');

function optionsOf(schema: Schema, path: Path, document: unknown): string[] | undefined {
  if (schema['x-names']) return candidatesAt(document, path, schema['x-names']);
  if (path.at(-1) === 'of' && path.at(-2) === 'curve') return curveInputs(document);
  return schema['x-type'] === 'gear' ? schema.examples?.map(String) : schema.enum;
}

export function QuantityControl({ schema, path, value, ...named }: ControlProps) {
  const { set } = useForm();
  const onChange = (given: unknown) => set(path, given ?? (typeof path.at(-1) === 'number' ? 0 : undefined));
  return (
    <QuantityInput
      {...named}
      {...unitsOf(schema)}
      {...{ path, value, onChange }}
      units={unitNamesOf(schema)}
      preferred={schema.preferredUnit ?? PREFERRED_UNITS[siUnitOf(schema)]}
      withState={readsState(schema)}
    />
  );
}

/** The input that suits a schema, and what stands there now. */
export function Control(props: ControlProps) {
  const { title, schema, path, value, ...named } = props;
  const { document, set } = useForm();
  const setting = String(path.at(-1));
  const options = optionsOf(schema, path, document);
  const shown = value ?? schema.default;
  if (options) {
    const choose = (option: string) => set(path, schema['x-type'] === 'gear' ? valueTyped(option) : option);
    return <Select {...named} options={options} chosen={String(shown ?? '')} onChange={choose} />;
  }
  if (schema['x-type'] === 'flag') {
    const toggle = () => set(path, shown !== true);
    return (
      <input
        type="checkbox"
        id={named.id}
        aria-describedby={named.describedBy}
        checked={shown === true}
        onChange={toggle}
      />
    );
  }
  if (schema['x-type'] === 'text') {
    const lines = setting === 'about' && path.length === 1 ? 6 : undefined;
    return (
      <TextInput {...named} text={textOf(value)} lines={lines} onChange={(text) => set(path, text || undefined)} />
    );
  }
  if (schema['x-type'] === 'formula') {
    const give = (typed: string) => set(path, typed.trim().replace(/^=?/, '='));
    return <FormulaInput {...named} text={textOf(value)} placeholder="=" withState onChange={give} />;
  }
  if (schema['x-type'] === 'commands') return <CommandsControl {...props} Field={Field} />;
  if (schema['x-type'] === 'members') return <Fields {...{ schema, path, value }} />;
  if (schema.items?.['x-names'] === 'body') return <BodiesControl {...props} />;
  if (setting === 'points' && allows(schema, 'object') && !schema.properties)
    return <PointsControl {...props} Item={Control} />;
  if (isSignal(schema)) return <SignalControl {...props} Constant={QuantityControl} Fields={Fields} />;
  if (setting === 'table' && valueAt(document, [...path.slice(0, -1), 'kind']) === 'converter') {
    return (
      <CsvTarget
        title={title}
        use="converter"
        labels={['speed ratio', 'K', 'torque ratio']}
        onRead={(rows) => set(path, rows)}
      >
        {(button, below) => [button, below, <TableControl key="rows" {...props} Item={Control} />]}
      </CsvTarget>
    );
  }
  if (['table', 'points'].includes(setting) && isTable(schema)) return <TableControl {...props} Item={Control} />;
  if (isScalar(schema) && !Array.isArray(value)) return <QuantityControl {...props} />;
  if (mayBeTensor(schema) && !isObject(value)) return <TensorControl {...props} Item={Control} />;
  // An outline may be a list of points too, but that would offer no circle and no generated shape.
  if (setting === 'outline' && value === undefined) return <Group {...props} />;
  if (allows(schema, 'array') && !isObject(value)) return <ListControl {...props} Item={Control} />;
  if (schema.properties) return <Group {...props} />;
  return (
    <p class="footnote">{value === undefined ? 'Not given' : inline(value).slice(0, 60)}. Change it in the text.</p>
  );
}

/** Settings within a setting, which are drawn only when asked for: a gearbox's spec has two hundred. */
export function Group({ title, schema, path, value, isOpen = false }: ControlProps & { isOpen?: boolean }) {
  const [open, setOpen] = useState(isOpen);
  const given = Object.keys(membersOf(value));
  const none = schema.required?.length || allows(schema, 'array') ? 'Not given' : 'Defaults';
  return (
    <details class="group" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary aria-label={`Settings of ${title}`}>{given.join(', ') || none}</summary>
      {open && <Fields schema={schema} path={path} value={value} />}
    </details>
  );
}

/** One setting: its name, its input, its meaning, and what the core has against it. */
export function Field({ name, schema, path, value, required }: FieldProps) {
  const id = useId();
  const { problems, set } = useForm();
  // A group or a signal leaves a problem to the field inside it, where there is one.
  const isOwn = (its: string[]) =>
    its.length === path.length || !((isObject(value) && !isTable(schema)) || schema['x-type'] === 'commands');
  const own = problems.filter((problem) => liesUnder(problem, path) && isOwn(problem.path));
  const isWide =
    !isScalar(schema) &&
    !allows(schema, 'string') &&
    !schema.enum &&
    schema['x-type'] !== 'flag' &&
    schema.maxItems !== 2;
  return (
    <div
      class={isWide || isTable(schema) || isObject(value) || path.join() === 'about' ? 'field wide' : 'field'}
      tabIndex={-1}
    >
      <label for={id} class={value === undefined ? 'unset' : ''}>
        {name.split(/(?<=_)/).flatMap((word, index) => (index > 0 ? [<wbr key={index} />, word] : word))}
      </label>
      <div class="field-input">
        <Control
          {...{ id, schema, path, value }}
          title={name}
          describedBy={`${id}-meaning`}
          invalid={own.some(({ severity }) => severity === 'error')}
        />
      </div>
      {!required && value !== undefined && <Remove label={`Clear ${name}`} onClick={() => set(path, undefined)} />}
      <p class="meaning" id={`${id}-meaning`}>
        <Results {...{ schema, path, value }} />
        {meaningOf(schema)}
        <Remarks problems={own} evident={path.length - 1} />
      </p>
    </div>
  );
}

/** A field for each property of an object's schema, and a way to be rid of members that the schema lacks. */
export function Fields({ schema, path, value, omit = [] }: FieldsProps) {
  const properties = schema.properties ?? {};
  const strays = Object.keys(membersOf(value)).filter((name) => !Object.hasOwn(properties, name));
  const schemaOf = (name: string): Schema => {
    const property = resolved((valueAt(properties, [name]) as Schema | undefined) ?? {});
    return fittedTo(value, property);
  };
  return (
    <div class="fields">
      {[...Object.keys(properties), ...strays]
        .filter((name) => !omit.includes(name))
        .map((name) => (
          <Field
            key={name}
            name={name}
            schema={schemaOf(name)}
            path={[...path, name]}
            value={valueAt(value, [name])}
            required={schema.required?.includes(name)}
          />
        ))}
    </div>
  );
}
