import { isObject, type Members, membersOf, type Path, valueAt } from './values';

export const parametersOf = (scope: unknown): Members => membersOf(valueAt(scope, ['parameters']));
export const parameterNames = (scope: unknown): string[] => Object.keys(parametersOf(scope));

/** In its long form, with `value`, `min`, `max` and `about`, however it is written. */
export function parameterIn(scope: unknown, name: string): Members {
  const written = valueAt(scope, ['parameters', name]);
  return isObject(written) ? written : { value: written };
}

export const pathOfValue = (scope: unknown, name: string): Path =>
  isObject(valueAt(scope, ['parameters', name])) ? ['parameters', name, 'value'] : ['parameters', name];
