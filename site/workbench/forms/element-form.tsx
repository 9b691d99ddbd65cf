import type { Bench } from '../bench';
import { faultOfName, kindsByName } from '../document/names';
import { sourceOf } from '../document/references';
import { schemaOfElement } from '../document/schemas';
import { valueAt } from '../document/values';
import { Readings } from '../plots/readings';
import { meaningOf } from '../schema';
import { Fields } from './field';
import { liesUnder, useEditedForm } from './form';
import { NameField } from './named-item';
import { Remarks } from './remarks';

/** One element's name, settings and present state. Within an assembly its `fullName` is longer than its `name`. */
export function ElementForm({ bench, name, fullName }: { bench: Bench; name: string; fullName: string }) {
  const { document, problems, edit } = useEditedForm();
  const path = ['elements', name];
  const kind = schemaOfElement(document, name);
  const ofWhole = problems.filter((problem) => liesUnder(problem, path) && (problem.path.length === 2 || !kind));
  return (
    <>
      {kind && <p class="meaning">{meaningOf(kind)}</p>}
      <Remarks problems={ofWhole} evident={path.length} />
      <NameField
        name={name}
        faultOf={(newName) => faultOfName(newName, kindsByName(document).keys())}
        onRename={(newName) => edit(() => [], [[name, newName]])}
      />
      {kind && <Fields schema={kind} path={path} value={valueAt(document, path)} omit={['kind']} />}
      <Readings bench={bench} source={sourceOf(fullName)} />
    </>
  );
}
