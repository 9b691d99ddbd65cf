import type { ElementState, MachineState, Report } from 'wheelwork';
import { textOf, valueAt } from './document/values';
import { type Kind, kindNamed } from './schema';

/** An element's state by its full name. That of `first.out` lies within that of the assembly `first`. */
export const stateOf = ({ elements }: Pick<MachineState, 'elements'>, name: string): ElementState | undefined =>
  valueAt(elements, name.split('.')) as ElementState | undefined;

/** The schema of a built element's kind, in the form that it has: turning or straight. */
export function kindOf({ elements }: Report, name: string): Kind | undefined {
  const entry = valueAt(elements, [name]);
  return kindNamed(textOf(valueAt(entry, ['kind'])), valueAt(entry, ['straight']) === true);
}
