import type { MachineDocument } from 'wheelwork';
import { sameMachine } from '../shell/documents';
import { EXAMPLES, type Example } from './examples';
import type { End } from './model/sketch';

export const FIRST = EXAMPLES[0] as Example;

const PARAMETER = 'example';

/** The example that a document was made from. An edit keeps its name, and so its pace and what it traces. */
export const originOf = ({ name }: MachineDocument): Example | undefined =>
  EXAMPLES.find(({ document }) => name !== undefined && document.name === name);

/** The example that this is, unchanged. */
export const exampleOf = (shown: MachineDocument): Example | undefined =>
  EXAMPLES.find(({ document }) => sameMachine(document, shown));

export const pathOf = ({ element, slot }: Pick<End, 'element' | 'slot'>): string => `${element}.points.${slot}`;

/** Every named point is traced, but for those that an example has only for its shape. */
export function untracedIn(document: MachineDocument): Set<string> {
  const { document: { elements = {} } = {}, trace = [] } = originOf(document) ?? {};
  const points = Object.entries<MachineDocument['elements'][string]>(elements).flatMap(([element, { points = {} }]) =>
    Object.keys(points as object).map((slot) => pathOf({ element, slot })),
  );
  return new Set(points.filter((path) => !trace.includes(path)));
}

export const askedFor = (): string | null => new URLSearchParams(location.search).get(PARAMETER);

/** The address names an example only while that is on the board, so that a reload does not set an edit aside. */
export function showInAddress(example?: Example): void {
  if (askedFor() === (example?.id ?? null)) return;
  const address = new URL(location.href);
  if (example) address.searchParams.set(PARAMETER, example.id);
  else address.searchParams.delete(PARAMETER);
  history.replaceState(null, '', address);
}
