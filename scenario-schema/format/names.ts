/** The standard names. The engine numbers them by position, so a list only ever grows at its end. */

export const RESOURCES = ['lumber', 'brick', 'wool', 'grain', 'ore'] as const;
export type Resource = (typeof RESOURCES)[number];

export const PIECES = ['road', 'ship', 'settlement', 'city'] as const;
export type Piece = (typeof PIECES)[number];

export const PURCHASES = [...PIECES, 'card'] as const;
export type Purchase = (typeof PURCHASES)[number];

export const CARDS = ['knight', 'roadBuilding', 'yearOfPlenty', 'monopoly', 'victoryPoint'] as const;
export type Card = (typeof CARDS)[number];

export const AWARDS = ['longestRoute', 'largestArmy'] as const;
export type Award = (typeof AWARDS)[number];

export const HARBORS = [...RESOURCES, 'generic'] as const;
export type Harbor = (typeof HARBORS)[number];

export const EXPANSIONS = ['seafarers', 'cities-and-knights'] as const;
export type Expansion = (typeof EXPANSIONS)[number];

/** How a piece, the robber or the pirate comes to be placed. */
export const SOURCES = ['purchase', 'founding', 'card', 'rule', 'move', 'seven'] as const;
export type Source = (typeof SOURCES)[number];

export const NUMBERS = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12] as const;

export const ICONS = [
  'disc',
  'star',
  'coin',
  'gem',
  'crate',
  'gift',
  'flag',
  'shield',
  'crown',
  'flame',
  'drop',
  'wave',
  'peak',
  'tree',
  'fish',
  'anchor',
  'tower',
  'scroll',
] as const;
export type IconName = (typeof ICONS)[number];

/** The pile that every game has, where tokens wait unless their table names another. */
export const SUPPLY_PILE = 'supply';

export function isNumberToken(number: number): boolean {
  return (NUMBERS as readonly number[]).includes(number);
}

export function isRedNumber(number: number): boolean {
  return number === 6 || number === 8;
}

/** The dots on a number token: its chances in 36. */
export function pipsOf(number: number): number {
  return number < 2 || number > 12 ? 0 : 6 - Math.abs(7 - number);
}
