import { isAxis, isStraight, type Part } from '../parts';
import { arm, motor } from './arm';
import { casing } from './assembly';
import { belt } from './belt';
import { gearbox, pedal, transaxle } from './car';
import { cardan } from './cardan';
import { escapement, pendulum, weight } from './clockwork';
import { converter } from './converter';
import { brake, clutch, drag, freewheel, spring } from './couplings';
import type { Figure, Shape } from './figure';
import { differential, mesh, planetary } from './gearing';
import { mass } from './mass';
import { plain } from './plain';
import { rack, tyre } from './racks';
import { dcMotor, drive, engine, shaft, torque } from './sources';
import { stop, straightStop } from './stops';
import * as straight from './straight';

/** The kinds that have a figure of their own, but for those of the plane. */
export const FIGURES: Record<string, Figure> = {
  shaft,
  body: shaft,
  pin: shaft,
  cardan,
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
  rack,
  tyre,
  belt,
  converter,
  stop,
  arm,
  motor,
  dc_motor: dcMotor,
  assembly: casing((part) => figureOf(part)),
};

/** The same for a straight axis, and what acts on one. */
export const STRAIGHT_FIGURES: Record<string, Figure> = { ...straight, mass, slider: mass, stop: straightStop };

export const figureOf = (part: Part): Figure =>
  (isStraight(part) ? STRAIGHT_FIGURES : FIGURES)[part.kind] ?? (isAxis(part) ? shaft : plain);
export const shapeOf = (part: Part): Shape => figureOf(part).shape(part);
