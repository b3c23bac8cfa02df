/** Moves, as examples, records and the engine's API write them. */

import { type Static, type TObject, type TUnsafe, Type } from '@sinclair/typebox';
import {
  CornerName,
  EdgeName,
  Hand,
  HexName,
  oneOf,
  orNull,
  PlaceName,
  SeatNumber,
  taggedUnion,
  whole,
} from './basics.ts';
import { ALL_CARDS, ALL_PIECES, CARDS, EVENT_FACES, GOODS, RESOURCES, TRACKS } from './names.ts';

/** The fields of each move. An optional `dice`, `event`, `card` or `resource` names the outcome of its chance. */
const MOVE_FIELDS = {
  build: { piece: oneOf(ALL_PIECES), at: PlaceName },
  // With Cities & Knights the first die is the red one.
  roll: { dice: Type.Optional(Type.Tuple([whole(1, 6), whole(1, 6)])), event: Type.Optional(oneOf(EVENT_FACES)) },
  moveShip: { from: EdgeName, to: EdgeName },
  bankTrade: { give: Hand, get: Hand },
  buyCard: { card: Type.Optional(oneOf(CARDS)) },
  playCard: { card: oneOf(ALL_CARDS) },
  endTurn: {},
  discard: { cards: Hand },
  pick: { cards: Hand },
  monopolize: { resource: oneOf(RESOURCES) },
  moveRobber: { to: HexName },
  movePirate: { to: orNull(HexName) },
  steal: { from: SeatNumber, resource: Type.Optional(oneOf(GOODS)) },
  offerTrade: { give: Hand, get: Hand, to: Type.Optional(SeatNumber) },
  acceptTrade: {},
  declineTrade: {},
  act: { action: Type.String() },
  choose: { choice: Type.Unsafe<string | number>({ type: ['string', 'integer'] }) },
  pass: {},
  improve: { track: oneOf(TRACKS) },
  activate: { at: CornerName },
  promote: { at: CornerName },
  moveKnight: { from: CornerName, to: CornerName },
  chase: { at: CornerName },
  exchange: { with: SeatNumber, resource: oneOf(RESOURCES) },
};

export type MoveType = keyof typeof MOVE_FIELDS;
export const MOVE_TYPES = Object.keys(MOVE_FIELDS) as MoveType[];

export type MoveOf<T extends MoveType> = { type: T } & Static<TObject<(typeof MOVE_FIELDS)[T]>>;
export type Move = { [T in MoveType]: MoveOf<T> }[MoveType];

export const Move: TUnsafe<Move> = taggedUnion(MOVE_FIELDS);
