import type { Chart } from '../shell/plot';
import type { Simulation } from '../shell/simulation';
import { toDegrees } from './units';
import type { Works } from './works';

export const CHARTS: Chart[] = [
  {
    title: 'Pendulum',
    unit: 'degrees',
    convert: toDegrees,
    leastTop: 2,
    traces: [{ label: 'From the vertical', path: 'swing', colour: '--accent' }],
  },
  {
    title: 'Escape wheel',
    unit: 'degrees a second',
    convert: toDegrees,
    leastTop: 20,
    traces: [{ label: 'Forward; below zero it recoils', path: 'forward', colour: '--brass' }],
  },
];

/** The charts' figures, of whichever clock is running. */
export const plottedOf = (keeper: { design: Works }) => ({
  swing: (simulation: Simulation) => simulation.read(`elements.${keeper.design.pendulum}.angle`),
  forward: (simulation: Simulation) =>
    keeper.design.sense * simulation.read(`elements.${keeper.design.escapeAxle}.speed`),
});
