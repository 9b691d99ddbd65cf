import type { MachineDocument, Report } from 'wheelwork';
import { itemsOf, textOf, valueAt } from '../document/values';
import { kindOf, stateOf } from '../elements';
import { type Signal, signalAt, signalsOf, sourcesOf, tellingPaths } from '../plots/signals';
import type { Run } from '../run/run';
import { isSignal, resolved, siUnitOf } from '../schema';
import type { View } from '../view';

type Built = Pick<Run, 'document' | 'first' | 'report'>;

/** A signal or a parameter, which a sine can be added to. */
export interface Input {
  path: string;
  /** In SI, or empty. */
  unit: string;
}

const EFFORT = /\.(torques?|force|voltage)(\.\d+)?$/;
// An arm or a motor takes only the signals of its rung.
const BY_RUNG: Record<string, string[]> = {
  kinematic: ['speeds', 'angle', 'velocity'],
  dynamic: ['torques', 'targets', 'torque'],
};

/** The report has its elements by the alphabet, but a document tends to follow the power. */
export function inWrittenOrder({ elements }: MachineDocument, paths: string[]): string[] {
  const places = new Map(Object.keys(elements).map((name, place) => [name, place]));
  const placeOf = (path: string) => places.get(path.split('.')[0] ?? '') ?? places.size;
  return paths.toSorted((one, other) => placeOf(one) - placeOf(other));
}

function inputsOfElement(report: Report, name: string): Input[] {
  const { kind = '', settings, units } = report.elements[name] ?? {};
  const ofRung = BY_RUNG[textOf(settings?.rung)];
  const isTaken = (setting: string) => {
    if (!ofRung) return !settings || settings[setting] !== undefined;
    return ofRung.includes(setting) && setting !== (settings?.angle === undefined ? 'angle' : 'velocity');
  };
  const taken = Object.entries(kindOf(report, name)?.properties ?? {}).filter(([setting]) => isTaken(setting));
  return taken.flatMap(([setting, written]): Input[] => {
    const schema = resolved(written);
    const item = schema.items && resolved(schema.items);
    const path = `${name}.${setting}`;
    const items = itemsOf(settings?.[ofRung ? 'links' : setting]);
    if (item && isSignal(item)) return items.map((_, at) => ({ path: `${path}.${at}`, unit: siUnitOf(item) }));
    if (!isSignal(schema)) return [];
    // A block takes any unit. Only a plain signal, a lag and a sample give out the one that they take in.
    const passesOn = schema['x-unit'] === '*' && !['pid', 'integral'].includes(kind);
    return [{ path, unit: passesOn ? textOf(valueAt(units, ['value'])) : siUnitOf(schema) }];
  });
}

export const inputsOf = ({ document, report }: Built): Input[] => [
  ...inWrittenOrder(document, Object.keys(report.elements)).flatMap((name) => inputsOfElement(report, name)),
  ...Object.entries(report.parameters ?? {}).map(([name, { unit }]) => ({ path: `parameters.${name}`, unit })),
];

/** The chosen input and output. One that the machine does not have gives way to a likely one. */
export function chosenPaths(
  { first, report }: Built,
  inputs: Input[],
  { choices = {}, plots = [] }: Partial<View> = {},
) {
  const input =
    inputs.find(({ path }) => path === choices.input) ?? inputs.find(({ path }) => EFFORT.test(path)) ?? inputs[0];
  // What is plotted may be the input itself, or a signal that is set from outside.
  const plotted = plots.filter((path) => !inputs.some((one) => one.path === path));
  const outputs = [choices.output ?? '', ...plotted, ...tellingPaths(first, report), 'energy.stored'];
  return { input, output: outputs.flatMap((path) => signalAt(path, first, report) ?? [])[0] };
}

/** The axes whose turns an order can count. */
export const shaftsOf = ({ document, first, report }: Built): string[] =>
  inWrittenOrder(document, Object.keys(report.elements)).filter(
    (name) =>
      kindOf(report, name)?.['x-stands-for']?.includes('shaft') &&
      typeof stateOf(first, name)?.speed === 'number' &&
      !report.elements[name]?.settings?.fixed,
  );

// The picture reads none of these.
const UNDRAWN = /^(frame_poses|variables)\.|^(gap|amplitude|distance|slope)$/;

/** The angles and lengths of the state, from which the diagram and the model are drawn. */
export const posingSignals = ({ first, report }: Built): Signal[] =>
  sourcesOf(first, report)
    .flatMap((source) => signalsOf(source, first, report))
    .filter(
      ({ steps, unit, output }) => steps[0] === 'elements' && ['rad', 'm'].includes(unit) && !UNDRAWN.test(output),
    );
