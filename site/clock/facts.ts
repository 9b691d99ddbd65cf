import type { Works } from './works';

export type Outline = [x: number, y: number][];

/** What the core reports about a clock once and for all, in SI. */
export interface ClockFacts {
  period: number;
  inertia: number;
  escapingAngle: number;
  bankingAngle: number;
  /** The anchor's, from the escape wheel's centre. */
  pivot: [x: number, y: number];
  outlines: { wheel: Outline; pallets: Outline[] };
  warnings: string[];
}

export function clockFacts(works: Works): ClockFacts {
  const { elements, warnings } = works.report;
  const [pendulum, escapement] = [elements[works.pendulum], elements[works.escapement]];
  return {
    period: Number(pendulum?.period),
    inertia: Number(pendulum?.inertia),
    escapingAngle: Number(escapement?.escaping_angle),
    bankingAngle: Number(escapement?.banking_angle),
    pivot: escapement?.pivot as ClockFacts['pivot'],
    outlines: escapement?.outlines as ClockFacts['outlines'],
    warnings,
  };
}

export type Condition = 'going' | 'held' | 'run down' | 'stopped';
