export { BodePanel as Bode } from './bode-panel';
export { CampbellPanel as Campbell } from './campbell-panel';
export { ModesPanel as Modes } from './modes-panel';
