import { Machine, type MachineDocument } from 'wheelwork';
import { messageOf } from '../../shell/format';
import { type Linkage, linkageOf, type Poses as Shown } from '../../shell/linkage/linkage';
import { unassembledOf } from '../../shell/linkage/unassembled';
import { posed } from '../model/places';
import { posesIn, type Sketch, sketchOf } from '../model/sketch';
import { periodOf, turnOf } from './cycle';
import { type Forecast, forecastOf } from './forecast';
import { freedomsIn } from './mobility';

/** A document, and what the core makes of it. */
export interface Design {
  document: MachineDocument;
  /** Assembled, or as the document's guesses have it if the core refuses it. */
  sketch: Sketch;
  linkage: Linkage;
  /** To draw it as it starts. */
  start: Shown;
  refusal?: string;
  /** Of a linkage that may be edited in whatever pose it has reached. */
  period?: number;
  forecast: Forecast;
}

// How far ahead a machine with no steady motor is followed, in seconds of the wall clock.
const HORIZON_S = 3;

/** Throws if the document is too malformed to be drawn. The forecast may take `budgetMs`. */
export function designOf(document: MachineDocument, pace: number, budgetMs: number): Design {
  const guessed = sketchOf(document);
  let machine: Machine;
  try {
    machine = new Machine(document);
  } catch (error) {
    const { linkage, poses } = unassembledOf(document);
    return { document, sketch: guessed, linkage, start: poses, refusal: messageOf(error), forecast: { frames: [] } };
  }
  try {
    const start = machine.state();
    const report = machine.report();
    return {
      document,
      sketch: posed(guessed, posesIn(start)),
      linkage: linkageOf(report),
      start,
      period: periodOf(document, freedomsIn(report)),
      forecast: forecastOf(machine, [...guessed.poses.keys()], turnOf(document) ?? HORIZON_S * pace, budgetMs),
    };
  } finally {
    machine.dispose();
  }
}
