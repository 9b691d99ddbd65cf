// Every name here is a promise to users, and is listed in docs/api.md.
export {
  type Fit,
  type FitOptions,
  type FrequencyResponse,
  fit,
  type LinearModel,
  linearise,
  type Modes,
  modes,
  response,
  type Statistics,
  statistics,
} from './analyses.js';
export { builtIn } from './built-in.js';
export { convert } from './convert.js';
export { Drivetrain } from './drivetrain.js';
export { InputError, RunError } from './errors.js';
export { GearContact } from './gear-contact.js';
export type {
  FlankPressure,
  GearLoad,
  GearPairReport,
  GearPose,
  GearTable,
  GearVariables,
  MeshCycle,
} from './gear-types.js';
export type { CouplingState, GearboxModel, GearRelation } from './gearbox-model.js';
export type { Kinds } from './kinds.js';
export type {
  AudioState,
  BearingEvent,
  BreakEvent,
  LifeState,
  PittingEvent,
  SizingSheet,
  Sound,
} from './life-types.js';
export { type Control, Machine, type MachineOptions, type Watch } from './machine.js';
export { exportModel, type ModelOptions, modelOf, modelReport } from './model.js';
export { embedTables } from './tables.js';
export { buildTransaxle, type Transaxle, type TransaxleOptions, type TransaxleState } from './transaxle.js';
export type {
  Command,
  ElementState,
  Energy,
  Gear,
  GearboxSpec,
  GearboxState,
  ImpactEvent,
  MachineDocument,
  MachineEvent,
  MachineState,
  ModelNode,
  ModelReport,
  NodeMove,
  ParameterCommand,
  Quantity,
  Report,
  Settings,
  ShiftEvent,
  Signal,
  SlipEvent,
  Solid,
  Verdict,
} from './types.js';
export { verdict } from './verdict.js';
