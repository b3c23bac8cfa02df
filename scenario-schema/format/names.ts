/** The standard names. The engine numbers them by position, so a list only ever grows at its end. */

export const RESOURCES = ['lumber', 'brick', 'wool', 'grain', 'ore'] as const;
export type Resource = (typeof RESOURCES)[number];

export const COMMODITIES = ['paper', 'cloth', 'coin'] as const;
export type Commodity = (typeof COMMODITIES)[number];

/** What a hand can hold. */
export const GOODS = [...RESOURCES, ...COMMODITIES] as const;
export type Good = (typeof GOODS)[number];

export const PIECES = ['road', 'ship', 'settlement', 'city'] as const;
export type Piece = (typeof PIECES)[number];

export const PURCHASES = [...PIECES, 'card'] as const;
export type Purchase = (typeof PURCHASES)[number];

/** With those of Cities & Knights. */
export const ALL_PIECES = [...PIECES, 'knight', 'wall'] as const;
export type AnyPiece = (typeof ALL_PIECES)[number];

export const KNIGHTLY_PURCHASES = ['knight', 'wall', 'activation', 'promotion'] as const;
export type KnightlyPurchase = (typeof KNIGHTLY_PURCHASES)[number];
export const ALL_PURCHASES = [...ALL_PIECES, 'card', 'activation', 'promotion'] as const;

export const CARDS = ['knight', 'roadBuilding', 'yearOfPlenty', 'monopoly', 'victoryPoint'] as const;
export type Card = (typeof CARDS)[number];

/** Each is paid in the commodity at the same position. */
export const TRACKS = ['science', 'trade', 'politics'] as const;
export type Track = (typeof TRACKS)[number];

export const EVENT_FACES = [...TRACKS, 'ship'] as const;
export type EventFace = (typeof EVENT_FACES)[number];

export const PROGRESS_DECKS = {
  science: {
    alchemist: 2,
    crane: 2,
    engineer: 1,
    inventor: 2,
    irrigation: 2,
    medicine: 2,
    mining: 2,
    printer: 1,
    roadBuilding: 2,
    smith: 2,
  },
  trade: {
    commercialHarbor: 2,
    masterMerchant: 2,
    merchant: 6,
    merchantFleet: 2,
    resourceMonopoly: 4,
    tradeMonopoly: 2,
  },
  politics: {
    bishop: 2,
    constitution: 1,
    deserter: 2,
    diplomat: 2,
    intrigue: 2,
    saboteur: 2,
    spy: 3,
    warlord: 2,
    wedding: 2,
  },
} as const satisfies Record<Track, Record<string, number>>;
export type ProgressCard = { [T in Track]: keyof (typeof PROGRESS_DECKS)[T] }[Track];

/** Development cards, then progress cards. Road Building is both. */
export type AnyCard = Card | ProgressCard;
export const ALL_CARDS: readonly AnyCard[] = [
  ...new Set([...CARDS, ...TRACKS.flatMap((track) => Object.keys(PROGRESS_DECKS[track]) as ProgressCard[])]),
];

export const KNIGHT_CHANGES = ['placed', 'activated', 'promoted', 'moved', 'deactivated', 'removed'] as const;
export type KnightChange = (typeof KNIGHT_CHANGES)[number];

export const AWARDS = ['longestRoute', 'largestArmy'] as const;
export type Award = (typeof AWARDS)[number];

export const HARBORS = [...RESOURCES, 'generic'] as const;
export type Harbor = (typeof HARBORS)[number];

/** Harbors as expressions and the engine number them, so that a special harbor equals its resource. */
export const HARBOR_VALUES = [...GOODS, 'generic'] as const;

export const EXPANSIONS = ['seafarers', 'cities-and-knights'] as const;
export type Expansion = (typeof EXPANSIONS)[number];

/** How a piece, the robber or the pirate comes to be placed. */
export const SOURCES = ['purchase', 'founding', 'card', 'rule', 'move', 'seven', 'retreat', 'knight'] as const;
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
