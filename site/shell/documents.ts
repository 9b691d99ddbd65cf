import { Machine, type MachineDocument, modelOf } from 'wheelwork';
import { messageOf } from './format';
import { resembles } from './resembles';

/** Whether two documents build the same machine, whatever their names and scripts. */
export const sameMachine = (a: MachineDocument, b: MachineDocument): boolean =>
  a.gravity === b.gravity && resembles(a.elements, b.elements);

/** The same, and with the same allowances for making its parts. */
export const sameDesign = (a: MachineDocument, b: MachineDocument): boolean =>
  sameMachine(a, b) && resembles(a.make, b.make);

/** Why the core will not run this machine, or will not draw it: it runs some gears that it cannot cut. */
export function refusalOf(document: MachineDocument): string | undefined {
  try {
    // The model's limits are the narrower, so they are the ones to tell.
    modelOf(document, { lite: true });
    new Machine(document).dispose();
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
