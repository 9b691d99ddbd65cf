import { loadedCore } from '../core';
import { freeName } from './names';
import { parametersOf } from './parameters';
import { membersOf } from './values';

/** In SI. The unit is empty for a bare number. */
export interface Result {
  value: number;
  unit: string;
}

/** The core works it out as one more parameter, of a machine with no elements. */
function evaluate(document: unknown, formula: string): Result | undefined {
  const { Machine } = loadedCore() ?? {};
  const name = freeName('result', Object.keys(parametersOf(document)));
  const parameters = { ...parametersOf(document), [name]: formula };
  try {
    const machine =
      Machine && new Machine(JSON.stringify({ format: 1, parameters, maps: membersOf(document).maps, elements: {} }));
    const result = machine?.report().parameters?.[name];
    machine?.dispose();
    return result;
  } catch {
    return undefined;
  }
}

const known = new WeakMap<object, Map<string, Result | undefined>>();

/** What a formula comes to with the document's parameters. Nothing if it reads the state, or has a mistake. */
export function resultOf(document: unknown, formula: string): Result | undefined {
  if (!loadedCore()) return undefined;
  const results = known.get(membersOf(document)) ?? new Map();
  known.set(membersOf(document), results);
  if (!results.has(formula)) results.set(formula, evaluate(document, formula));
  return results.get(formula);
}
