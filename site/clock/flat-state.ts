import type { MachineState, Report } from 'wheelwork';

/** The state with each element under the full name that the report gives it. The core nests those of assemblies. */
export function flatState(state: MachineState, { elements }: Report): MachineState {
  const nested = Object.keys(elements).filter((name) => !(name in state.elements));
  const stateOf = (name: string) =>
    name.split('.').reduce<unknown>((within, step) => (within as Record<string, unknown>)?.[step], state.elements);
  const found = Object.fromEntries(nested.map((name) => [name, stateOf(name)])) as MachineState['elements'];
  return { ...state, elements: { ...state.elements, ...found } };
}
