import type { Locks } from '../../../engine/analysis/balance/shuffling.ts';
import type { HexSpec, Layout } from '../../../scenario-schema/format/layout.ts';
import { canonicalPlace } from '../../../scenario-schema/geometry/places.ts';
import { regionOf } from '../../../scenario-schema/read/region-totals.ts';
import { hexAt } from '../edits/hexes.ts';

/** A deal decides something on the hex before the game starts. */
export function isDealt(layout: Layout, { terrain, number, region }: HexSpec): boolean {
  const { numbers, order, numbering } = regionOf(layout, region) ?? {};
  return terrain === undefined || (number === undefined && numbering !== 'pile' && (numbers ?? order) !== undefined);
}

/** What a designer has plainly meant to stay: all that the file fixes, unless it fixes every hex that could move. */
export function defaultLocks(layout: Layout, movable: readonly string[]): Locks {
  const harbors = Object.entries(layout.harbors ?? {}).flatMap(([edge, kind]) =>
    kind === 'random' ? [] : canonicalPlace(edge),
  );
  const dealsSome = movable.some((place) => isDealt(layout, hexAt(layout, place) ?? {}));
  const fixing = (part: 'terrain' | 'number'): string[] =>
    movable.filter((place) => dealsSome && hexAt(layout, place)?.[part] !== undefined);
  return { terrains: fixing('terrain'), numbers: fixing('number'), harbors };
}

export function whollyLocked({ terrains, numbers }: Locks): string[] {
  const numbered = new Set(numbers);
  return terrains.filter((hex) => numbered.has(hex));
}

/** Frees a hex that is wholly locked, and locks any other wholly. */
export function toggleLock(locks: Locks, hex: string): Locks {
  const added = whollyLocked(locks).includes(hex) ? [] : [hex];
  const toggled = (hexes: readonly string[]): string[] => [...hexes.filter((other) => other !== hex), ...added];
  return { ...locks, terrains: toggled(locks.terrains), numbers: toggled(locks.numbers) };
}
