import { elementNamed, namesStandingFor } from '../document/names';
import { itemsOf, textOf, valueAt } from '../document/values';
import { usePaging } from '../parts/use-paging';
import { type ControlProps, useForm } from './form';

/** The bodies that a contact lists, as a box to tick for each body that has an outline. */
export function BodiesControl({ title, path, value, id, describedBy }: ControlProps) {
  const { document, set } = useForm();
  const listed = itemsOf(value).map(textOf);
  const solids = namesStandingFor(document, 'body').filter((name) =>
    valueAt(elementNamed(document, name), ['outline']),
  );
  // A name that does not belong in the list is shown too, so that it can be taken out.
  const { shown, more } = usePaging([...new Set([...solids, ...listed])]);
  const toggle = (name: string) => {
    const names = listed.includes(name) ? listed.filter((other) => other !== name) : [...listed, name];
    set(path, names.length > 0 ? names : undefined);
  };
  if (shown.length === 0) return <p class="footnote">No body has an outline yet.</p>;
  return (
    <fieldset class="ticks" id={id} aria-label={title} aria-describedby={describedBy}>
      {shown.map((name) => (
        <label key={name}>
          <input type="checkbox" checked={listed.includes(name)} onChange={() => toggle(name)} />
          {name}
        </label>
      ))}
      {more}
    </fieldset>
  );
}
