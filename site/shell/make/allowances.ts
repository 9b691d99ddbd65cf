import type { Machine } from 'wheelwork';
import { messageOf } from '../format';
import { inPageWords, type ShownFields } from '../refusal';

/** The settings of a document's `make`, and what each comes to if it is left out. */
export const ALLOWANCES = {
  backlash: { label: 'Backlash', about: 'Of each mesh that has none of its own', unset: 'auto' },
  bore_allowance: { label: 'Bore allowance', about: 'Added to each bore’s diameter', unset: '0' },
  kerf: { label: 'Kerf', about: 'The width of the cut, for DXF and SVG', unset: '0' },
};

export type Allowance = keyof typeof ALLOWANCES;

export const FIELDS: ShownFields = Object.fromEntries(
  Object.entries(ALLOWANCES).map(([setting, { label }]) => [`make.${setting}`, { label, unit: 'mm' }]),
);

/** What the document is to hold for a typed number. Throws the core's refusal in the field's words. */
export function storedAs(core: { Machine: typeof Machine }, setting: Allowance, millimetres: number): string {
  const value = `${millimetres} mm`;
  try {
    new core.Machine({ format: 1, elements: {}, make: { [setting]: value } }).dispose();
  } catch (error) {
    throw new Error(inPageWords(messageOf(error), FIELDS));
  }
  return value;
}
