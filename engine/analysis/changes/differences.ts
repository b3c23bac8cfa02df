import { isObject } from '../../../scenario-schema/read/json-value.ts';

export type How = 'added' | 'removed' | 'changed';

/** One entry of a table that is not the same on both sides. */
export interface Difference<Value = unknown, Key extends string = string> {
  readonly key: Key;
  readonly how: How;
  readonly before?: Value;
  readonly after?: Value;
}

/** The order of keys means nothing, and the order of a list does. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => sameValue(item, b[index]));
  return isObject(a) && isObject(b) ? differences(a, b).length === 0 : a === b;
}

/** In the order of `after`, then what is only in `before`. */
export function differences<Value, Key extends string = string>(
  before: Readonly<Partial<Record<Key, Value>>> | undefined,
  after: Readonly<Partial<Record<Key, Value>>> | undefined,
): Difference<Value, Key>[] {
  const [older, newer] = [before, after].map((table) => new Map(Object.entries(table ?? {}) as [Key, Value][]));
  return [...new Set([...newer.keys(), ...older.keys()])].flatMap((key) => {
    const sides = { before: older.get(key), after: newer.get(key) };
    if (sameValue(sides.before, sides.after)) return [];
    const how = sides.before === undefined ? 'added' : sides.after === undefined ? 'removed' : 'changed';
    return [{ key, how, ...sides }];
  });
}

/** The keys in which two objects differ, apart from some that are compared in another way. */
export function otherFields<Shape extends object, Apart extends keyof Shape & string>(
  before: Shape,
  after: Shape,
  apart: readonly Apart[],
): Exclude<keyof Shape & string, Apart>[] {
  const rest = (side: Shape): object => ({ ...side, ...Object.fromEntries(apart.map((key) => [key, undefined])) });
  return differences(rest(before), rest(after)).map(({ key }) => key as Exclude<keyof Shape & string, Apart>);
}
