/** Small changes to the tables of a parsed scenario. Every edit in this folder alters its argument in place. */
import { canonicalPlace, sortPlaces } from '../../../scenario-schema/geometry/places.ts';

export type Counts = Partial<Record<string, number>>;

/** A count of nothing is left out of the file. */
export function setCount(counts: Counts, key: string | number, count: number): void {
  if (count > 0) counts[key] = count;
  else delete counts[key];
}

export function addCount(counts: Counts, key: string | number, change: number): void {
  setCount(counts, key, (counts[key] ?? 0) + change);
}

/** Removes a table that has become empty. */
export function prune<T extends object>(owner: T, key: keyof T): void {
  if (Object.keys(owner[key] ?? {}).length === 0) delete owner[key];
}

/** Sets a key, and puts it where `order` has it, so that a new line lands where a reader would look for it. */
export function setInOrder<T extends object, K extends keyof T>(
  owner: T,
  key: K,
  value: T[K],
  order: readonly string[],
): T[K] {
  const later = key in owner ? [] : (order.slice(order.indexOf(key as string) + 1) as K[]);
  owner[key] = value;
  for (const other of later.filter((each) => each in owner)) {
    const kept = owner[other];
    delete owner[other];
    owner[other] = kept;
  }
  return value;
}

/** How a table spells a place: a file may write "0, 0", or name an edge from its other side. */
export function keyOfPlace(table: object | undefined, place: string): string {
  if (!table || place in table) return place;
  return Object.keys(table).find((key) => canonicalPlace(key) === place) ?? place;
}

/** A new place goes in board order. */
export function setPlace<T>(table: Record<string, T>, place: string, value: T): void {
  const key = keyOfPlace(table, place);
  setInOrder(table, key, value, key in table ? [] : sortPlaces([...Object.keys(table), key]));
}

/** The first of the best. */
export function mostBy<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>(
    (best, item) => (best === undefined || score(item) > score(best) ? item : best),
    undefined,
  );
}

/** Sets a key, or removes it when there is no value. A new key goes where the schema lists it. */
export function setPart<T extends object, K extends keyof T>(
  owner: T,
  key: K,
  value: T[K] | undefined,
  order: readonly string[] = [],
): void {
  if (value === undefined) delete owner[key];
  else setInOrder(owner, key, value, order);
}
