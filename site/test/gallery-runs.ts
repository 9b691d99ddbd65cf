import { afterEach, expect } from 'vitest';
import { Machine } from 'wheelwork';
import { EXAMPLES } from '../workbench/gallery/index.ts';

export const G = 9.81;
export const RPM = Math.PI / 30;
export const DEGREE = Math.PI / 180;

const machines = [];
afterEach(() => {
  for (const machine of machines.splice(0)) machine.dispose();
});

export const documentOf = (id) => JSON.parse(EXAMPLES.find((example) => example.id === id).text);

/** The example with some settings or parameters changed, as a function from a time to its elements then. */
export function run(id, { parameters = {}, ...changes } = {}, script = undefined) {
  const document = documentOf(id);
  for (const [name, value] of Object.entries(parameters)) document.parameters[name].value = value;
  for (const [name, settings] of Object.entries(changes)) Object.assign(document.elements[name], settings);
  const machine = new Machine(script ? { ...document, script } : document);
  machines.push(machine);
  const at = (time) => {
    machine.advanceTo(time);
    const { elements, energy } = machine.state();
    return { ...elements, energy };
  };
  const samples = (path, from, to, count = 400) => {
    const read = machine.watch([path]);
    return Array.from({ length: count + 1 }, (_, index) => {
      machine.advanceTo(from + ((to - from) * index) / count);
      return read()[0];
    });
  };
  const lockTime = () => machine.drainEvents().findLast((event) => event.slipping === false).at;
  return { at, samples, lockTime, machine };
}

/** The explanation gives these figures, which the caller has from a closed form. */
export function says(id, ...figures) {
  for (const figure of figures) expect(documentOf(id).about).toContain(figure);
}
