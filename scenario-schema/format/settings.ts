/** Settings: what a rule book gives as a figure or a switch. */

import { type Static, Type } from '@sinclair/typebox';
import { closed, flag, type Hand, Id, numeric, oneOf, optional, tableOf } from './basics.ts';
import { LIMITS } from './limits.ts';
import {
  type Award,
  CARDS,
  type Card,
  KNIGHTLY_PURCHASES,
  type KnightlyPurchase,
  PIECES,
  type Piece,
  PURCHASES,
  type Purchase,
  RESOURCES,
  type Resource,
} from './names.ts';

export type FoundingRound = Static<typeof FoundingRound>;
export const FoundingRound = closed({
  piece: optional(
    oneOf(['settlement', 'city']),
    'Building',
    'What each player places. By default a settlement, but with Cities & Knights a city in the second round.',
  ),
  reverse: optional(Type.Boolean(), 'Reverse order', 'The last seat goes first.'),
  collect: optional(Type.Boolean(), 'Starting cards', 'The building earns a card from each hex that it touches.'),
});

const AwardSettings = closed({
  enabled: optional(flag(), 'In play', 'Whether the award is given at all.'),
  points: optional(numeric(0, 100), 'Points', 'What the award is worth.'),
  minimum: optional(numeric(1, 200), 'Minimum', 'The least that earns it.'),
});

export const BETWEEN_TURNS = ['none', 'specialBuilding', 'pairedPlayers'] as const;
export type BetweenTurns = (typeof BETWEEN_TURNS)[number];

export type Settings = Static<typeof Settings>;
export const Settings = closed({
  victoryPoints: optional(
    numeric(1, 1000),
    'Points to win',
    'A player who has this many on their own turn wins. 10 by default, and 13 with Cities & Knights.',
  ),
  costs: optional(
    tableOf(PURCHASES, tableOf(RESOURCES, numeric(0, 100))),
    'Costs',
    'The whole price of a piece or a development card.',
  ),
  pieces: optional(tableOf(PIECES, numeric(0, LIMITS.pieces)), 'Pieces', 'How many of each piece a player owns.'),
  bank: optional(tableOf(RESOURCES, numeric(0, 1000)), 'Bank', 'How many cards of each resource there are.'),
  deck: optional(tableOf(CARDS, numeric(0, 200)), 'Development cards', 'How many of each card the deck holds.'),
  handLimit: optional(numeric(0, 1000), 'Hand limit', 'A player with more cards than this discards half on a 7.'),
  tradeRates: optional(
    tableOf(['bank', 'generic', 'special'], numeric(1, 100)),
    'Trade rates',
    'Cards given for one: with no harbor, at a generic harbor, and at the harbor of that resource.',
  ),
  playerTrades: optional(flag(), 'Trades between players', 'Whether players may trade with each other.'),
  tradeAfterBuilding: optional(
    flag(),
    'Trade after building',
    'When off, a turn has all its trading first, then its building.',
  ),
  founding: optional(
    closed({
      rounds: optional(
        Type.Array(FoundingRound, { maxItems: 10 }),
        'Rounds',
        'Each player places a building and a road or ship in each round.',
      ),
      areas: optional(
        Type.Array(Id),
        'Areas',
        'The regions or tags on whose land players start. Empty means anywhere.',
      ),
    }),
    'Founding',
    'How the first pieces are placed.',
  ),
  robber: optional(flag(), 'Robber', 'Whether the robber is in play.'),
  pirate: optional(flag(), 'Pirate', 'Whether the pirate is in play. It needs Seafarers.'),
  pirateOnFrame: optional(
    flag(),
    'Pirate on the frame',
    'Whether the pirate may be moved off the map, onto the frame.',
  ),
  longestRoute: optional(AwardSettings, 'Longest route', 'The award for the longest line of roads and ships.'),
  largestArmy: optional(AwardSettings, 'Largest army', 'The award for the most knight cards played.'),
  dice: optional(
    oneOf(['dice', 'deck']),
    'Dice',
    'Two dice, or a deck of the 36 rolls that is reshuffled when it runs out.',
  ),
  citiesAndKnights: optional(
    closed({
      costs: optional(
        tableOf(KNIGHTLY_PURCHASES, tableOf(RESOURCES, numeric(0, 100))),
        'Costs',
        'The whole price of a knight, a city wall, an activation or a promotion.',
      ),
      knights: optional(numeric(0, 10), 'Knights', 'How many knights of each strength a player owns.'),
      walls: optional(numeric(0, LIMITS.pieces), 'City walls', 'How many a player owns.'),
      commodities: optional(numeric(0, 1000), 'Commodities', 'How many cards of each there are.'),
      barbarianSteps: optional(
        numeric(1, 100),
        'Steps of the barbarians',
        'They attack when their ship has made this many.',
      ),
      progressLimit: optional(numeric(0, 54), 'Progress card limit', 'The most that a player may keep.'),
    }),
    'Cities & Knights',
    'The figures of that expansion.',
  ),
  betweenTurns: optional(
    oneOf(BETWEEN_TURNS),
    'Between turns',
    'What follows each turn at a large table. specialBuilding (the default): every other player may build and buy. pairedPlayers: the player three seats to the left may also trade with the bank and play a card.',
  ),
  betweenTurnsFrom: optional(
    numeric(2, LIMITS.maxPlayers),
    'Size of a large table',
    'The fewest players for which "betweenTurns" applies.',
  ),
});

export interface AwardRules {
  readonly enabled: boolean;
  readonly points: number;
  readonly minimum: number;
}

/** Settings with every default filled in and every expression worked out. */
export interface ResolvedSettings extends Readonly<Record<Award, AwardRules>> {
  readonly victoryPoints: number;
  readonly costs: Readonly<Record<Purchase, Hand>>;
  readonly pieces: Readonly<Record<Piece, number>>;
  readonly bank: Readonly<Record<Resource, number>>;
  readonly deck: Readonly<Record<Card, number>>;
  readonly handLimit: number;
  readonly tradeRates: Readonly<Record<'bank' | 'generic' | 'special', number>>;
  readonly playerTrades: boolean;
  readonly tradeAfterBuilding: boolean;
  readonly founding: { readonly rounds: readonly FoundingRound[]; readonly areas: readonly string[] };
  readonly robber: boolean;
  readonly pirate: boolean;
  readonly pirateOnFrame: boolean;
  readonly dice: 'dice' | 'deck';
  readonly citiesAndKnights: {
    readonly costs: Readonly<Record<KnightlyPurchase, Hand>>;
    readonly knights: number;
    readonly walls: number;
    readonly commodities: number;
    readonly barbarianSteps: number;
    readonly progressLimit: number;
  };
  readonly betweenTurns: BetweenTurns;
  readonly betweenTurnsFrom: number;
}
