import type { Collection } from '../document/references';
import { removeNamed } from '../document/removal';
import { counted, listed } from '../units';
import type { EditedForm } from './form';

/** Removes something that has a name, and returns the sentences that say what came of it. */
export function remove(form: EditedForm, name: string, among: Collection): string {
  let told = '';
  form.edit((outline) => {
    const { changes, attached, commands, readers } = removeNamed(outline, name, among);
    const others = [...attached, ...(commands > 0 ? [counted(commands, 'command')] : [])];
    told = `Removed ${name}${others.length > 0 ? `, and with it ${listed(others)}` : ''}.`;
    if (readers.length > 0) told += ` What is gone is still read by ${listed(readers)}. Mend that, or undo.`;
    return changes;
  });
  return told;
}
