import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { renameKey } from '../document/edits';
import { faultOfName, freeName } from '../document/names';
import { membersOf } from '../document/values';
import { Remove, TextInput } from '../parts/inputs';
import { usePaging } from '../parts/use-paging';
import { schemaWithin } from '../schema';
import { type ControlProps, useEditedForm } from './form';

/** A body's named points: a row for each, with its name and its place. Formulas and plots follow a new name. */
export function PointsControl({
  schema,
  path,
  value,
  id,
  describedBy,
  Item,
}: ControlProps & { Item: ComponentType<ControlProps> }) {
  const { set, edit } = useEditedForm();
  const [fault, setFault] = useState<string>();
  const points = membersOf(value);
  const names = Object.keys(points);
  const { shown, more } = usePaging(names);
  const rename = (name: string, newName: string) => {
    const found = newName === name ? undefined : faultOfName(newName, names, 'a point');
    setFault(found);
    if (found || newName === name) return;
    const within = path.slice(1).join('.');
    edit((outline) => renameKey(outline, [...path, name], newName), [[`${within}.${name}`, `${within}.${newName}`]]);
  };
  return (
    <div class="rows" tabIndex={-1}>
      {shown.map((name, index) => (
        <div class="row point-row" key={index}>
          <TextInput label={`Name of the point ${name}`} text={name} onChange={(typed) => rename(name, typed.trim())} />
          <Item title={name} schema={schemaWithin(schema, name) ?? {}} path={[...path, name]} value={points[name]} />
          <Remove
            label={`Remove the point ${name}`}
            onClick={() => set(names.length > 1 ? [...path, name] : path, undefined)}
          />
        </div>
      ))}
      <p class="meaning" role="status">
        {fault && <span class="remark">{fault}</span>}
      </p>
      {more}
      <button
        type="button"
        class="plain more"
        id={id}
        aria-label="Add to points"
        aria-describedby={describedBy}
        onClick={() => set([...path, freeName('point', names)], [0, 0])}
      >
        Add
      </button>
    </div>
  );
}
