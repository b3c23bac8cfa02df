/** The integers that stand for standard names: their positions in the lists of the format. */
import { AWARDS, CARDS, HARBORS, PURCHASES, RESOURCES, SOURCES } from '../../scenario-schema/format/names.ts';
import { BETWEEN_TURNS } from '../../scenario-schema/format/settings.ts';

export const RESOURCE_COUNT: number = RESOURCES.length;
/** What gold produces. It follows the resources in tables of production. */
export const ANY_RESOURCE: number = RESOURCE_COUNT;
export const GENERIC_HARBOR: number = HARBORS.indexOf('generic');

export const ROAD: number = PURCHASES.indexOf('road');
export const SHIP: number = PURCHASES.indexOf('ship');
export const SETTLEMENT: number = PURCHASES.indexOf('settlement');
export const CITY: number = PURCHASES.indexOf('city');
export const DEVELOPMENT_CARD: number = PURCHASES.indexOf('card');
export const PIECE_COUNT: number = DEVELOPMENT_CARD;

export const CARD_COUNT: number = CARDS.length;
export const KNIGHT: number = CARDS.indexOf('knight');
export const ROAD_BUILDING: number = CARDS.indexOf('roadBuilding');
export const YEAR_OF_PLENTY: number = CARDS.indexOf('yearOfPlenty');
export const MONOPOLY: number = CARDS.indexOf('monopoly');
export const VICTORY_POINT: number = CARDS.indexOf('victoryPoint');

export const LONGEST_ROUTE: number = AWARDS.indexOf('longestRoute');
export const LARGEST_ARMY: number = AWARDS.indexOf('largestArmy');

export const VIA_PURCHASE: number = SOURCES.indexOf('purchase');
export const VIA_FOUNDING: number = SOURCES.indexOf('founding');
export const VIA_CARD: number = SOURCES.indexOf('card');
export const VIA_RULE: number = SOURCES.indexOf('rule');
export const VIA_MOVE: number = SOURCES.indexOf('move');
export const VIA_SEVEN: number = SOURCES.indexOf('seven');

/** The phases in which a seat can be in play: its own turn, or one that follows another's. */
export const OWN_TURN: number = BETWEEN_TURNS.indexOf('none');
export const SPECIAL_BUILDING: number = BETWEEN_TURNS.indexOf('specialBuilding');
export const PAIRED_PLAYER: number = BETWEEN_TURNS.indexOf('pairedPlayers');

/** Viewers besides the seats. */
export const ONLOOKER = -1;
export const ALL_SEEING = -2;

/** What a hex is good for. A face-down hex is `UNEXPLORED` and nothing else. A corner or edge has the bits of all its hexes. */
export const LAND = 1;
export const WATER = 2;
export const COAST = 4;
export const ROBBABLE = 8;
export const UNEXPLORED = 16;

export function isRoutePiece(piece: number): boolean {
  return piece <= SHIP;
}
