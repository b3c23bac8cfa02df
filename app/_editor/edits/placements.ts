/** Harbors, tokens, the robber and the pirate. */

import type { TokenReference } from '../../../scenario-schema/format/basics.ts';
import { type Layout, Layout as LayoutSchema } from '../../../scenario-schema/format/layout.ts';
import { HARBORS, type Harbor } from '../../../scenario-schema/format/names.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { canonicalPlace } from '../../../scenario-schema/geometry/places.ts';
import type { Finding } from '../../../scenario-schema/problems/finding.ts';
import { Board } from '../../../scenario-schema/read/board.ts';
import { checkPlacements } from '../../../scenario-schema/read/check-placements.ts';
import { sumOf } from '../../../scenario-schema/sum.ts';
import { addCount, keyOfPlace, mostBy, prune, setInOrder, setPlace } from './records.ts';

export type Figure = 'robber' | 'pirate';

export function setLayoutPart<K extends keyof Layout>(layout: Layout, key: K, value: Layout[K]): Layout[K] {
  return setInOrder(layout, key, value, Object.keys(LayoutSchema.properties));
}

export function randomHarborsOf(layout: Layout): number {
  return Object.values(layout.harbors ?? {}).filter((kind) => kind === 'random').length;
}

/**
 * A harbor table gains and loses entries with the random harbors. No `kind` removes the harbor.
 * `entry` is what the table gains, if it must.
 */
export function setHarbor(layout: Layout, edge: string, kind: Harbor | 'random' | undefined, entry?: string): void {
  const harbors = layout.harbors ?? {};
  const key = keyOfPlace(harbors, edge);
  const old: Harbor | 'random' | undefined = harbors[key];
  if (old === kind) return;
  if (kind) setPlace(harbors, edge, kind);
  else delete harbors[key];
  setLayoutPart(layout, 'harbors', harbors);
  prune(layout, 'harbors');
  const table = layout.harborTable;
  if (!table) return;
  const spare = sumOf(Object.values(table)) - randomHarborsOf(layout);
  if (kind === 'random' && spare < 0) addCount(table, entry ?? old ?? 'generic', 1);
  if (old === 'random' && spare > 0) {
    addCount(
      table,
      mostBy(HARBORS, (each) => (each === kind && table[each] ? Infinity : (table[each] ?? 0))) ?? '',
      -1,
    );
  }
}

export function kindOf(token: TokenReference): string {
  return typeof token === 'string' ? token : token.kind;
}

export function addToken(layout: Layout, place: string, token: TokenReference): void {
  const tokens = layout.tokens ?? {};
  setPlace(tokens, place, [...(tokens[keyOfPlace(tokens, place)] ?? []), token]);
  setLayoutPart(layout, 'tokens', tokens);
}

export function removeTokens(layout: Layout, goes: (token: TokenReference, key: string) => boolean): void {
  const tokens = layout.tokens ?? {};
  for (const key of Object.keys(tokens)) {
    tokens[key] = tokens[key].filter((token) => !goes(token, key));
    prune(tokens, key);
  }
  prune(layout, 'tokens');
}

export function clearTokens(layout: Layout, place: string): void {
  removeTokens(layout, (_, key) => canonicalPlace(key) === place);
}

export function boardOf(scenario: Scenario, layout: Layout): Board {
  return new Board({ ...scenario, layouts: [layout] }, 0);
}

/** What the reader says against the things on a layout. Paths start at the layout. */
export function placementFaults(scenario: Scenario, layout: Layout): Finding[] {
  const board = boardOf(scenario, layout);
  checkPlacements(board);
  return board.findings.map((finding) => ({ ...finding, path: finding.path.slice(2) }));
}

const changing = new WeakSet<Layout>();

/** Makes a change to the hexes, then takes off whatever it left with nowhere to stand. Changes within it wait for its end. */
export function keepingPlacements(scenario: Scenario, layout: Layout, change: () => void): void {
  if (changing.has(layout)) {
    change();
    return;
  }
  const nameOf = ({ code, path }: Finding): string => [code, ...path].join('/');
  const known = new Set(placementFaults(scenario, layout).map(nameOf));
  changing.add(layout);
  try {
    change();
  } finally {
    changing.delete(layout);
  }
  // From the end, so that positions in a list stay true.
  for (const fault of placementFaults(scenario, layout).reverse()) {
    if (known.has(nameOf(fault))) continue;
    const [part, key, list, index] = fault.path;
    if (part === 'harbors') setHarbor(layout, String(key), undefined);
    else if (part === 'tokens') removeTokens(layout, (_, place) => place === key);
    else if (part === 'robber' || part === 'pirate') delete layout[part];
    else if (part === 'pieces') layout.pieces?.[Number(key)][list as 'roads']?.splice(Number(index), 1);
  }
}
