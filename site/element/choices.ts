// What the attributes choose, checked against the machine. Each mistake is added to `mistakes`, and the rest is shown.
import type { Report } from 'wheelwork';
import { messageOf } from '../shell/format';
import { type Signal, signalAt } from '../workbench/plots/signals';
import { type Dial, dialsOf } from '../workbench/run/dials';
import { movesInSpace } from '../workbench/run/model-source';
import { numberIn } from '../workbench/units';
import { namesIn } from './attributes';
import type { Run } from './run';

export const VIEWS = ['diagram', 'model'] as const;
export type ViewName = (typeof VIEWS)[number];

type Parameter = NonNullable<Report['parameters']>[string];

/** A missing end is half or twice the value, or is 1 from a value of 0. A live parameter reaches down to 0. */
function withRange(parameter: Parameter): Parameter {
  const { value, live } = parameter;
  const ends = value === 0 ? [-1, 1] : [live ? 0 : value / 2, 2 * value];
  return { min: Math.min(...ends), max: Math.max(...ends), ...parameter };
}

/** Without a list, each parameter that has a range gets one. */
export function dialsFor(list: string | null, { document, report }: Run, mistakes: string[]): Dial[] {
  const names = namesIn(list);
  if (!names) return dialsOf(document, report);
  const parameters = new Map(Object.entries(report.parameters ?? {}));
  const offered = parameters.size > 0 ? `Choose from ${[...parameters.keys()].join(', ')}.` : 'This machine has none.';
  return names.flatMap((name) => {
    const parameter = parameters.get(name);
    const dials = parameter ? dialsOf(document, { ...report, parameters: { [name]: withRange(parameter) } }) : [];
    if (!parameter) mistakes.push(`sliders: there is no parameter named “${name}”. ${offered}`);
    else if (dials.length === 0) mistakes.push(`sliders: “${name}” has no room between its min and its max.`);
    return dials;
  });
}

export function signalsFor(list: string | null, { machine, state, report }: Run, mistakes: string[]): Signal[] {
  return (namesIn(list) ?? []).flatMap((path) => {
    try {
      // The core's refusal lists the names that there are.
      machine.watch([path]);
      const signal = signalAt(path, state, report);
      if (signal) return [signal];
      mistakes.push(`plot: ${path} is not a quantity of the state.`);
    } catch (error) {
      mistakes.push(`plot: ${messageOf(error)}`);
    }
    return [];
  });
}

export function viewFor(name: string | null, run: Run, mistakes: string[]): ViewName {
  const view = VIEWS.find((one) => one === name?.trim());
  if (name && !view) mistakes.push(`view: there is none named “${name}”. Choose diagram or model.`);
  return view ?? (movesInSpace(run) ? 'model' : 'diagram');
}

export function speedFor(text: string | null, mistakes: string[]): number | undefined {
  const speed = numberIn(text ?? '');
  if (speed !== undefined && speed >= 1e-6 && speed <= 1e6) return speed;
  if (text) mistakes.push(`speed: “${text}” is not a number from 1e-6 to 1e6. Real time is 1.`);
  return undefined;
}
