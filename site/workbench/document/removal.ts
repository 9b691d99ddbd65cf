import { removeValues } from './edits';
import { createdBy } from './names';
import type { Outline } from './outline';
import { type Collection, type Reference, referencesIn } from './references';
import { type Path, valueAt } from './values';

/** Such as "the torque of fan". */
function placeOf(path: Path): string {
  const [top, owner, setting] = path;
  if (top === 'assemblies') return `${placeOf(path.slice(2))} in ${owner}`;
  if (top === 'script') return 'the script';
  if (top === 'elements') return `the ${setting === 'when' ? 'condition' : setting} of ${owner}`;
  return owner === undefined ? `the machine’s ${top}` : `the ${String(top).slice(0, -1)} ${owner}`;
}

const isCommand = (path: Path): boolean => path.some((step) => typeof step === 'number');

/**
 * Removes an element, a parameter or a map, all that is attached to it, and the commands to any of these. A formula or
 * a curve that reads one of them is left for its writer to mend, and is listed among the `readers`.
 */
export function removeNamed(outline: Outline, name: string, among: Collection = 'elements') {
  const byName = new Map<string | undefined, Reference[]>();
  for (const reference of referencesIn(outline.value)) {
    const [target] = reference.steps;
    if (!byName.has(target)) byName.set(target, []);
    if (reference.among === among) byName.get(target)?.push(reference);
  }
  const names = new Set([name]);
  const found: Reference[] = [];
  for (const removed of names) {
    const created = createdBy(valueAt(outline.value, [among, removed])).map(([its]) => its);
    for (const reference of [removed, ...created].flatMap((target) => byName.get(target) ?? [])) {
      const [top, owner, setting] = reference.dependant ?? [];
      if (top === 'elements' && setting === undefined) names.add(String(owner));
      else found.push(reference);
    }
  }
  const left = found.filter(({ path: [top, owner] }) => top !== among || !names.has(String(owner)));
  const parts = left.flatMap(({ dependant }) => (dependant ? [dependant] : []));
  const gone = new Set(parts.map((path) => JSON.stringify(path)));
  const stays = ({ path }: Reference) => path.every((_, end) => !gone.has(JSON.stringify(path.slice(0, end + 1))));
  return {
    changes: removeValues(outline, [...[...names].map((removed) => [among, removed]), ...parts]),
    attached: [...[...names].slice(1), ...parts.filter((path) => !isCommand(path)).map(placeOf)],
    commands: parts.filter(isCommand).length,
    readers: [...new Set(left.filter(stays).map(({ path }) => placeOf(path)))],
  };
}
