import { allows } from '../schema';
import { definitionOf, useOf } from './definitions';
import { referencesIn } from './references';
import { schemaAt, scopeAt } from './schemas';
import { valueAt } from './values';

/**
 * The parameters that end up in a setting which takes only whole numbers, such as teeth, also by way of other parameters
 * and of assemblies. The core must have taken the document, so that no definition uses itself.
 */
export function countsIn(scope: unknown, known = new Map<string, Set<unknown>>()): Set<unknown> {
  const counts = new Set<unknown>();
  const readByParameter = new Map<unknown, unknown[]>();
  for (const { among, path, steps } of referencesIn(scope)) {
    if (among !== 'parameters') continue;
    const { scope: own, within } = scopeAt(scope, path);
    const [top, owner = '', setting, given] = within;
    const use = top === 'elements' && setting === 'parameters' ? useOf(valueAt(own, [top, owner])) : undefined;
    if (use !== undefined && !known.has(use)) known.set(use, countsIn(definitionOf(scope, use), known));
    const isCount = use === undefined ? allows(schemaAt(scope, path) ?? {}, 'integer') : known.get(use)?.has(given);
    if (isCount) counts.add(steps[0]);
    if (path[0] === 'parameters') readByParameter.set(owner, [...(readByParameter.get(owner) ?? []), steps[0]]);
  }
  for (const count of counts) for (const read of readByParameter.get(count) ?? []) counts.add(read);
  return counts;
}
