/** The physical parts that one table of a scenario takes. The rule book and the check of the boxes both count by this. */
import { type HexSpec, harborPoolOf, numberCountsOf, type Region } from '../../../scenario-schema/format/layout.ts';
import {
  AWARDS,
  CARDS,
  COMMODITIES,
  HARBORS,
  NUMBERS,
  PIECES,
  PROGRESS_DECKS,
  RESOURCES,
  TRACKS,
} from '../../../scenario-schema/format/names.ts';
import { terrainsOf } from '../../../scenario-schema/format/terrains.ts';
import { sumOf } from '../../../scenario-schema/sum.ts';
import type { Figures } from '../../setup/figures.ts';

/** A `piece` or a `knight` is counted for one player; a `thing` is a set that a game has once. */
export type PartGroup =
  'terrain' | 'number' | 'harbor' | 'token' | 'piece' | 'knight' | 'good' | 'card' | 'progress' | 'thing';

export interface Part {
  readonly group: PartGroup;
  readonly id: string;
  readonly count: number;
}

const KNIGHTLY_THINGS = ['eventDie', 'barbarians', 'metropolises', 'merchant', 'defenders', 'charts'] as const;

export function isPerPlayer(group: string): boolean {
  return group === 'piece' || group === 'knight';
}

function counted<Id extends string | number>(
  group: PartGroup,
  ids: readonly Id[],
  countOf: (id: Id) => number,
): Part[] {
  return ids.map((id) => ({ group, id: String(id), count: countOf(id) })).filter(({ count }) => count > 0);
}

/** What these regions deal, and what these hexes fix. */
export function hexPartsOf({ scenario }: Figures, regions: readonly Region[], hexes: readonly HexSpec[]): Part[] {
  const numberTables = regions.map(numberCountsOf);
  const fixed = (key: 'terrain' | 'number', value: string | number): number =>
    hexes.filter((hex) => hex[key] === value).length;
  const terrains = terrainsOf(scenario.overlays).map(({ id }) => id);
  return [
    ...counted('terrain', terrains, (id) => sumOf(regions.map((each) => each.terrains?.[id])) + fixed('terrain', id)),
    ...counted('number', NUMBERS, (n) => sumOf(numberTables.map((table) => table.get(n))) + fixed('number', n)),
  ];
}

/** How many tokens of each kind there are, without the kinds that have none. */
export function tokenCountsOf({ faces }: Figures): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { kind, count } of faces) if (count > 0) counts.set(kind, (counts.get(kind) ?? 0) + count);
  return counts;
}

function knightlyParts({ settings }: Figures): Part[] {
  const { knights, walls, commodities } = settings.citiesAndKnights;
  return [
    ...counted('piece', ['wall'], () => walls),
    ...counted('knight', [1, 2, 3], () => knights),
    ...counted('good', COMMODITIES, () => commodities),
    ...counted('progress', TRACKS, (track) => sumOf(Object.values(PROGRESS_DECKS[track]))),
    ...counted('thing', KNIGHTLY_THINGS, () => 1),
  ];
}

/** Everything but hexes and numbers. */
export function otherPartsOf(figures: Figures): Part[] {
  const { layout, settings, expansions } = figures;
  const placed = Object.values(layout.harbors ?? {});
  const harbors = placed.includes('random') ? [...placed, ...harborPoolOf(layout)] : placed;
  const pieces = PIECES.filter((piece) => piece !== 'ship' || expansions.includes('seafarers'));
  return [
    ...counted('harbor', HARBORS, (harbor) => harbors.filter((kind) => kind === harbor).length),
    ...[...tokenCountsOf(figures)].map(([id, count]): Part => ({ group: 'token', id, count })),
    ...counted('piece', pieces, (piece) => settings.pieces[piece]),
    ...counted('good', RESOURCES, (resource) => settings.bank[resource]),
    ...counted('card', CARDS, (card) => settings.deck[card]),
    ...counted('thing', [settings.dice], () => 1),
    ...counted('thing', ['robber', 'pirate'] as const, (bandit) => Number(settings[bandit])),
    ...counted('thing', AWARDS, (award) => Number(settings[award].enabled)),
    ...(expansions.includes('cities-and-knights') ? knightlyParts(figures) : []),
  ];
}
