import { type MachineDocument, type ModelNode, modelOf } from 'wheelwork';
import { rounded } from './design';
import { PRESET_DESIGNS } from './presets';
import type { Works } from './works';

const outlineOf = ({ elements }: MachineDocument) =>
  Object.entries(elements)
    .map(([name, { kind }]) => `${kind} ${name}`)
    .sort()
    .join();

/** The presets have a model of their own, which knows nothing of other elements or of allowances. */
export const hasOwnModel = (document: MachineDocument): boolean =>
  !document.make && outlineOf(document) === outlineOf(PRESET_DESIGNS.clock.document);

export const nodesOf = (document: MachineDocument, lite: boolean): ModelNode[] =>
  modelOf(document, { lite, assembled: !hasOwnModel(document) });

/** Of the escape axle, for each turn of the minute hand. */
export const escapeTurns = ({ turns, minutes = '' }: Works) => rounded(1 / Math.abs(turns.get(minutes) ?? NaN));

/** The presets' own model has a seconds hand on the escape axle. */
export const showsSeconds = (works: Works): boolean => escapeTurns(works) === 60;
