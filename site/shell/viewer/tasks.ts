import type { Machine, MachineDocument, ModelNode, Report } from 'wheelwork';
import { portsOf } from '../ports';
import { outputsOf } from './moves';
import { clearestViewpoint, type Viewpoint } from './viewpoint';

type Core = typeof import('wheelwork');

export type ExportOptions = NonNullable<Parameters<Core['exportModel']>[1]>;

export interface Built {
  nodes: ModelNode[];
  /** The values of the nodes' outputs at moments of the run's start, for the camera to allow for. */
  forecast: Float64Array[];
  /** Some of its parts have ports, through which power may pass. */
  powered: boolean;
  /** Nothing for a machine that has a front. */
  viewpoint?: Viewpoint;
  isClock: boolean;
  /** Some of it turns about a fixed axis or hangs from the ground, so it cannot go off as a whole. */
  isAnchored: boolean;
}

const MOMENTS = 40;
const FORECAST_MS = 600;
const GOLDEN = 0.618034;
// The picture tells solids apart by twelve bits, and keeps two values for itself.
const MOST_SOLIDS = 4094;
// A machine with one of these has a front, and is never seen from behind.
const FACING_FRONT = ['body', 'pendulum', 'escapement', 'weight', 'arm', 'motor', 'transaxle'];

/** From the side, the cords of a pulley would hide each other. */
const hangs = ({ kind, settings }: Report['elements'][string]): boolean =>
  kind === 'mass' && Math.abs(Number(settings?.slope)) >= Math.PI / 4;

const anchors = ({ kind = '', settings, pivot }: Report['elements'][string]): boolean =>
  ['shaft', 'pendulum', 'arm', 'motor'].includes(kind) ||
  (['pin', 'rod'].includes(kind) && settings?.b === 'ground') ||
  Boolean(pivot);

function forecastOf(machine: Machine, outputs: string[], seconds: number, mostMs: number): Float64Array[] {
  const read = machine.watch(outputs);
  const forecast: Float64Array[] = [];
  const deadline = performance.now() + mostMs;
  try {
    for (let moment = 1; moment <= MOMENTS && performance.now() < deadline; moment++) {
      // Even steps could meet a crank at the same angle every time.
      machine.advanceTo((seconds * (moment - ((moment * GOLDEN) % 1))) / MOMENTS);
      forecast.push(read());
    }
  } catch {
    // A machine that jams has shown all of its motion, and its page tells of the jam.
  }
  return forecast;
}

/** What the modeller's worker does. A refusal is thrown. */
export const TASKS = {
  build(core: Core, document: MachineDocument, lite: boolean, seconds: number, forecastMs = FORECAST_MS): Built {
    const nodes = core.modelOf(document, { assembled: true, lite });
    const count = nodes.reduce((sum, { solids }) => sum + solids.length, 0);
    if (count > MOST_SOLIDS) throw new Error(`It has ${count} parts, and the picture can show ${MOST_SOLIDS}.`);
    const machine = new core.Machine(document);
    const report = machine.report();
    const kinds = Object.values(report.elements).map(({ kind = '' }) => kind);
    const ported = new Set(portsOf(report).flatMap(({ element, shaft }) => [element, shaft]));
    const powered = nodes.some(
      ({ name, solids }) => ported.has(name) || solids.some(({ element = '' }) => ported.has(element)),
    );
    const hasFront = kinds.some((kind) => FACING_FRONT.includes(kind)) || Object.values(report.elements).some(hangs);
    const forecast = forecastOf(machine, outputsOf(nodes), seconds, forecastMs);
    machine.dispose();
    return {
      nodes,
      forecast,
      powered,
      viewpoint: hasFront ? undefined : clearestViewpoint(nodes),
      isClock: kinds.includes('escapement'),
      isAnchored: Object.values(report.elements).some(anchors),
    };
  },
  report: (core: Core, document: MachineDocument) => core.modelReport(document),
  parts: (core: Core, document: MachineDocument) =>
    core
      .modelOf(document, { assembled: true })
      .flatMap(({ name, solids }) => solids.map((solid) => `${name}/${solid.name}`)),
  file: (core: Core, document: MachineDocument, options: ExportOptions) =>
    core.exportModel(document, { ...options, assembled: true }),
};

export type TaskName = keyof typeof TASKS;
export type Given<Name extends TaskName> =
  Parameters<(typeof TASKS)[Name]> extends [Core, ...infer Rest] ? Rest : never;
export type Result<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export interface Task {
  name: TaskName;
  given: unknown[];
}
