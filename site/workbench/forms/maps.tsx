import { itemsOf, membersOf, textOf, valueAt } from '../document/values';
import { ANY_NUMBER, type Schema } from '../schema';
import { counted } from '../units';
import { Collection } from './collection';
import { CsvTarget } from './csv-target';
import { Fields } from './field';
import { liesUnder, useForm } from './form';
import { Remarks } from './remarks';

const listOf = (items: Schema, description?: string): Schema => ({ type: 'array', items, minItems: 1, description });

/** Bare numbers are in the map's `units`: those of x, of y if it has one, and of its values. */
function schemaOf(map: unknown): Schema {
  const isGrid = valueAt(map, ['y']) !== undefined;
  const units = itemsOf(valueAt(map, ['units'])).map(textOf);
  const numbers = (unit: string | undefined): Schema => (unit ? { ...ANY_NUMBER, 'x-unit': unit } : ANY_NUMBER);
  const width = itemsOf(valueAt(map, ['y'])).length;
  const values = numbers(units.at(-1));
  return {
    properties: {
      x: listOf(numbers(units[0]), 'Its first argument, rising.'),
      ...(isGrid && { y: listOf(numbers(units[1]), 'Its second argument, rising.') }),
      values: isGrid
        ? listOf({ ...listOf(values), minItems: width, maxItems: width }, 'A row for each x, with a value for each y.')
        : listOf(values, 'One for each x.'),
    },
    required: ['x', 'y', 'values'],
  };
}

function summaryOf(document: unknown, name: string): string {
  const { x, y } = membersOf(valueAt(document, ['maps', name]));
  return y === undefined
    ? `${name}(x) · ${counted(itemsOf(x).length, 'point')}`
    : `${name}(x, y) · ${itemsOf(x).length} by ${itemsOf(y).length}`;
}

function MapForm({ name }: { name: string }) {
  const { document, problems, set } = useForm();
  const path = ['maps', name];
  const map = valueAt(document, path);
  const named = textOf(valueAt(map, ['file']) ?? map);
  const ofWhole = problems.filter(
    (problem) => liesUnder(problem, path) && !['x', 'y', 'values'].includes(problem.path[2] ?? ''),
  );
  return (
    <CsvTarget title={name} use="map" labels={['x', 'values']} onRead={(read) => set(path, read)}>
      {(button, below) => (
        <>
          <p class="meaning">
            {named
              ? `Its numbers are in ${named}. Drop that file here, or press CSV.`
              : 'A file gives two columns, or a grid with x down its first column and y along its first row.'}
          </p>
          {button}
          {below}
          <Remarks problems={ofWhole} evident={path.length} />
          {!named && <Fields schema={schemaOf(map)} path={path} value={map} omit={['units', 'about']} />}
        </>
      )}
    </CsvTarget>
  );
}

export function Maps({ tell }: { tell(text: string): void }) {
  return (
    <Collection
      {...{ tell, summaryOf }}
      among="maps"
      purpose="look-up tables, for formulas to call"
      starter={{ x: [0, 1], values: [0, 1] }}
      Form={MapForm}
    />
  );
}
