import { commandsTo } from '../document/commands';
import { membersOf, valueAt } from '../document/values';
import { stateOf } from '../elements';
import type { Schema } from '../schema';
import type { Run } from './run';

/** The mode of an engine in which each of these commands acts. */
const MODES_NEEDED: Record<string, string> = { speed: 'speed', ripple: 'torque' };

/** The commands that an element of a running machine can follow at this moment. */
export function commandsNow(
  { document, report, state }: Pick<Run, 'document' | 'report' | 'state'>,
  element: string,
): [name: string, schema: Schema][] {
  const mode = stateOf(state, element)?.mode;
  const gears = [...Object.keys(membersOf(valueAt(report.elements, [element, 'ratios']))), 'N'];
  return Object.entries(commandsTo(document, element))
    .filter(([name]) => mode === undefined || (MODES_NEEDED[name] ?? mode) === mode)
    .map(([name, schema]) => [name, name === 'gear' ? { ...schema, examples: gears } : schema]);
}
