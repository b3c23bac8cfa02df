/** The integers that stand for standard names: their positions in the lists of the format. */
import {
  ALL_CARDS,
  ALL_PIECES,
  ALL_PURCHASES,
  AWARDS,
  CARDS,
  GOODS,
  HARBOR_VALUES,
  RESOURCES,
  SOURCES,
  TRACKS,
} from '../../scenario-schema/format/names.ts';
import { BETWEEN_TURNS } from '../../scenario-schema/format/settings.ts';

export const RESOURCE_COUNT: number = RESOURCES.length;
/** Resources, then commodities. Tables have room for all; a game's `goods` says how many it uses. */
export const GOOD_COUNT: number = GOODS.length;
/** What gold produces. It follows the goods in tables of production. */
export const ANY_RESOURCE: number = GOOD_COUNT;
export const GENERIC_HARBOR: number = HARBOR_VALUES.indexOf('generic');

export const ROAD: number = ALL_PURCHASES.indexOf('road');
export const SHIP: number = ALL_PURCHASES.indexOf('ship');
export const SETTLEMENT: number = ALL_PURCHASES.indexOf('settlement');
export const CITY: number = ALL_PURCHASES.indexOf('city');
export const DEVELOPMENT_CARD: number = ALL_PURCHASES.indexOf('card');
export const KNIGHT_PIECE: number = ALL_PURCHASES.indexOf('knight');
export const WALL: number = ALL_PURCHASES.indexOf('wall');
export const ACTIVATION: number = ALL_PURCHASES.indexOf('activation');
export const PROMOTION: number = ALL_PURCHASES.indexOf('promotion');
export const PIECE_COUNT: number = ALL_PIECES.length;

/** Development cards come first among all the kinds of card. */
export const CARD_COUNT: number = CARDS.length;
export const ALL_CARD_COUNT: number = ALL_CARDS.length;
export const KNIGHT: number = CARDS.indexOf('knight');
export const ROAD_BUILDING: number = CARDS.indexOf('roadBuilding');
export const YEAR_OF_PLENTY: number = CARDS.indexOf('yearOfPlenty');
export const MONOPOLY: number = CARDS.indexOf('monopoly');
export const VICTORY_POINT: number = CARDS.indexOf('victoryPoint');

export const TRACK_COUNT: number = TRACKS.length;
export const PROGRESS_DECK_SIZE = 18;

export const LONGEST_ROUTE: number = AWARDS.indexOf('longestRoute');
export const LARGEST_ARMY: number = AWARDS.indexOf('largestArmy');

export const VIA_PURCHASE: number = SOURCES.indexOf('purchase');
export const VIA_FOUNDING: number = SOURCES.indexOf('founding');
export const VIA_CARD: number = SOURCES.indexOf('card');
export const VIA_RULE: number = SOURCES.indexOf('rule');
export const VIA_MOVE: number = SOURCES.indexOf('move');
export const VIA_SEVEN: number = SOURCES.indexOf('seven');
export const VIA_RETREAT: number = SOURCES.indexOf('retreat');
export const VIA_KNIGHT: number = SOURCES.indexOf('knight');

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
