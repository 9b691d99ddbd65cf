/** The steps from the top of a document to a value. */
export type Path = (string | number)[];

export type Members = Record<string, unknown>;

export const isObject = (value: unknown): value is Members =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

// What someone is still typing may hold anything, so these take what is not of their type as empty.
export const membersOf = (value: unknown): Members => (isObject(value) ? value : {});
export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** Only own members count, since an element may be called "constructor". */
export function valueAt(value: unknown, path: Path): unknown {
  let place = value;
  for (const step of path) {
    if (typeof place !== 'object' || place === null || !Object.hasOwn(place, step)) return undefined;
    place = (place as Members)[step];
  }
  return place;
}

export const elementsOf = (document: unknown): Members => membersOf(valueAt(document, ['elements']));
export const scriptOf = (document: unknown): unknown[] => itemsOf(valueAt(document, ['script']));
export const kindNameOf = (element: unknown): string => textOf(valueAt(element, ['kind']));

/** Every value with nothing inside it, under its path. */
export function* leavesOf(value: unknown, path: string[] = []): Generator<[string[], unknown]> {
  if (typeof value !== 'object' || value === null) yield [path, value];
  else for (const [key, member] of Object.entries(value)) yield* leavesOf(member, [...path, key]);
}

/** A copy with `value` at `path`, or with nothing there if that is undefined. */
export function withValue(whole: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const inner = withValue(valueAt(whole, [step]), rest, value);
  if (Array.isArray(whole)) return whole.toSpliced(Number(step), 1, ...(inner === undefined ? [] : [inner]));
  const members = Object.entries({ ...membersOf(whole), [step]: inner });
  return Object.fromEntries(members.filter(([, member]) => member !== undefined));
}
