import { builtIn, type MachineDocument } from 'wheelwork';
import { type Design, designOf, withSettings } from './design';

export const PRESETS = { clock: 'Brass, 1696', 'printed-clock': '3D-printed' };

export type Preset = keyof typeof PRESETS;

// Kept designs and links of release 0.1.0 state the beat, and must still count as built in.
const presetDesign = (preset: Preset) => designOf(withSettings(builtIn(preset), 'escapement', { beat: 1 }));

export const PRESET_DESIGNS: Record<Preset, Design> = {
  clock: presetDesign('clock'),
  'printed-clock': presetDesign('printed-clock'),
};

/** The preset that a document was made from, if any. */
export const presetOf = ({ name }: MachineDocument): Preset | undefined =>
  (Object.keys(PRESETS) as Preset[]).find((preset) => PRESET_DESIGNS[preset].document.name === name);
