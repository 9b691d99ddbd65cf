import type { Part } from '../parts';
import { gearbox, pedal, transaxle } from './car';
import { escapement, pendulum, weight } from './clockwork';
import { brake, clutch, drag, freewheel, spring } from './couplings';
import type { Figure, Shape } from './figure';
import { differential, mesh, planetary } from './gearing';
import { drive, engine, shaft, torque } from './sources';

/** By kind, for all that stands in a network of shafts. */
export const FIGURES: Record<string, Figure> = {
  shaft,
  body: shaft,
  torque,
  drive,
  drag,
  mesh,
  gear_pair: mesh,
  spring,
  clutch,
  brake,
  freewheel,
  differential,
  planetary,
  gearbox,
  transaxle,
  engine,
  pedal,
  pendulum,
  weight,
  escapement,
};

export const figureOf = ({ kind }: Part): Figure => FIGURES[kind] ?? shaft;
export const shapeOf = (part: Part): Shape => figureOf(part).shape(part);
