/** The names that a scenario's expressions may quote. */

import { areasOf } from '../format/layout.ts';
import {
  ALL_CARDS,
  ALL_PIECES,
  ALL_PURCHASES,
  AWARDS,
  EXPANSIONS,
  GOODS,
  HARBOR_VALUES,
  KNIGHT_CHANGES,
  SOURCES,
  SUPPLY_PILE,
  TRACKS,
} from '../format/names.ts';
import type { Counter, Overlay } from '../format/overlay.ts';
import type { Effect } from '../format/rule.ts';
import type { Scenario } from '../format/scenario.ts';
import { terrainsOf } from '../format/terrains.ts';
import { hexesAt } from '../geometry/neighbors.ts';
import { canonicalPlace } from '../geometry/places.ts';
import type { NameType } from '../language/types.ts';
import { suggester } from '../problems/nearest.ts';

export type ListedType = Exclude<NameType, 'word'> | 'pile';

export interface KnownNames {
  /** A name's position in its list is its value at run time. */
  readonly lists: Readonly<Record<ListedType, readonly string[]>>;
  readonly counters: ReadonlyMap<string, Counter>;
  /** Every rule, as `overlay/rule`. */
  readonly rules: ReadonlySet<string>;
  /** Whether a hex, corner or edge is on any of the boards. */
  hasPlace(place: string): boolean;
  suggest(word: string, among: Iterable<string>): string | undefined;
}

function unique(names: readonly string[]): string[] {
  return [...new Set(names)];
}

/** A signal is declared by being sent. */
function signalsIn(effects: readonly Effect[] = []): string[] {
  return effects.flatMap((effect) => [
    ...(typeof effect.signal === 'string' ? [effect.signal] : []),
    ...[effect.do, effect.else, effect.later].flatMap((nested) => signalsIn(nested as Effect[] | undefined)),
  ]);
}

export function knownNamesOf(scenario: Scenario): KnownNames {
  const overlays = scenario.overlays ?? [];
  const declared = (table: (overlay: Overlay) => object | undefined): string[] =>
    unique(overlays.flatMap((overlay) => Object.keys(table(overlay) ?? {})));
  const tables = overlays.flatMap((overlay) => Object.values(overlay.tokens ?? {}));
  const hexes = new Set(scenario.layouts.flatMap((layout) => Object.keys(layout.hexes).map(canonicalPlace)));
  return {
    lists: {
      resource: GOODS,
      piece: ALL_PIECES,
      purchase: ALL_PURCHASES,
      card: ALL_CARDS,
      award: AWARDS,
      harbor: HARBOR_VALUES,
      track: TRACKS,
      change: KNIGHT_CHANGES,
      source: SOURCES,
      expansion: EXPANSIONS,
      terrain: terrainsOf(overlays).map((terrain) => terrain.id),
      area: unique(scenario.layouts.flatMap(areasOf)),
      kind: declared((overlay) => overlay.tokens),
      face: unique(tables.flatMap((table) => Object.keys(table.faces))),
      counter: declared((overlay) => overlay.counters),
      signal: unique([
        ...overlays.flatMap(({ rules = [] }) => rules.flatMap((rule) => signalsIn('do' in rule ? rule.do : []))),
        ...tables.flatMap(({ faces }) => Object.values(faces).flatMap((face) => signalsIn(face.do))),
      ]),
      pile: unique([SUPPLY_PILE, ...declared((overlay) => overlay.piles)]),
    },
    counters: new Map(overlays.flatMap((overlay) => Object.entries(overlay.counters ?? {}))),
    rules: new Set(overlays.flatMap(({ id, rules = [] }) => rules.map((rule) => `${id}/${rule.id}`))),
    hasPlace: (place: string): boolean => hexesAt(place).some((hex) => hexes.has(hex)),
    suggest: suggester(),
  };
}
