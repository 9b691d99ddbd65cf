import type { Machine } from 'wheelwork';
import { messageOf } from '../format';
import { inPageWords, type ShownFields } from '../refusal';

/** The settings of a document's `make`. */
export const ALLOWANCES = {
  backlash: { label: 'Backlash', about: 'Play between the teeth of two wheels' },
  bore_allowance: { label: 'Bore allowance', about: 'Added to the diameter of each bore' },
  kerf: { label: 'Kerf', about: 'The width of the cut, for DXF and SVG' },
};

export type Allowance = keyof typeof ALLOWANCES;

export const FIELDS: ShownFields = Object.fromEntries(
  Object.entries(ALLOWANCES).map(([setting, { label }]) => [`make.${setting}`, { label, unit: 'mm' }]),
);

/** What the document is to hold for a typed number, or nothing for none. Throws the core's refusal in the field's words. */
export function storedAs(
  core: { Machine: typeof Machine },
  setting: Allowance,
  millimetres: number,
): string | undefined {
  if (millimetres === 0) return undefined;
  const value = `${millimetres} mm`;
  try {
    new core.Machine({ format: 1, elements: {}, make: { [setting]: value } }).dispose();
  } catch (error) {
    throw new Error(inPageWords(messageOf(error), FIELDS));
  }
  return value;
}
