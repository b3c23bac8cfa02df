/** What a `.game` file of Pioneers holds, with places under our names. */
import type { Harbor } from '../../format/names.ts';
import { hexNeighbors } from '../../geometry/neighbors.ts';

export const FLAGS = [
  'random-terrain',
  'strict-trade',
  'domestic-trade',
  'use-dice-deck',
  'check-victory-at-end-of-turn',
  'use-pirate',
] as const;
export type Flag = (typeof FLAGS)[number];

/** Five names for one card. */
export const POINT_CARDS = [
  'develop-chapel',
  'develop-university',
  'develop-governor',
  'develop-library',
  'develop-market',
] as const;

export const PIECE_FIGURES = {
  road: 'num-roads',
  ship: 'num-ships',
  settlement: 'num-settlements',
  city: 'num-cities',
} as const;

export const CARD_FIGURES = {
  knight: 'develop-soldier',
  roadBuilding: 'develop-road',
  yearOfPlenty: 'develop-plenty',
  monopoly: 'develop-monopoly',
} as const;

export const FIGURES = [
  'num-players',
  'sevens-rule',
  'num-dice-decks',
  'num-removed-dice-cards',
  'victory-points',
  ...Object.values(PIECE_FIGURES),
  'num-bridges',
  'num-city-walls',
  'resource-count',
  ...Object.values(CARD_FIGURES),
  ...POINT_CARDS,
] as const;
export type Figure = (typeof FIGURES)[number];

export const LISTS = ['island-discovery-bonus', 'chits'] as const;
export type List = (typeof LISTS)[number];

export const TERRAIN_LETTERS = {
  h: 'hills',
  f: 'fields',
  m: 'mountains',
  p: 'pasture',
  t: 'forest',
  g: 'gold',
  d: 'desert',
  s: 'sea',
} as const;
export type CellTerrain = (typeof TERRAIN_LETTERS)[keyof typeof TERRAIN_LETTERS];

export const HARBOR_LETTERS = {
  '?': 'generic',
  b: 'brick',
  g: 'grain',
  o: 'ore',
  w: 'wool',
  l: 'lumber',
} as const satisfies Record<string, Harbor>;

export interface Cell {
  readonly terrain: CellTerrain;
  /** Its turn when the chits are laid. All land has one. */
  readonly index?: number;
  /** A shuffle leaves its terrain, or its harbor, in place. */
  readonly pinned?: boolean;
  /** Only a sea hex has one, on one of its sides. */
  readonly harbor?: { readonly kind: Harbor; readonly edge: string };
}

export interface PioneersGame {
  readonly title: string;
  readonly description: readonly string[];
  readonly comments: readonly string[];
  readonly flags: ReadonlySet<Flag>;
  readonly figures: Readonly<Partial<Record<Figure, number>>>;
  readonly lists: Readonly<Partial<Record<List, readonly number[]>>>;
  /** By hex. */
  readonly cells: ReadonlyMap<string, Cell>;
  readonly pirate?: string;
  /** Where no starting settlement may stand. */
  readonly closedCorners: ReadonlySet<string>;
}

/** Pioneers reads a missing figure as 0, but for those of the dice deck. */
export function figureOf({ figures }: PioneersGame, figure: Figure): number {
  return figures[figure] ?? (figure === 'num-dice-decks' ? 2 : figure === 'num-removed-dice-cards' ? 5 : 0);
}

/** Our frame is water to ships. Beyond Pioneers' grid there is nothing. */
export function hasCoastOnFrame({ cells }: Pick<PioneersGame, 'cells'>): boolean {
  return [...cells].some(
    ([hex, { terrain }]) => terrain !== 'sea' && hexNeighbors(hex).some((each) => !cells.has(each)),
  );
}

/** The hexes that have an index, lowest first. */
export function dealingOrder({ cells }: Pick<PioneersGame, 'cells'>): string[] {
  const indexed = [...cells].flatMap(([hex, { index }]) => (index === undefined ? [] : { hex, index }));
  return indexed.sort((a, b) => a.index - b.index).map(({ hex }) => hex);
}

/** The chit of each hex before any shuffle, in dealing order. A short list starts again. */
export function dealChits(game: PioneersGame): Map<string, number> {
  const { chits = [] } = game.lists;
  const takers = dealingOrder(game).filter((hex) => game.cells.get(hex)?.terrain !== 'desert');
  return new Map(takers.map((hex, turn) => [hex, chits[turn % chits.length]]));
}
