// What the core makes of one body's outline, whether or not the rest of its document can be built.
import { Machine, type MachineDocument, type Report } from 'wheelwork';

export type Entry = Report['elements'][string];

const SHAPING = ['outline', 'thickness', 'density', 'mass', 'inertia', 'centre', 'fixed'];
const MOST_KEPT = 500;

const kept = new Map<string, Entry | Error>();

function built(source: string): Entry | Error {
  try {
    const machine = new Machine(source);
    const { body = {} } = machine.report().elements;
    machine.dispose();
    return body;
  } catch (error) {
    return error as Error;
  }
}

/** The body's entry in the report, or the core's refusal of it. Nothing for a body with no outline. */
export function plateOf({ elements, parameters }: Omit<MachineDocument, 'format'>, name: string) {
  const given = elements[name];
  if (given?.kind !== 'body' || !given.outline) return undefined;
  const body = { kind: 'body', ...Object.fromEntries(SHAPING.map((setting) => [setting, given[setting]])) };
  const source = JSON.stringify({ format: 1, parameters, elements: { body } });
  if (kept.size > MOST_KEPT) kept.clear();
  const entry = kept.get(source) ?? built(source);
  kept.set(source, entry);
  return entry;
}

/** Empty for a body with no outline, or with one that is refused. */
export function factsOf(document: Omit<MachineDocument, 'format'>, name: string): Entry {
  const plate = plateOf(document, name);
  return !plate || plate instanceof Error ? {} : plate;
}
