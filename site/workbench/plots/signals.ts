import type { MachineState, Report } from 'wheelwork';
import { HEADS, sourceOf, stepsAfter } from '../document/references';
import type { Rename } from '../document/renames';
import { leavesOf, membersOf, textOf, valueAt } from '../document/values';
import { kindOf, stateOf } from '../elements';
import { siUnitOf } from '../schema';

/** A number of the state that can be watched. */
export interface Signal {
  /** As the command line's --watch takes it. */
  path: string;
  /** The steps to it in the state. */
  steps: string[];
  /** Its path without its source. */
  output: string;
  /** In SI, or empty. */
  unit: string;
  /** It is a difference of two values, to which a unit's offset does not apply. */
  isDifference?: boolean;
}

/** A signal's path, or its source alone, after an element or a parameter has been given a new name. */
export function renamedPath(path: string, [name, newName, among = 'elements']: Rename): string {
  const [head, ...steps] = stepsOf(path);
  const rest = (head === 'models' ? 'elements' : head) === among && stepsAfter(steps, name);
  return rest ? [head === 'elements' ? sourceOf(newName) : `${head}.${newName}`, ...rest].join('.') : path;
}

export function stepsOf(path: string): string[] {
  const steps = path.split('.');
  return HEADS.includes(steps[0] ?? '') ? steps : ['elements', ...steps];
}

/** As `watch` reads it: a flag as 0 or 1, and reverse as -1. */
export function numberAt(state: MachineState, steps: string[]): number | undefined {
  const value = valueAt(state, steps);
  if (value === 'R') return -1;
  return typeof value === 'number' || typeof value === 'boolean' ? Number(value) : undefined;
}

/** Nothing if the machine has no such number. */
export function signalAt(path: string, state: MachineState, report: Report): Signal | undefined {
  // A stored view may plot an element that is called "parameters".
  const steps = stepsOf(path.startsWith('parameters.') && !state.parameters ? `elements.${path}` : path);
  const [head = '', first = '', ...rest] = steps;
  if (numberAt(state, steps) === undefined || path.includes('.audio.events.')) return undefined;
  if (head === 'energy') return { path, steps, output: first, unit: 'J' };
  if (head === 'parameters') return { path, steps, output: first, unit: report.parameters?.[first]?.unit ?? '' };
  let name = first;
  while (report.elements[name]?.kind === 'assembly' && rest.length > 0) name += `.${rest.shift()}`;
  // A contact's points come and go, so they cannot be watched.
  if (report.elements[name]?.kind === 'contact' && rest[0] === 'points') return undefined;
  const output = rest.join('.');
  const units = kindOf(report, name)?.['x-output-units'][head] ?? {};
  const row = Object.keys(units).find((its) => its.split('.').every((step, at) => step === '*' || step === rest[at]));
  const unit = textOf(valueAt(report.elements, [name, 'units', output]) ?? units[row ?? '']);
  return { path, steps, output, unit: siUnitOf({ 'x-unit': unit }) };
}

/** The elements with numbers of their own, which an assembly has not. */
const statefulNames = (state: MachineState, { elements }: Report): string[] =>
  Object.keys(elements).filter(
    (name) => elements[name]?.kind !== 'assembly' && Object.keys(stateOf(state, name) ?? {}).length > 0,
  );

/** The elements that have a state, the gearboxes' models, the parameters and the energy. */
export function sourcesOf(state: MachineState, report: Report): string[] {
  const modelled = Object.keys(report.elements).filter(
    (name) => report.elements[name]?.kind !== 'assembly' && valueAt(state.models, name.split('.')),
  );
  return [
    ...statefulNames(state, report).map(sourceOf),
    ...modelled.map((name) => `models.${name}`),
    ...(state.parameters ? ['parameters'] : []),
    'energy',
  ];
}

export function signalsOf(source: string, state: MachineState, report: Report): Signal[] {
  const leaves = [...leavesOf(valueAt(state, stepsOf(source)) ?? {})];
  return leaves.flatMap(([steps]) => signalAt([source, ...steps].join('.'), state, report) ?? []);
}

const MOST_CHOSEN = 5;

/** What to plot until someone chooses. */
export function tellingPaths(state: MachineState, report: Report): string[] {
  const joints = Object.values(report.elements).filter(({ kind }) => kind === 'pin' || kind === 'slider');
  const linked = new Set(joints.flatMap(({ settings }) => [settings?.a, settings?.b]));
  return statefulNames(state, report)
    .flatMap((name) => {
      // The origin of a linkage's body may lie anywhere, so its named points and its joints tell more.
      const points = Object.keys(membersOf(stateOf(state, name)?.points));
      const outputs = linked.has(name)
        ? points.flatMap((point) => [`points.${point}.position.0`, `points.${point}.position.1`])
        : (kindOf(report, name)?.['x-plotted'] ?? []);
      return outputs.map((output) => `${sourceOf(name)}.${output}`);
    })
    .slice(0, MOST_CHOSEN);
}
