import type { MachineDocument } from 'wheelwork';
import { type Design, freeName } from './design';
import { settingsOf } from './works';

// A finger's drag, for each kilogram and metre of pendulum. It takes about a degree from each swing, so the pendulum
// comes to rest near the middle; a firm grip would hold it to one side, ready to start again.
const FINGER_TORQUE = 0.1;

/** The brake that the page has added to a document, for Stop. */
export const fingerIn = ({ elements }: MachineDocument): string | undefined =>
  Object.entries(elements).find(
    ([name, { kind, on, engagement }]) =>
      /^hand(_\d+)?$/.test(name) && kind === 'brake' && engagement === 0 && elements[String(on)]?.kind === 'pendulum',
  )?.[0];

/** A pendulum within an assembly is out of reach. */
export const takesFinger = ({ document, pendulum }: Design): boolean =>
  document.elements[pendulum]?.kind === 'pendulum';

export function withFinger(design: Design): MachineDocument {
  const { document, pendulum, length } = design;
  if (!takesFinger(design)) return document;
  const capacity = FINGER_TORQUE * Number(settingsOf(design, pendulum).mass) * length;
  const finger = { kind: 'brake', on: pendulum, capacity, engagement: 0 };
  return { ...document, elements: { ...document.elements, [freeName(document, 'hand')]: finger } };
}

export function withoutFinger(document: MachineDocument): MachineDocument {
  const finger = fingerIn(document);
  if (finger === undefined) return document;
  const { [finger]: _, ...elements } = document.elements;
  const script = document.script?.filter(({ element }) => element !== finger);
  return { ...document, elements, ...(script && { script }) };
}
